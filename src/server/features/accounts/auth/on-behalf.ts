import { isCrew, type Actor } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'

/**
 * A station sends queued scans under whoever is signed in now, and names who scanned them in `X-Scanned-By`.
 * The ledger gets both. The rights stay the sender's.
 */
export async function onBehalf(db: Db, sender: Actor, header: string | undefined): Promise<Actor> {
  const id = /^[1-9]\d{0,14}$/.test(header ?? '') ? Number(header) : null
  if (!id || id === sender.userId || !isCrew(sender)) return sender
  const scanner = await db.selectFrom('users').select('id').where('id', '=', id).executeTakeFirst()
  return scanner ? { ...sender, userId: id, viaUserId: sender.viaUserId ?? sender.userId } : sender
}
