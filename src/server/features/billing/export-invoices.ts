import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { Zip, ZipPassThrough } from 'fflate'
import { endOfDay, startOfDay } from '@shared/care/days'
import { PAYABLE_KINDS } from '@shared/documents'
import type { ExportCell } from '@shared/exports'
import { fileName } from '@shared/file-name'
import { LIMITS } from '@shared/limits'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import type { Call } from '@server/base/http/call'
import { readTimeZone } from '@server/base/settings/read-settings'
import { translate, type Language } from '@server/base/translate'
import { fileOf } from '@server/features/documents/document-files'
import { findDocument } from '@server/features/documents/present-documents'
import { billOf } from './stored/standing'

const COLUMNS = [
  'number',
  'kind',
  'issued',
  'customer_number',
  'customer',
  'vat_id',
  'country',
  'event',
  'category',
  'rate',
  'net',
  'tax',
  'gross',
  'currency',
  'due',
  'paid',
  'earlier',
]

/** One for each tax rate, since a bookkeeper posts them apart. */
function rowsOf(document: Row<'documents'>, language: Language): ExportCell[][] {
  const { title, buyer, event, sums, currency, issuedOn, dueOn, earlier } = billOf(document)
  return sums.taxes.map(({ category, rate, net_cents, tax_cents }) => [
    ...[document.number, translate(language, `billing:title.${title}`), issuedOn],
    ...[buyer.number, buyer.name, buyer.vatId, buyer.address?.country ?? null, event.name],
    translate(language, `billing:category.${document.kind === 'claim' ? 'claim' : category}`),
    ...[rate, net_cents, tax_cents, net_cents + tax_cents].map((hundredths) => hundredths / 100),
    ...[currency, dueOn, document.paid_on, earlier.map(({ number }) => number).join(', ')],
  ])
}

async function* zipOf(call: Call, ids: number[]): AsyncGenerator<Uint8Array> {
  const t = (key: string): string => translate(call.language, `billing:export.${key}`)
  const made: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    made.push(chunk)
  })
  function add(name: string, bytes: Uint8Array): Uint8Array[] {
    const entry = new ZipPassThrough(name)
    zip.add(entry)
    entry.push(bytes, true)
    return made.splice(0)
  }
  const rows: ExportCell[][] = []
  for (const id of ids) {
    // SQLite answers without a pause, and scans must get their turn in between.
    await yieldToOthers()
    const document = await findDocument(call, id)
    rows.push(...rowsOf(document, call.language))
    for (const format of document.has_xml ? ['pdf', 'xml'] : ['pdf'])
      yield* add(
        `${translate(call.language, `documents:kind.${document.kind}`)}/${fileName(document.number, format)}`,
        await fileOf(call.app, document, format),
      )
  }
  yield* add(
    fileName(t('title'), 'csv'),
    await call.app.runJob('writeTable', { format: 'csv', header: COLUMNS.map(t), rows }),
  )
  zip.end()
  yield* made
}

export async function exportInvoices(
  call: Call,
  { from, to }: { from: string; to: string },
): Promise<AsyncGenerator<Uint8Array>> {
  if (to < from) throw refuse('billing:period_order', {}, 'to')
  const zone = await readTimeZone(call.db)
  const documents = await call.db
    .selectFrom('documents')
    .select('id')
    .where('kind', 'in', PAYABLE_KINDS)
    .where('issued_at', '>=', startOfDay(from, zone))
    .where('issued_at', '<=', endOfDay(to, zone))
    .orderBy('id')
    .limit(LIMITS.documentsPerExport + 1)
    .execute()
  if (documents.length > LIMITS.documentsPerExport)
    throw refuse('billing:too_many_documents', { max: LIMITS.documentsPerExport }, 'to')
  return zipOf(
    call,
    documents.map(({ id }) => id),
  )
}
