// Verdicts read a piece's latest inspection from the piece itself.
import { dayAfter, endOfDay } from '@shared/care/days'
import { indexBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { readTimeZone } from '@server/base/settings/read-settings'

/** An interval that has been shortened since brings the day forward. A longer one does not extend what was signed. */
export function validUntil(
  { result, inspected_on, next_due_on }: Pick<Row<'inspections'>, 'result' | 'inspected_on' | 'next_due_on'>,
  months: number | null,
): string | null {
  const days = result === 'passed' ? [next_due_on, months ? dayAfter(inspected_on, { months }) : null] : []
  return days.filter((day) => day !== null).sort()[0] ?? null
}

export async function copyLatestInspections(tx: Tx, pieceIds: number[]): Promise<void> {
  const zone = await readTimeZone(tx.db)
  const records = await inBatches(pieceIds, (ids) =>
    tx.db
      .selectFrom('inspections')
      .innerJoin('entities', 'entities.id', 'entity_id')
      .innerJoin('articles', 'articles.id', 'article_id')
      .select(['entity_id', 'result', 'inspections.inspected_on', 'next_due_on', 'inspection_months'])
      .where('entity_id', 'in', ids)
      .where('withdrawn_at', 'is', null)
      .orderBy('inspections.inspected_on')
      .orderBy('inspections.id')
      .execute(),
  )
  const latestOf = indexBy(records, (record) => record.entity_id)
  for (const id of pieceIds) {
    const latest = latestOf.get(id)
    const day = latest && validUntil(latest, latest.inspection_months)
    await tx.db
      .updateTable('entities')
      .set({
        inspection_result: latest?.result ?? null,
        inspected_on: latest?.inspected_on ?? null,
        inspection_due_at: day ? endOfDay(day, zone) : null,
      })
      .where('id', '=', id)
      .execute()
    tx.touch('pieces', id)
  }
}

/** For articles whose interval has changed. */
export async function followIntervals(tx: Tx, articleIds: number[]): Promise<void> {
  const pieces = await inBatches(articleIds, (ids) =>
    tx.db
      .selectFrom('entities')
      .select('id')
      .where('article_id', 'in', ids)
      .where('inspection_result', '=', 'passed')
      .execute(),
  )
  await copyLatestInspections(
    tx,
    pieces.map((piece) => piece.id),
  )
}
