import { isCrew, type Reader } from '@server/base/db/context'
import { findRecord } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { readSetting } from '@server/base/settings/read-settings'

/** A customer who may not book can still look, withdraw and cancel. */
export async function requireMayBook({ db, actor }: Reader): Promise<void> {
  if (isCrew(actor)) return
  if ((await readSetting(db, 'general.disableCustomers', '0')) === '1')
    throw refuse('events:customer_area_off')
  if (actor.customerId && (await findRecord(db, 'customers', actor.customerId)).archived_at)
    throw refuse('events:customer_archived')
}
