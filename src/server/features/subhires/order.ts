import type { IssuedDocument } from '@shared/api/documents'
import { sum } from '@shared/iterables'
import { isOpenSubhire } from '@shared/subhires/status'
import type { Reader, Tx } from '@server/base/db/context'
import { findRecord } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { readTimeZone } from '@server/base/settings/read-settings'
import { issueDocument } from '@server/features/documents/issue-document'
import { mailDocument } from '@server/features/documents/mail-document'
import { findDocument } from '@server/features/documents/present-documents'
import type { Paper } from '@server/features/papers/paper'
import { wordingFor } from '@server/features/papers/wording'
import { documentLanguage, supersedeDocument, type Draft } from '@server/ledger/documents/store-document'
import { getSubhire } from './present-subhires'
import { recordSubhireStatus } from './subhire-status'

/** It names neither the event nor its customer, which are none of the supplier's business, and shows no money. */
export async function draftOrder(reader: Reader, id: number): Promise<Draft<Paper>> {
  const { db } = reader
  const subhire = await getSubhire(reader, id)
  const supplier = await findRecord(db, 'suppliers', subhire.supplier_id)
  const warehouse = await findRecord(db, 'warehouses', subhire.warehouse_id)
  const { t, time, number } = wordingFor(await documentLanguage(reader), await readTimeZone(db))
  const [from, until] = [time(Date.parse(subhire.start_at)), time(Date.parse(subhire.end_at))]
  const lines = subhire.lines.filter((line) => line.amount > 0)

  const data: Paper = {
    title: t('subhire.title'),
    subtitle: supplier.name,
    code: null,
    facts: [
      [t('subhire.supplier'), [supplier.name, supplier.contact, supplier.address].filter(Boolean).join('\n')],
      [t('subhire.deliver_to'), [warehouse.name, warehouse.address].filter(Boolean).join('\n')],
      [t('subhire.from'), from],
      [t('subhire.until'), until],
      [t('notes'), subhire.notes],
    ],
    tables: [
      {
        columns: [{ heading: t('amount'), width: 17, align: 'right' }, { heading: t('article') }],
        rows: [
          ...lines.map(({ amount, article }) => ({ cells: [number(amount), article.name] })),
          { kind: 'total', cells: [number(sum(lines, (line) => line.amount)), t('total')] },
        ],
      },
    ],
    signatures: [],
  }
  return {
    kind: 'subhire_order',
    subjectId: id,
    title: `${from} – ${until}`,
    recipient: supplier.name,
    email: supplier.email,
    data,
  }
}

export async function issueOrder(
  tx: Tx,
  id: number,
  mail: boolean,
): Promise<IssuedDocument & { mailed_to: string[] }> {
  const subhire = await findRecord(tx.db, 'subhires', id)
  if (!isOpenSubhire(subhire.status)) throw refuse('supply:subhire_has_ended')
  if (subhire.status === 'inquired') await recordSubhireStatus(tx, subhire, 'ordered')

  const document = await issueDocument(tx, await draftOrder(tx, id))
  const earlier = await tx.db
    .selectFrom('documents')
    .select('id')
    .where((eb) => eb.and({ kind: 'subhire_order', subject_id: id }))
    .where('id', '<', document.id)
    .execute()
  for (const each of earlier) await supersedeDocument(tx, each.id)
  return {
    ...document,
    mailed_to: mail ? await mailDocument(tx, await findDocument(tx, document.id), {}) : [],
  }
}
