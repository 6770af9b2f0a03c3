import { sql } from 'kysely'
import { INVOICE_KINDS, PAYABLE_KINDS } from '@shared/documents'
import { sum } from '@shared/iterables'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { readToday } from '@server/base/settings/read-settings'
import { translate } from '@server/base/translate'
import { titleOf } from '@server/features/documents/document-files'
import { mailDocument } from '@server/features/documents/mail-document'
import { storedContent } from '@server/ledger/documents/content'
import { recordDocumentHistory } from '@server/ledger/events/history'
import { findFoundLater } from './claims'
import { billWording } from './print/bill-wording'
import type { Bill } from './stored/bill'
import { IS_OPEN } from './stored/standing'

export async function notePayment(tx: Tx, document: Row<'documents'>, paid_on: string | null): Promise<void> {
  if (!PAYABLE_KINDS.includes(document.kind)) throw refuse('billing:not_payable')
  if (paid_on && paid_on > (await readToday(tx))) throw refuse('billing:paid_in_future', {}, 'paid_on')
  if (paid_on === document.paid_on) return
  await tx.db.updateTable('documents').set({ paid_on, is_filed: 0 }).where('id', '=', document.id).execute()
  await recordDocumentHistory(tx, document, paid_on ? 'document_paid' : 'document_unpaid')
  tx.touch('documents')
}

/** It asks for what is left after the event's open corrections. Returns to whom it goes. */
export async function remind(tx: Tx, document: Row<'documents'>): Promise<string[]> {
  const { id, kind, event_id } = document
  const open = await tx.db
    .selectFrom('documents')
    .select(['id', sql<number>`net_cents + tax_cents`.as('gross')])
    .where('event_id', '=', event_id ?? 0)
    .where('kind', 'in', kind === 'claim' ? [kind] : INVOICE_KINDS)
    .where(IS_OPEN)
    .execute()
  const cents = sum(open, (it) => (it.id === id || it.gross < 0 ? it.gross : 0))
  if (cents <= 0 || !open.some((it) => it.id === id)) throw refuse('billing:nothing_open')
  if (kind === 'claim' && (await findFoundLater(tx.db, event_id ?? 0)).length > 0)
    throw refuse('billing:found_since')

  const { data: bill, language, timeZone } = storedContent<Bill>(document)
  const { money, day } = billWording(language, timeZone, bill.currency)
  const params = {
    document: titleOf(document),
    amount: money(cents),
    due: day(bill.dueOn ?? bill.issuedOn),
    iban: bill.seller.iban,
  }
  const text = [
    translate(language, 'events:mail.greeting'),
    translate(language, 'billing:reminder.text', params),
  ].join('\n\n')
  const to = await mailDocument(
    tx,
    document,
    { text },
    translate(language, 'billing:reminder.subject', params),
  )
  await tx.db.updateTable('documents').set({ reminded_at: tx.now }).where('id', '=', id).execute()
  return to
}
