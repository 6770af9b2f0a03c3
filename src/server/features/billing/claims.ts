import type { FoundLater } from '@shared/api/billing'
import { INVOICE_KINDS } from '@shared/documents'
import { hasDeparted } from '@shared/events/status'
import { sum } from '@shared/iterables'
import { difference } from '@shared/money/bill'
import type { Db } from '@server/base/db/driver'
import { translate } from '@server/base/translate'
import type { DocumentSource } from '@server/features/documents/issue-document'
import { isBillingOn, requireBilling } from '@server/ledger/money/rules'
import { uncheckedCasesOf } from '@server/ledger/stock/unchecked-cases'
import { readAccount } from './charges/account'
import { keepFindingPrices, lackingCorrection } from './charged-once'
import { billFor, dayAhead, draftOf, lackingPrices, referenceTo } from './draft-bill'
import { lackingContinuity } from './invoices'
import type { Bill } from './stored/bill'
import { readStanding } from './stored/standing'

/** Like an invoice, a further claim is the difference from those before it. */
export const claimSource: DocumentSource = {
  async isOffered(reader, event) {
    if (event.to_warehouse_id || !hasDeparted(event.status) || !(await isBillingOn(reader.db))) return false
    const earlier = await readStanding(reader.db, event.id, ['claim'])
    return earlier.length > 0 || (await readAccount(reader, event)).claimed.items.length > 0
  },
  async collect(reader, event) {
    await requireBilling(reader)
    const account = await readAccount(reader, event)
    const earlier = await readStanding(reader.db, event.id, ['claim'])
    const charges = difference(
      account.claimed,
      earlier.map(({ bill }) => bill),
    )
    const isCredit = charges.sums.gross_cents < 0
    const common = await billFor(reader, event, account, isCredit ? 'claim_correction' : 'claim', charges, {
      showsPictures: true,
    })
    const unchecked = (await uncheckedCasesOf(reader.db, event.id)).back.map(({ code }) => code)
    const uncosted = account.facts.filter(
      (it) => it.kind === 'damage' && it.decision === 'claim' && it.unit_cents === null,
    )
    const remark = (key: string, names: string[]): string[] =>
      names.length > 0
        ? [translate(account.language, `billing:remark.${key}`, { names: names.join(', ') })]
        : []
    const bill = {
      ...common,
      dueOn: isCredit ? null : await dayAhead(reader.db, common.issuedOn, 'paymentDays'),
      earlier: earlier.map(referenceTo),
      remarks: [
        ...remark('unchecked', unchecked),
        ...remark(
          'uncosted',
          uncosted.map(({ name }) => name),
        ),
      ],
    }
    return draftOf('claim', bill, {
      ...(!bill.buyer.id && { customer_id: [{ key: 'billing:lacking.customer_id' }] }),
      ...lackingContinuity(bill, earlier),
      ...(await lackingCorrection(reader.db, bill, INVOICE_KINDS)),
      ...lackingPrices(account.unpriced.claimed),
    })
  },
  afterIssuing: (tx, _, draft) => keepFindingPrices(tx, draft.data as Bill, 'claim'),
}

/** What an event's claims have charged as missing and the ledger no longer misses, each on the last claim that charged it. */
export async function findFoundLater(db: Db, event_id: number): Promise<FoundLater[]> {
  const claims = await readStanding(db, event_id, ['claim'])
  if (claims.length === 0) return []
  const tallies = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'event_articles.article_id')
    .select(['article_id', 'name', 'missing', 'written_off'])
    .where('event_id', '=', event_id)
    .execute()
  return tallies.flatMap(({ article_id, name, missing, written_off }) => {
    const chargedBy = ({ bill }: { bill: Bill }): number =>
      sum(bill.items, (item) => (item.key === `missing:${article_id}` ? item.amount : 0))
    const amount = sum(claims, chargedBy) - missing - written_off
    const claim = claims.findLast((it) => chargedBy(it) > 0)
    return claim && amount > 0 ? { document_id: claim.id, event_id, number: claim.number, name, amount } : []
  })
}
