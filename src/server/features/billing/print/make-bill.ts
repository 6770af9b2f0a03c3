import { reversed } from '@shared/money/bill'
import type { DocumentFiles, DocumentOrder } from '@server/features/documents/draw-document'
import type { Bill } from '../stored/bill'
import { billWording } from './bill-wording'
import { drawBill } from './draw-bill'
import { eInvoiceOf } from './e-invoice'

/** Runs in the worker. An invoice's PDF carries its XML (ZUGFeRD); with a buyer reference, the XML alone is an XRechnung. */
export async function makeBill(stored: DocumentOrder<Bill>): Promise<DocumentFiles> {
  const { kind, data, language, timeZone } = stored
  const isCredit = kind === 'credit_note' || data.sums.gross_cents < 0
  const order = isCredit ? { ...stored, data: { ...data, ...reversed(data) } } : stored
  const wording = billWording(language, timeZone, data.currency)
  const pdf = await drawBill(order, isCredit, wording)
  if (!order.number || (kind !== 'invoice' && kind !== 'credit_note')) return { pdf }

  const { InvoiceService } = await import('@e-invoice-eu/core')
  const generate = (format: string): Promise<string | Uint8Array> =>
    new InvoiceService(console).generate(eInvoiceOf(order, isCredit, wording), {
      format,
      lang: language,
      noWarnings: true,
      pdf: { buffer: pdf, filename: 'invoice.pdf', mimetype: 'application/pdf' },
    })
  return {
    pdf: Buffer.from(await generate('Factur-X-EN16931')),
    xml: Buffer.from(await generate(data.buyer.reference ? 'XRECHNUNG-CII' : 'CII')),
  }
}
