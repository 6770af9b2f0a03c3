import { dayOf } from '@shared/care/days'
import { DAY_MS } from '@shared/durations'
import { USUAL_TIME_ZONE } from '@shared/limits'
import { SYSTEM } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { App } from '@server/base/runtime/app'
import { readSetting } from '@server/base/settings/read-settings'
import { hashPassword } from '@server/features/accounts/auth/passwords'
import { insertUser } from '@server/features/accounts/users/insert-user'
import { DEMO_ACCOUNTS } from '@server/features/system/demo-accounts'
import { CUSTOMERS, PEOPLE } from './data/people'
import { SETTINGS } from './data/settings'
import { seedCareRules, seedCareWork } from './seed-care'
import { seedEvents } from './seed-events'
import { seedFestival } from './seed-festival'
import { seedBills, seedPrices } from './seed-money'
import { seedStore } from './seed-store'
import { seedSupply } from './seed-supply'
import { seedTrips } from './seed-trips'
import { Seeder } from './seeder'

/** The setting that tells the demo from a firm's own data. */
const DEMO_MARK = 'demo.seeded'
const FOUNDED_MS_AGO = 60 * DAY_MS

/** Throws if the database holds a firm's own data, to which the demo would add accounts with public passwords. */
async function needsSeeding(db: Db): Promise<boolean> {
  if (await readSetting(db, DEMO_MARK, '')) return false
  for (const table of ['users', 'articles', 'warehouses', 'customers', 'events'] as const) {
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst()) {
      throw new Error(
        'This database already holds data, so the demo leaves it alone. Name an empty folder with --data.',
      )
    }
  }
  return true
}

async function seedPeople(seeder: Seeder, passwordHashes: string[]): Promise<void> {
  for (const [key, customer] of Object.entries(CUSTOMERS)) {
    const body = { ...customer, support: 'Anna Albers, dispo@demo.example' }
    seeder.remember(key, await seeder.call('POST customers', { body }))
  }
  for (const [key, { customer, email, ...person }] of Object.entries(PEOPLE)) {
    const account = DEMO_ACCOUNTS.findIndex(({ role }) => role === person.role)
    const id = await insertUser(seeder.tx, {
      ...person,
      email: email ?? DEMO_ACCOUNTS[account]?.email ?? '',
      password_hash: passwordHashes[account] ?? null,
      customer_id: customer && seeder.idOf(customer),
    })
    seeder.remember(key, { id })
  }
}

/** Fills an empty database with a hire firm, whole or not at all. A demo that is already there stays as it is. */
export async function seedDemo(app: App): Promise<void> {
  if (!(await needsSeeding(app.db))) return
  const passwordHashes = await Promise.all(DEMO_ACCOUNTS.map(({ password }) => hashPassword(password)))
  await app.write(SYSTEM, async (tx) => {
    if (!(await needsSeeding(tx.db))) return
    const settings = Object.entries({
      ...SETTINGS,
      'billing.since': dayOf(tx.now - FOUNDED_MS_AGO, USUAL_TIME_ZONE),
      [DEMO_MARK]: '1',
    }).map(([key, value]) => ({ key, value }))
    await tx.db.insertInto('settings').values(settings).execute()
    const seeder = new Seeder(app, tx)
    await seedPeople(seeder, passwordHashes)
    seeder.actAs(seeder.idOf('admin'), tx.now - FOUNDED_MS_AGO)
    await seedStore(seeder)
    await seedPrices(seeder)
    await seedCareRules(seeder, tx.now)
    await seedEvents(seeder, tx.now)
    await seedFestival(seeder, tx.now)
    await seedCareWork(seeder, tx.now)
    await seedSupply(seeder, tx.now)
    await seedTrips(seeder, tx.now)
    await seedBills(seeder, tx.now)
  })
}
