import type { DocumentKind } from '@shared/documents'
import {
  drawDeliveryNote,
  drawDocument,
  type DocumentFiles,
  type DocumentMaker,
  type DocumentOrder,
} from '@server/features/documents/draw-document'

/** What makes a kind's files in the worker, loaded when needed. A kind that is not named stores a `Paper` as its data. */
const makers: Partial<Record<DocumentKind, () => Promise<DocumentMaker>>> = {
  delivery_note: async () => drawDeliveryNote,
}

export async function documentFiles(order: DocumentOrder): Promise<DocumentFiles> {
  const make: DocumentMaker = (await makers[order.kind]?.()) ?? drawDocument
  return make(order as DocumentOrder<never>)
}
