// Whoever names another person in `X-Scanned-By`, or acts as them, is on record beside that person.
import type { Sender } from '@shared/api/fields'
import type { Actor } from './context'
import type { Db } from './driver'
import { loadNames } from './records'
import type { SenderColumns } from './tables/columns'

export function senderColumns({ viaUserId, apiKeyId }: Actor): SenderColumns {
  return { via_user_id: viaUserId, api_key_id: apiKeyId }
}

export async function loadSenders(db: Db, rows: SenderColumns[]): Promise<(row: SenderColumns) => Sender> {
  const user = await loadNames(
    db,
    'users',
    rows.map((row) => row.via_user_id),
  )
  const key = await loadNames(
    db,
    'api_keys',
    rows.map((row) => row.api_key_id),
  )
  return (row) => ({ via_user: user(row.via_user_id), api_key: key(row.api_key_id) })
}

/** Whether a record was really sent by the caller, whatever name either of them gave. */
export function isSentBy(actor: Actor, row: SenderColumns & { user_id: number | null }): boolean {
  if (actor.apiKeyId ?? row.api_key_id) return actor.apiKeyId === row.api_key_id
  return (actor.viaUserId ?? actor.userId) === (row.via_user_id ?? row.user_id)
}
