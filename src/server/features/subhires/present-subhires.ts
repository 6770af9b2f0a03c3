import type { Page } from '@shared/api/fields'
import type { Subhire, SubhireQuery } from '@shared/api/subhires'
import { groupBy, mustGet } from '@shared/iterables'
import { awaitedOf, NEXT_SUBHIRE_STATUSES, owedOf } from '@shared/subhires/status'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import { isArchived, listPage } from '@server/base/db/lists'
import { findRecord, loadNames, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'

export async function presentSubhires(
  { db, now, actor }: Reader,
  rows: Row<'subhires'>[],
): Promise<Subhire[]> {
  const all = await inBatches(rows, (batch) =>
    db
      .selectFrom('subhire_lines')
      .innerJoin('articles', 'articles.id', 'article_id')
      .selectAll('subhire_lines')
      .where(
        'subhire_id',
        'in',
        batch.map((row) => row.id),
      )
      .orderBy('articles.search')
      .execute(),
  )
  const linesOf = groupBy(all, (line) => line.subhire_id)
  const articles = await loadArticleRefs(
    db,
    all.map((line) => line.article_id),
  )
  const supplier = await loadNames(
    db,
    'suppliers',
    rows.map((row) => row.supplier_id),
  )
  const warehouse = await loadNames(
    db,
    'warehouses',
    rows.map((row) => row.warehouse_id),
  )
  const event = await loadNames(
    db,
    'events',
    rows.map((row) => row.event_id),
  )

  return rows.map(({ search, archived_at, ...row }) => {
    const { status } = row
    const lines = (linesOf.get(row.id) ?? []).map(({ subhire_id, received_at, is_open, ...line }) => ({
      ...line,
      cost_cents: actor.seesMoney ? line.cost_cents : undefined,
      article: mustGet(articles, line.article_id),
      awaited: awaitedOf({ ...line, status }),
      owed: owedOf({ ...line, status }),
    }))
    return {
      ...row,
      supplier: supplier(row.supplier_id) as Subhire['supplier'],
      warehouse: warehouse(row.warehouse_id) as Subhire['warehouse'],
      event: event(row.event_id),
      next_statuses: archived_at ? [] : NEXT_SUBHIRE_STATUSES[status],
      start_at: iso(row.start_at),
      end_at: iso(row.end_at),
      lines,
      is_late: lines.some(
        ({ awaited, owed }) => (awaited > 0 && now > row.start_at) || (owed > 0 && now >= row.end_at),
      ),
      archived: archived_at !== null,
    }
  })
}

export async function getSubhire(reader: Reader, id: number): Promise<Subhire> {
  return (await presentSubhires(reader, [await findRecord(reader.db, 'subhires', id)]))[0] as Subhire
}

export function listSubhires(reader: Reader, query: SubhireQuery): Promise<Page<Subhire>> {
  let rows = reader.db
    .selectFrom('subhires')
    .innerJoin('suppliers', 'suppliers.id', 'subhires.supplier_id')
    .leftJoin('events', 'events.id', 'subhires.event_id')
    .selectAll('subhires')
    .where(isArchived('subhires', query.archived))
  if (query.status) rows = rows.where('subhires.status', 'in', query.status)
  for (const name of ['supplier_id', 'warehouse_id', 'event_id'] as const) {
    const wanted = query[name]
    if (wanted) rows = rows.where(`subhires.${name}`, '=', wanted)
  }
  const rules = {
    search: ['suppliers.search', 'events.search', 'subhires.search'],
    sorts: {
      id: 'subhires.id',
      supplier: 'suppliers.search',
      start_at: 'subhires.start_at',
      end_at: 'subhires.end_at',
    },
    defaultSort: '-start_at',
  }
  return listPage(rows, query, rules, (page) => presentSubhires(reader, page))
}
