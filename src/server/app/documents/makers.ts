import type { DocumentKind } from '@shared/documents'
import {
  drawDeliveryNote,
  drawDocument,
  type DocumentFiles,
  type DocumentMaker,
  type DocumentOrder,
} from '@server/features/documents/draw-document'

const bill = async (): Promise<DocumentMaker> =>
  (await import('@server/features/billing/print/make-bill')).makeBill

/** What makes a kind's files in the worker, loaded when needed. A kind that is not named stores a `Paper` as its data. */
const makers: Partial<Record<DocumentKind, () => Promise<DocumentMaker>>> = {
  delivery_note: async () => drawDeliveryNote,
  quote: bill,
  confirmation: bill,
  claim: bill,
  invoice: bill,
  credit_note: bill,
}

export async function documentFiles(order: DocumentOrder): Promise<DocumentFiles> {
  const make: DocumentMaker = (await makers[order.kind]?.()) ?? drawDocument
  return make(order as DocumentOrder<never>)
}
