import { INVOICE_KINDS, PAYABLE_KINDS } from '@shared/documents'
import type { IssuedDocument } from '@shared/api/documents'
import { difference, reversed } from '@shared/money/bill'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { readToday } from '@server/base/settings/read-settings'
import { issueDocument, type DocumentSource } from '@server/features/documents/issue-document'
import { supersedeDocument } from '@server/ledger/documents/store-document'
import { keepFactorTable } from '@server/ledger/money/event-terms'
import { isBillingOn, requireBilling } from '@server/ledger/money/rules'
import { readAccount } from './charges/account'
import { keepFindingPrices, lackingCorrection } from './charged-once'
import { billFor, dayAhead, draftOf, lackingPrices, referenceTo } from './draft-bill'
import { lackingForInvoice, type Lacking } from './parties'
import type { Bill } from './stored/bill'
import { readStanding, type BillRow } from './stored/standing'

/** A difference makes sense only for the same buyer, and for an invoice only in the same tax case. */
export function lackingContinuity(bill: Bill, earlier: BillRow[]): Lacking {
  const { number = '', bill: last = bill, kind } = earlier.at(-1) ?? {}
  const isOtherCase =
    kind !== 'claim' && (last.taxCase !== bill.taxCase || last.isSmallBusiness !== bill.isSmallBusiness)
  return {
    ...(last.buyer.id !== bill.buyer.id && {
      customer_id: [{ key: 'billing:other_buyer', params: { number } }],
    }),
    ...(isOtherCase && { tax_case: [{ key: 'billing:other_tax_case', params: { number } }] }),
  }
}

/** The first invoice has all that the event costs, and each further one the difference. */
export const invoiceSource: DocumentSource = {
  isOffered: async ({ db }, event) =>
    !event.to_warehouse_id && !['draft', 'requested'].includes(event.status) && isBillingOn(db),
  async collect(reader, event) {
    await requireBilling(reader)
    const account = await readAccount(reader, event)
    const earlier = await readStanding(reader.db, event.id, INVOICE_KINDS)
    const charges = difference(
      account.total,
      earlier.map(({ bill }) => bill),
    )
    const isCredit = charges.sums.gross_cents < 0
    const title = isCredit
      ? 'correction'
      : reader.now < event.end_at && event.status !== 'cancelled'
        ? 'advance'
        : 'invoice'
    const common = await billFor(reader, event, account, title, charges)
    const bill = {
      ...common,
      dueOn: isCredit ? null : await dayAhead(reader.db, common.issuedOn, 'paymentDays'),
      earlier: earlier.map(referenceTo),
      // Exempt lines may be there only to be taken back.
      exemptReason:
        common.exemptReason || (earlier.findLast((it) => it.bill.exemptReason)?.bill.exemptReason ?? ''),
    }
    return draftOf(isCredit ? 'credit_note' : 'invoice', bill, {
      ...lackingForInvoice(bill),
      ...lackingContinuity(bill, earlier),
      ...(await lackingCorrection(reader.db, bill, ['claim'])),
      ...lackingPrices(account.unpriced.total),
    })
  },
  async afterIssuing(tx, _, draft) {
    const bill = draft.data as Bill
    await keepFactorTable(tx, bill.event.id)
    await keepFindingPrices(tx, bill, 'invoice')
  },
}

/** From what it stored, whatever has become of the event since. */
export async function cancelDocument(tx: Tx, document: Row<'documents'>): Promise<IssuedDocument> {
  if (!PAYABLE_KINDS.includes(document.kind) || document.subject_id) throw refuse('billing:not_cancellable')
  const isClaim = document.kind === 'claim'
  const standing = await readStanding(tx.db, document.event_id, isClaim ? ['claim'] : INVOICE_KINDS)
  const newest = standing.at(-1)
  if (!newest || !standing.some(({ id }) => id === document.id)) throw refuse('billing:cancelled_already')
  if (newest.id !== document.id) throw refuse('billing:cancel_newest_first', { number: newest.number })

  const issuedOn = await readToday(tx)
  const isCharge = document.kind === 'credit_note'
  const bill: Bill = {
    ...newest.bill,
    ...reversed(newest.bill),
    title: isClaim ? 'claim_cancellation' : 'cancellation',
    issuedOn,
    dueOn: newest.bill.sums.gross_cents < 0 ? await dayAhead(tx.db, issuedOn, 'paymentDays') : null,
    earlier: [referenceTo(newest)],
    remarks: [],
  }
  await supersedeDocument(tx, document.id)
  return issueDocument(tx, {
    ...draftOf(isClaim ? 'claim' : isCharge ? 'invoice' : 'credit_note', bill),
    subjectId: document.id,
  })
}
