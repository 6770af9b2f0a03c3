import type { ScanAnswer } from '@shared/api/scans'
import { withMark, type Mark } from '@shared/trips/loading'
import type { Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { replaceAnswer } from '@server/base/http/idempotency'
import { readLoading, saveLoading } from '@server/ledger/events/loadings'

export async function bookMark(tx: Tx, eventId: number, mark: Mark, sign: 1 | -1): Promise<void> {
  const { loading } = await readLoading(tx.db, eventId)
  await saveLoading(tx, eventId, withMark(loading, mark, sign))
}

/** Takes back the loading scan that was answered under `key`. */
export async function undoMark(tx: Tx, key: string, { mark, ...answer }: ScanAnswer): Promise<void> {
  if (!mark) throw refuse('stock:already_undone')
  const open = await tx.db
    .selectFrom('trips')
    .select(['event_id', 'code'])
    .where('code', 'in', [mark.trip, mark.from_trip ?? ''])
    .where('departed_at', 'is', null)
    .execute()
  const [trip, before] = [mark.trip, mark.from_trip].map((code) => open.find((it) => it.code === code))
  if (!trip) throw refuse('trips:not_open')
  await bookMark(tx, trip.event_id, { ...mark, from_trip: before?.code }, -1)
  await replaceAnswer(tx, key, answer)
}
