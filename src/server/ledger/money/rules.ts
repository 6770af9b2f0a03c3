import { distinct } from '@shared/iterables'
import type { FactorTable } from '@shared/money/pricing'
import { readDecimals } from '@shared/money/read-decimal'
import type { Reader } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { forbidden, refuse } from '@server/base/errors'
import { readSetting } from '@server/base/settings/read-settings'

type Asker = Pick<Reader, 'db' | 'actor'>

export interface BillingRules extends FactorTable {
  currency: string
  usualRate: number
  rates: number[]
  isSmallBusiness: boolean
}

export async function isBillingOn(db: Db): Promise<boolean> {
  return (await readSetting(db, 'billing.enabled', '0')) === '1'
}

export async function isBillingFor({ db, actor }: Asker): Promise<boolean> {
  return actor.seesMoney && isBillingOn(db)
}

export async function requireBilling({ db, actor }: Asker): Promise<void> {
  if (!actor.seesMoney) throw forbidden('billing:no_right')
  if (!(await isBillingOn(db))) throw refuse('billing:billing_off')
}

/** Refuses money among a request's fields, from anyone who may not see it. */
export function requireRightFor({ actor }: Pick<Reader, 'actor'>, fields: object): void {
  if (!actor.seesMoney && Object.values(fields).some((value) => value !== undefined))
    throw forbidden('billing:no_right')
}

export async function readRules(db: Db): Promise<BillingRules> {
  const list = async (key: string, usual: string): Promise<number[]> =>
    readDecimals(await readSetting(db, `billing.${key}`, usual)).map(Number)
  const rates = await list('taxRates', '19; 7')
  return {
    currency: await readSetting(db, 'billing.currency', 'EUR'),
    usualRate: rates[0] ?? 0,
    rates: distinct([...rates, 0]),
    isSmallBusiness: (await readSetting(db, 'billing.smallBusiness', '0')) === '1',
    factors: await list('factors', '1'),
    furtherDay: (await list('furtherDay', '0,5'))[0] ?? 0,
  }
}
