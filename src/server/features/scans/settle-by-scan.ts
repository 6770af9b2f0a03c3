// Conflicts that need no person, because a scan that arrives later settles them.
import { scanBody, type ReceivedScan } from '@shared/api/scans'
import type { Tx } from '@server/base/db/context'
import { prepare } from '@server/base/db/prepare'
import type { Row } from '@server/base/db/records'
import { replaceAnswer } from '@server/base/http/idempotency'
import { bookSteps, judge, type LoadedScan } from './book-scan'
import { markSettled } from './conflicts'
import { subjectKey } from './file-conflict'
import { heardOf, wasMovedSince } from './heard'

/** Each costs a verdict, and scans wait meanwhile. */
const MAX_RETRIED = 50

const selectRefusals = prepare((db, { subject }: { subject: string }) =>
  db
    .selectFrom('conflicts')
    .selectAll()
    .where('outcome', 'is', null)
    .where('subject', '=', subject)
    .orderBy('id', 'desc'),
)

function scanOf({ body, happened_at }: Row<'conflicts'>): ReceivedScan {
  return { ...scanBody.parse(JSON.parse(body)), scanned_at: happened_at }
}

/** Whoever heard a refusal, and then confirmed or scanned again, meant the gear once. */
async function dropRefusalsRepeatedBy(tx: Tx, scan: ReceivedScan, subject: string): Promise<void> {
  for (const conflict of (await selectRefusals(tx.db, { subject })).rows) {
    if (conflict.cause !== 'heard_refusal' || conflict.station_id !== (tx.actor.station?.id ?? null)) continue
    const refused = scanOf(conflict)
    if (refused.direction === scan.direction && (refused.event_id ?? null) === (scan.event_id ?? null))
      await markSettled(tx, conflict, 'discarded', null)
  }
}

/** Books it as it was made, if it now fits without any confirmation. */
async function retry(tx: Tx, conflict: Row<'conflicts'>): Promise<void> {
  const { user_id: userId, station_id: id, station_name: name, request_key: requestKey } = conflict
  const asMade = {
    ...tx,
    requestKey,
    actor: {
      ...tx.actor,
      userId,
      viaUserId: conflict.via_user_id,
      apiKeyId: conflict.api_key_id,
      station: id ? { id, name } : null,
    },
  }
  const scan = { ...scanOf(conflict), heard: 'done' } as const
  const judged = await judge(asMade, scan)
  // Its own station's later scans count too, since they have overtaken it.
  if (judged.verdict.result !== 'done' || wasMovedSince(tx.now, scan, judged, null)) return
  const move_ids = await bookSteps(asMade, scan, judged, conflict.happened_at)
  await replaceAnswer(tx, requestKey, { move_ids, conflict_id: null, ...judged.verdict, mark: judged.mark })
  await markSettled(tx, conflict, 'applied', null)
}

/** Stations reconnect in any order, so a scan may have been refused only because an earlier one had yet to arrive. */
async function retryThoseAfter(
  tx: Tx,
  happenedAt: number,
  { verdict }: LoadedScan,
  subject: string,
): Promise<void> {
  let waiting = tx.db
    .selectFrom('conflicts')
    .selectAll()
    .where('outcome', 'is', null)
    .where((eb) => eb.and({ cause: 'refused', heard: 'done', route: 'POST scans' }))
    .where('happened_at', '>=', happenedAt)
  // A case may hold anything, and a code that was unknown may be a new label's.
  if (!verdict.subject?.place && verdict.direction !== 'label')
    waiting = waiting.where((eb) => eb.or([eb('subject', '=', subject), eb('subject', 'like', 'case %')]))
  for (const conflict of await waiting.orderBy('happened_at').orderBy('id').limit(MAX_RETRIED).execute())
    await retry(tx, conflict)
}

/** For a scan that has just been booked. */
export async function settleByScan(tx: Tx, scan: ReceivedScan, judged: LoadedScan): Promise<void> {
  const subject = subjectKey(judged.owner) ?? ''
  const isLate = heardOf(scan, tx.now) !== null
  // A piece's refusal that stays open books nothing twice, so the usual scan is spared the look.
  if (isLate || scan.force || subject.startsWith('article')) await dropRefusalsRepeatedBy(tx, scan, subject)
  if (isLate) await retryThoseAfter(tx, scan.scanned_at ?? tx.now, judged, subject)
}
