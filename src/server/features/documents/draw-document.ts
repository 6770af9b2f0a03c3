// Runs in the worker, with nothing but what was stored.
import type { DocumentKind } from '@shared/documents'
import type { Row } from '@server/base/db/records'
import { translate } from '@server/base/translate'
import type { Pictures } from '@server/base/uploads/uploads'
import { deliveryPaper } from '@server/features/papers/delivery-note'
import type { Letterhead, Paper } from '@server/features/papers/paper'
import { paperPdf } from '@server/features/papers/paper-pdf'
import { wordingFor, type Wording } from '@server/features/papers/wording'
import type { Content } from '@server/ledger/documents/content'
import type { Delivery } from '@server/ledger/events/delivery'
import { signedPapers } from './signed-papers'

export interface DocumentOrder<Data = unknown> extends Omit<Content<Data>, 'pictures'> {
  kind: DocumentKind
  /** Null for a preview. */
  number: string | null
  issuedAt: number
  pictures: Pictures
  /** For a signed copy. */
  signature?: Row<'signatures'>
}

export interface DocumentFiles {
  pdf: Uint8Array
  xml?: Uint8Array
}

/** `app/documents/makers.ts` names each kind's. */
export type DocumentMaker<Data = never> = (order: DocumentOrder<Data>) => Promise<DocumentFiles>

export function stationeryOf(order: DocumentOrder): { wording: Wording; letterhead: Letterhead } {
  const { head, pictures, language, timeZone, issuedAt } = order
  const wording = wordingFor(language, timeZone)
  return {
    wording,
    letterhead: { ...head, pictures, pageLabel: wording.t('page'), printedAt: wording.time(issuedAt) },
  }
}

/** The title with the number behind it, or marked as a draft. */
export function numberedTitle(
  { number, language }: Pick<DocumentOrder, 'number' | 'language'>,
  title: string,
): string {
  return number ? `${title} ${number}` : translate(language, 'documents:draft', { title })
}

/** The maker of every kind whose data is a `Paper`. */
export async function drawDocument(order: DocumentOrder<Paper>): Promise<DocumentFiles> {
  const paper = { ...order.data, title: numberedTitle(order, order.data.title) }
  const { wording, letterhead } = stationeryOf(order)
  const papers = order.signature ? signedPapers(paper, order, order.signature, wording) : [paper]
  return { pdf: await paperPdf({ papers, letterhead }) }
}

export function drawDeliveryNote(order: DocumentOrder<Delivery>): Promise<DocumentFiles> {
  return drawDocument({ ...order, data: deliveryPaper(order.data, stationeryOf(order).wording) })
}
