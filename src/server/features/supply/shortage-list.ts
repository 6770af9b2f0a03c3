import type { Page } from '@shared/api/fields'
import type { HireItem, Shortage, ShortageQuery } from '@shared/api/supply'
import { distinct, groupBy, mustGet, sortBy, sum } from '@shared/iterables'
import type { Reader, Tx } from '@server/base/db/context'
import { hasWords, slicePage } from '@server/base/db/lists'
import { findRecord, loadNames, requireRecords, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { findShortages } from '@server/features/overview/shortages'
import { createSubhire } from '@server/features/subhires/save-subhire'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { loadRemedies } from './remedies'

export async function listShortagesOf(reader: Reader, query: ShortageQuery): Promise<Page<Shortage>> {
  const { db } = reader
  const { from = -Infinity, to = Infinity, event_id } = query
  const found = (await findShortages(reader, query.warehouse_id)).filter(
    ({ tally }) =>
      tally.window_end > from && tally.window_start < to && tally.event_id === (event_id ?? tally.event_id),
  )
  const articles = await loadArticleRefs(
    db,
    found.map(({ articleId }) => articleId),
  )
  const event = await loadNames(
    db,
    'events',
    found.map(({ tally }) => tally.event_id),
  )
  const warehouse = await loadNames(
    db,
    'warehouses',
    found.map(({ tally }) => tally.warehouse_id),
  )

  const rows = sortBy(found, ({ tally, articleId }) => [tally.window_start, tally.event_id, articleId])
    .map(({ tally, articleId, short }) => ({
      id: `${tally.event_id}-${articleId}`,
      event: { id: tally.event_id, name: event(tally.event_id)?.name ?? '' },
      article: mustGet(articles, articleId),
      warehouse: warehouse(tally.warehouse_id ?? null),
      start_at: iso(tally.window_start),
      end_at: iso(tally.window_end),
      short,
    }))
    .filter((row) => hasWords([row.event.name, row.article.name, row.article.code], query.q))
  const { data, meta } = slicePage(rows, query)
  const ids = distinct(data.map((row) => row.article.id))
  const remediesOf = await loadRemedies(db, ids, ids)
  return {
    meta,
    data: data.map((row) => ({
      ...row,
      ...remediesOf(row.article.id, {
        id: row.event.id,
        from: Date.parse(row.start_at),
        to: Date.parse(row.end_at),
      }),
    })),
  }
}

type Need = HireItem & Pick<Row<'events'>, 'warehouse_id' | 'window_start' | 'window_end'>

/** Gear is not paid for during a gap between two events, so each run without one is a sub-hire of its own. */
function runsOf(needs: Need[]): Need[][] {
  const runs: Need[][] = []
  for (const need of sortBy(needs, (each) => [each.window_start])) {
    const last = runs.at(-1)
    if (last?.some((each) => each.window_end >= need.window_start)) last.push(need)
    else runs.push([need])
  }
  return runs
}

/** Events that follow each other use the same pieces. */
function mostAtOnce(needs: Need[]): number {
  const at = (instant: number): number =>
    sum(needs, (need) => (need.window_start <= instant && instant < need.window_end ? need.amount : 0))
  return Math.max(...needs.map((need) => at(need.window_start)))
}

export async function hireForShortages(tx: Tx, items: HireItem[]): Promise<number[]> {
  const needs: Need[] = []
  for (const [index, item] of items.entries()) {
    await requireRecords(tx.db, 'events', [item.event_id], `items.${index}.event_id`)
    await requireRecords(tx.db, 'suppliers', [item.supplier_id], `items.${index}.supplier_id`)
    const { warehouse_id, window_start, window_end } = await findRecord(tx.db, 'events', item.event_id)
    needs.push({ ...item, warehouse_id, window_start, window_end })
  }

  const ids: number[] = []
  for (const run of [
    ...groupBy(needs, (need) => `${need.supplier_id} ${need.warehouse_id}`).values(),
  ].flatMap(runsOf)) {
    const { supplier_id, warehouse_id, event_id, window_start: start_at } = run[0] as Need
    ids.push(
      await createSubhire(tx, {
        supplier_id,
        warehouse_id,
        event_id: run.every((need) => need.event_id === event_id) ? event_id : null,
        start_at,
        end_at: Math.max(...run.map((need) => need.window_end)),
        lines: [...groupBy(run, (need) => need.article_id)].map(([article_id, same]) => ({
          article_id,
          amount: mostAtOnce(same),
        })),
      }),
    )
  }
  return ids
}
