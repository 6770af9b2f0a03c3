import { sql } from 'kysely'
import type { Page } from '@shared/api/fields'
import type { DuePiece, DueQuery, Inspection } from '@shared/api/inspections'
import { DAY_MS } from '@shared/durations'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { listPage } from '@server/base/db/lists'
import type { Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { matchesGear } from '@server/ledger/stock/matches-gear'
import { presentEntities } from '@server/ledger/stock/present-entities'

const DUE_AT = sql<number>`coalesce(inspection_due_at, 0)`

export function presentInspection({
  move_id,
  user_id,
  via_user_id,
  api_key_id,
  recorded_at,
  withdrawn_at,
  ...row
}: Row<'inspections'>): Inspection & { entity_id: number } {
  return { ...row, relations: JSON.parse(row.relations) }
}

/** Each piece's latest comes first. */
export async function loadInspections(
  db: Db,
  entityIds: number[],
): Promise<(Inspection & { entity_id: number })[]> {
  const rows = await inBatches(entityIds, (ids) =>
    db
      .selectFrom('inspections')
      .selectAll()
      .where('entity_id', 'in', ids)
      .where('withdrawn_at', 'is', null)
      .orderBy('inspected_on', 'desc')
      .orderBy('id', 'desc')
      .execute(),
  )
  return rows.map(presentInspection)
}

export function listDuePieces({ db, now }: Reader, query: DueQuery): Promise<Page<DuePiece>> {
  const rows = db
    .selectFrom('articles')
    .innerJoin('entities', 'articles.id', 'entities.article_id')
    .selectAll('entities')
    .where('inspection_months', 'is not', null)
    .where('entities.code', 'is not', null)
    .where('amount', '>', 0)
    .where('subhire_id', 'is', null)
    .where(DUE_AT, '<', now + query.within_days * DAY_MS)
    .where(matchesGear(db, query.q))
  const rules = { sorts: { id: 'entities.id', article: 'articles.search', due: DUE_AT }, defaultSort: 'due' }
  return listPage(rows, query, rules, async (page) =>
    (await presentEntities(db, page)).map((entity, index) => ({
      ...entity,
      inspection_result: page[index]?.inspection_result ?? null,
      inspection_due_at: iso(page[index]?.inspection_due_at ?? null),
    })),
  )
}
