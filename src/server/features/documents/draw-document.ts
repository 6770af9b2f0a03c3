// Runs in the worker, with nothing but what was stored.
import type { DocumentKind } from '@shared/documents'
import { translate } from '@server/base/translate'
import type { Pictures } from '@server/base/uploads/uploads'
import type { Letterhead, Paper } from '@server/features/papers/paper'
import { paperPdf } from '@server/features/papers/paper-pdf'
import { wordingFor, type Wording } from '@server/features/papers/wording'
import type { Content } from '@server/ledger/documents/store-document'

export interface DocumentOrder<Data = unknown> extends Omit<Content<Data>, 'pictures'> {
  kind: DocumentKind
  /** Null for a preview. */
  number: string | null
  issuedAt: number
  pictures: Pictures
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
  return { pdf: await paperPdf({ papers: [paper], letterhead: stationeryOf(order).letterhead }) }
}
