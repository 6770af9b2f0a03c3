import type { CustomerBilling } from '@shared/api/money-fields'
import { distinct } from '@shared/iterables'
import { toHundredths } from '@shared/money/pricing'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'

export type Billing = { [Field in keyof CustomerBilling]-?: Exclude<CustomerBilling[Field], undefined> }

const USUAL: Billing = {
  discount_percent: 0,
  billing_address: null,
  vat_id: '',
  tax_case: 'domestic',
  is_private: false,
  buyer_reference: '',
  billing_email: '',
}

function billingOf({
  customer_id,
  discount,
  address,
  is_private,
  ...plain
}: Row<'customer_billing'>): Billing {
  return {
    ...plain,
    discount_percent: discount / 100,
    billing_address: JSON.parse(address ?? 'null'),
    is_private: is_private === 1,
  }
}

export async function loadCustomerBilling(
  db: Db,
  customerIds: (number | null)[],
): Promise<(id: number | null) => Billing> {
  const rows = await inBatches(distinct(customerIds), (ids) =>
    db.selectFrom('customer_billing').selectAll().where('customer_id', 'in', ids).execute(),
  )
  const byId = new Map(rows.map((row) => [row.customer_id, billingOf(row)]))
  return (id) => byId.get(id ?? 0) ?? USUAL
}

export async function readCustomerBilling(db: Db, id: number | null): Promise<Billing> {
  return (await loadCustomerBilling(db, [id]))(id)
}

/** Changes the fields that are given. */
export async function saveCustomerBilling(
  { db }: Tx,
  customer_id: number,
  change: CustomerBilling,
): Promise<void> {
  const given = Object.entries(change).filter(([, value]) => value !== undefined)
  if (given.length === 0) return
  const { discount_percent, billing_address, is_private, ...plain }: Billing = {
    ...(await readCustomerBilling(db, customer_id)),
    ...Object.fromEntries(given),
  }
  const row = {
    ...plain,
    discount: toHundredths(discount_percent),
    address: billing_address && JSON.stringify(billing_address),
    is_private: flag(is_private),
  }
  await db
    .insertInto('customer_billing')
    .values({ customer_id, ...row })
    .onConflict((conflict) => conflict.column('customer_id').doUpdateSet(row))
    .execute()
}
