import { claimSource } from '@server/features/billing/claims'
import { invoiceSource } from '@server/features/billing/invoices'
import { offerSource } from '@server/features/billing/quotes'
import type { DocumentSources } from '@server/features/documents/issue-document'
import { returnNoteSource } from '@server/features/documents/return-note-source'

/** The kinds that `POST events/{id}/documents` issues. Any other kind's own route calls `issueDocument`. */
export const documentSources: DocumentSources = {
  quote: offerSource('quote'),
  confirmation: offerSource('confirmation'),
  claim: claimSource,
  invoice: invoiceSource,
  return_note: returnNoteSource,
}
