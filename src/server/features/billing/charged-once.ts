// A finding of the settlement is charged on one kind of document, and keeps the price that it had there.
import type { Decision } from '@shared/money/decisions'
import type { DocumentKind } from '@shared/documents'
import { sum } from '@shared/iterables'
import type { BillItem } from '@shared/money/bill'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Lacking } from './parties'
import type { Bill } from './stored/bill'
import { readStanding, type BillRow } from './stored/standing'

const findingsOn = ({ items }: Bill): BillItem[] =>
  items.filter(({ key, amount }) => amount > 0 && !key.startsWith('line:'))

/** Names what this bill charges while documents of the other kinds still do. */
export async function lackingCorrection(db: Db, bill: Bill, otherKinds: DocumentKind[]): Promise<Lacking> {
  const others = await readStanding(db, bill.event.id, otherKinds)
  const settlement = findingsOn(bill).flatMap(({ key, name }) => {
    const chargedBy = (other: BillRow): number =>
      sum(other.bill.items, (item) => (item.key === key ? item.amount : 0))
    const last = others.findLast((other) => chargedBy(other) > 0)
    return last && sum(others, chargedBy) > 0
      ? { key: 'billing:charged_already', params: { name, number: last.number } }
      : []
  })
  return settlement.length > 0 ? { settlement } : {}
}

/** A later change of an article's prices must not charge the same finding again. */
export async function keepFindingPrices({ db }: Tx, bill: Bill, decision: Decision): Promise<void> {
  for (const { key, unit_cents } of findingsOn(bill)) {
    await db
      .insertInto('settlement_decisions')
      .values({ event_id: bill.event.id, key, decision, unit_cents, reason: '' })
      .onConflict((conflict) => conflict.columns(['event_id', 'key']).doUpdateSet({ unit_cents }))
      .execute()
  }
}
