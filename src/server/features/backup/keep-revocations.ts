// A restore takes the firm's data back in time, but must let nobody in again who has been shut out since.
import { indexBy } from '@shared/iterables'
import { hasRole, type Role } from '@shared/roles'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'
import { readSetting } from '@server/base/settings/read-settings'
import { storeSetting } from '@server/base/settings/store-setting'
import { TWO_STEP_REQUIRED, twoStepColumns } from '@server/features/accounts/auth/two-step'
import { isActingAdmin } from '@server/features/accounts/save-user'
import { findUserByEmail, userSearchKey } from '@server/features/accounts/users/identity'
import { insertUser } from '@server/features/accounts/users/insert-user'

/** Each belongs to a user, and is revoked by deleting its row. */
const SECRETS = ['badges', 'calendar_feeds', 'account_links'] as const
const TABLES = ['users', 'api_keys', 'stations', 'tokens', ...SECRETS] as const

export type Access = { [Table in (typeof TABLES)[number]]: Row<Table>[] } & { requiresTwoStep: boolean }

export async function readAccess(db: Db): Promise<Access> {
  const access: Record<string, unknown> = {
    requiresTwoStep: (await readSetting(db, TWO_STEP_REQUIRED, '0')) === '1',
  }
  for (const table of TABLES) access[table] = await db.selectFrom(table).selectAll().execute()
  return access as Access
}

const lowerOf = (one: Role, other: Role): Role => (hasRole(one, other) ? other : one)

async function keepUser(db: Db, restored: Row<'users'>, latest: Row<'users'>): Promise<void> {
  const { email, email_key } = (await findUserByEmail(db, latest.email_key)) ? restored : latest
  const customer = await db
    .selectFrom('customers')
    .select('id')
    .where('id', '=', latest.customer_id ?? 0)
    .executeTakeFirst()
  const isArchivedSince = latest.archived_at !== null && restored.archived_at === null
  await db
    .updateTable('users')
    .set({
      ...{ email, email_key, search: userSearchKey({ ...restored, email }) },
      password_hash: latest.password_hash,
      ...twoStepColumns(latest),
      is_verified: latest.is_verified,
      role: lowerOf(restored.role, latest.role),
      is_desk_only: flag(Boolean(restored.is_desk_only || latest.is_desk_only)),
      sees_money: flag(Boolean(restored.sees_money && latest.sees_money)),
      customer_id: customer?.id ?? null,
      // Locked rather than archived, as in the backup they may still hold gear.
      is_locked: flag(Boolean(restored.is_locked || latest.is_locked || isArchivedSince)),
    })
    .where('id', '=', restored.id)
    .execute()
}

async function keepKeysAndStations(db: Db, latest: Access, restored: Access): Promise<void> {
  const keys = indexBy(restored.api_keys, (key) => key.hash)
  for (const { hash, role, archived_at } of latest.api_keys) {
    const key = keys.get(hash)
    if (!key) continue
    const kept = { role: lowerOf(key.role, role), archived_at: key.archived_at ?? archived_at }
    await db.updateTable('api_keys').set(kept).where('hash', '=', hash).execute()
  }
  for (const { hash, archived_at } of latest.stations)
    if (archived_at) await db.updateTable('stations').set({ archived_at }).where('hash', '=', hash).execute()
}

/** Whoever is signed in stays so, which lets stations send their scans again, and no ended session comes back. */
async function keepSessions(db: Db, latest: Access, restored: Access): Promise<void> {
  const idsIn = (rows: { id: number }[]): Set<number | null> => new Set([null, ...rows.map(({ id }) => id)])
  const [users, stations] = [idsIn(restored.users), idsIn(restored.stations)]
  const kept = latest.tokens.filter(
    (token) => users.has(token.user_id) && users.has(token.impersonator_id) && stations.has(token.station_id),
  )
  await db.deleteFrom('tokens').execute()
  await inBatches(kept, async (batch) => void (await db.insertInto('tokens').values(batch).execute()))
}

/** If all of the backup's admins have been shut out since, their successors stay admins. */
async function keepAnAdmin(tx: Tx, latest: Access): Promise<void> {
  if ((await tx.db.selectFrom('users').selectAll().execute()).some(isActingAdmin)) return
  for (const admin of latest.users.filter(isActingAdmin)) {
    const id =
      (await findUserByEmail(tx.db, admin.email))?.id ??
      (await insertUser(tx, { ...admin, customer_id: null }))
    await tx.db
      .updateTable('users')
      .set({
        role: 'admin',
        password_hash: admin.password_hash,
        ...twoStepColumns(admin),
        is_verified: 1,
        is_locked: 0,
        archived_at: null,
      })
      .where('id', '=', id)
      .execute()
  }
}

/** `latest` is what the replaced database held. */
export async function keepRevocations(tx: Tx, latest: Access): Promise<void> {
  const { db } = tx
  const restored = await readAccess(db)
  const users = indexBy(latest.users, (user) => user.id)
  const known = restored.users.filter(({ id }) => users.has(id))
  for (const user of known) await keepUser(db, user, users.get(user.id) ?? user)

  const ids = new Set(known.map(({ id }) => id))
  for (const table of SECRETS) {
    await inBatches(
      [...ids],
      async (batch) => void (await db.deleteFrom(table).where('user_id', 'in', batch).execute()),
    )
    const kept = latest[table].filter((row) => ids.has(row.user_id))
    await inBatches(kept, async (batch) => void (await db.insertInto(table).values(batch).execute()))
  }
  await keepKeysAndStations(db, latest, restored)
  await keepSessions(db, latest, restored)
  await keepAnAdmin(tx, latest)
  if (latest.requiresTwoStep) await storeSetting(db, TWO_STEP_REQUIRED, '1')
}
