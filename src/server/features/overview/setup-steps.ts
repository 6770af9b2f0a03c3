import type { Overview } from '@shared/api/overview'
import type { Db } from '@server/base/db/driver'
import { readSetting } from '@server/base/settings/read-settings'

export async function readSetup(db: Db): Promise<Overview['setup']> {
  const has = async (
    table: 'warehouses' | 'articles' | 'entities' | 'customers' | 'events',
  ): Promise<boolean> => (await db.selectFrom(table).select('id').limit(1).execute()).length > 0
  const crew = await db.selectFrom('users').select('id').where('role', '!=', 'user').limit(2).execute()
  const isSet = async (key: string): Promise<boolean> => (await readSetting(db, key, '')) !== ''
  return {
    warehouse: await has('warehouses'),
    article: await has('articles'),
    stock: await has('entities'),
    company: await isSet('company.name'),
    crew: crew.length > 1,
    customer: await has('customers'),
    mail: await isSet('mail.host'),
    event: await has('events'),
  }
}
