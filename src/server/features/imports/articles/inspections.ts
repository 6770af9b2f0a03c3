import { dayAfter, dayOf } from '@shared/care/days'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import { type Language, translate } from '@server/base/translate'
import { recordInspection } from '@server/features/care/record-inspection'
import type { InspectionDraft, PieceDraft } from './article-draft'
import type { KnownEntity } from './known-articles'
import type { Planner } from './planner'

export type InspectionPlan = InspectionDraft & { inspected_on: string }

/** The record that a piece gains, unless it has one that is as recent. */
export function planInspection(
  { row, inspection }: PieceDraft,
  entity: KnownEntity | undefined,
  months: number | null | undefined,
  { today, zone, problems, notices }: Planner,
): InspectionPlan | undefined {
  if (!inspection) return undefined
  const { next_due_on, result } = inspection
  const dueOn = entity?.inspection_due_at ? dayOf(entity.inspection_due_at, zone) : undefined
  if (!inspection.inspected_on && dueOn && dueOn >= (next_due_on ?? '')) return undefined
  if (!inspection.inspected_on && !months) {
    problems.push({ key: 'imports:cell.needs_interval', row, field: 'next_due_on' })
    return undefined
  }
  const reckoned = dayAfter(next_due_on ?? today, { months: -(months ?? 0) })
  const inspected_on = inspection.inspected_on ?? (reckoned < today ? reckoned : today)
  if (inspected_on > today) problems.push({ key: 'care:inspected_in_future', row, field: 'inspected_on' })
  if (entity?.inspected_on && entity.inspected_on >= inspected_on) {
    if (entity.inspected_on > inspected_on || (next_due_on && next_due_on !== dueOn))
      notices.push({ key: 'imports:notice.inspection_kept', row, values: { day: entity.inspected_on } })
    return undefined
  }
  if (!inspection.inspected_on)
    notices.push({
      key: 'imports:notice.inspection_reckoned',
      row,
      field: 'next_due_on',
      values: { day: inspected_on },
    })
  if (!months && result === 'passed')
    notices.push({ key: 'imports:notice.no_interval', row, field: 'inspected_on' })
  return { ...inspection, inspected_on }
}

export async function writeInspections(
  tx: Tx,
  records: (InspectionPlan & { code: string })[],
  language: Language,
): Promise<void> {
  const [unknown = '', note = ''] = ['inspector', 'note'].map((key) =>
    translate(language, `imports:inspection.${key}`),
  )
  await inBatches(records, async (batch) => {
    for (const record of batch)
      await recordInspection(tx, { ...record, inspector: record.inspector ?? unknown, note })
  })
}
