import { dayOf } from '@shared/care/days'
import type { EventStatus } from '@shared/events/status'
import { difference } from '@shared/money/bill'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { notFound, refuse } from '@server/base/errors'
import { readSetting } from '@server/base/settings/read-settings'
import type { MailContext } from '@server/features/booking/booking-mail'
import { requireMayBook } from '@server/features/booking/lines/may-book'
import { requireFuture } from '@server/features/booking/save-event'
import { mailStatusChange } from '@server/features/booking/status-mails'
import type { DocumentSource } from '@server/features/documents/issue-document'
import { guardAvailability } from '@server/ledger/availability/guard'
import { supersedeDocument } from '@server/ledger/documents/store-document'
import { findEvent } from '@server/ledger/events/find-event'
import { recordDocumentHistory } from '@server/ledger/events/history'
import { recordStatus } from '@server/ledger/events/record-status'
import { keepFactorTable } from '@server/ledger/money/event-terms'
import { isBillingOn, requireBilling } from '@server/ledger/money/rules'
import { readAccount, type Account } from './charges/account'
import { billFor, dayAhead, draftOf, lackingPrices } from './draft-bill'
import type { Bill } from './stored/bill'
import { billOf, readStanding } from './stored/standing'

const OFFERED: Record<'quote' | 'confirmation', EventStatus[]> = {
  quote: ['draft', 'requested', 'confirmed', 'packing'],
  confirmation: ['confirmed', 'packing', 'shipping'],
}

/** A further one stands in place of those before it. */
export function offerSource(kind: 'quote' | 'confirmation'): DocumentSource {
  return {
    isOffered: async ({ db }, event) =>
      !event.to_warehouse_id && OFFERED[kind].includes(event.status) && isBillingOn(db),
    async collect(reader, event) {
      await requireBilling(reader)
      const account = await readAccount(reader, event)
      const { quote_until, deposit_cents, shows_pictures } = account.terms.own
      const bill = await billFor(reader, event, account, kind, account.ordered, {
        showsPictures: shows_pictures === 1,
      })
      const dueOn =
        kind === 'quote' ? (quote_until ?? (await dayAhead(reader.db, bill.issuedOn, 'quoteDays'))) : null
      const terms = await readSetting(reader.db, 'legal.hireTerms', '')
      return draftOf(
        kind,
        { ...bill, dueOn, depositCents: deposit_cents, terms },
        {
          ...lackingPrices(account.unpriced.ordered),
          ...(dueOn && dueOn < bill.issuedOn && { quote_until: [{ key: 'billing:lacking.quote_until' }] }),
        },
      )
    },
    async afterIssuing(tx, { id, event_id }) {
      await keepFactorTable(tx, event_id ?? 0)
      for (const earlier of await readStanding(tx.db, event_id, [kind]))
        if (earlier.id !== id) await supersedeDocument(tx, earlier.id)
    },
  }
}

export function isOutdated(quote: Bill, event: Row<'events'>, { ordered }: Account): boolean {
  const isMoved = quote.event.start !== event.start_at || quote.event.end !== event.end_at
  return isMoved || quote.buyer.id !== event.customer_id || difference(ordered, [quote]).items.length > 0
}

/** The crew may have offered what a customer could not book alone, so this asks only whether the gear is still free. */
export async function acceptQuote(tx: Tx, quote: Row<'documents'>, context: MailContext): Promise<void> {
  if (quote.kind !== 'quote') throw notFound()
  if (quote.accepted_at) return
  const event = await findEvent(tx, quote.event_id ?? 0)
  const account = await readAccount(tx, event)
  if (
    quote.superseded_at ||
    event.archived_at ||
    !OFFERED.quote.includes(event.status) ||
    isOutdated(billOf(quote), event, account)
  )
    throw refuse('billing:quote_outdated')
  if ((quote.due_on ?? '') < dayOf(tx.now, account.terms.zone)) throw refuse('billing:quote_lapsed')
  await requireMayBook(tx)
  await tx.db
    .updateTable('documents')
    .set({ accepted_at: tx.now, is_filed: 0 })
    .where('id', '=', quote.id)
    .execute()
  await recordDocumentHistory(tx, quote, 'document_accepted')
  tx.touch('documents')
  if (event.status !== 'draft') return
  requireFuture(tx, event.start_at)
  await guardAvailability(tx, { eventId: event.id }, () => recordStatus(tx, event, 'requested'))
  await mailStatusChange(tx, event.id, event.status, context)
}
