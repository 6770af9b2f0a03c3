import type { DocumentQuery, IssuedDocument } from '@shared/api/documents'
import type { Page } from '@shared/api/fields'
import type { Signature } from '@shared/api/handovers'
import { groupBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import { isCrew, type Reader } from '@server/base/db/context'
import { listPage } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { notFound } from '@server/base/errors'
import { isDocumentVisible } from '@server/ledger/documents/visibility'

/** Not its content, which may be long. */
export const LISTED = [
  'id',
  'kind',
  'number',
  'event_id',
  'subject_id',
  'title',
  'recipient',
  'has_xml',
  'user_id',
  'issued_at',
  'superseded_at',
  'mailed_at',
  'currency',
  'net_cents',
  'tax_cents',
  'due_on',
  'paid_on',
  'accepted_at',
  'reminded_at',
] as const
type Listed = Pick<Row<'documents'>, (typeof LISTED)[number]>

const SIGNED = ['id', 'document_id', 'name', 'signed_at', 'hash', 'differs'] as const

export function presentSignature(row: Pick<Row<'signatures'>, (typeof SIGNED)[number]>): Signature {
  const { id, document_id, name, hash } = row
  return { id, document_id, name, hash, signed_at: iso(row.signed_at), differs: row.differs === 1 }
}

function moneyOf(
  row: Omit<Listed, 'id' | 'kind' | 'number' | 'event_id' | 'subject_id' | 'title' | 'recipient'>,
): IssuedDocument['money'] {
  const { currency, net_cents, tax_cents, due_on, paid_on } = row
  if (currency === null || net_cents === null || tax_cents === null) return undefined
  const times = { accepted_at: iso(row.accepted_at), reminded_at: iso(row.reminded_at) }
  return { currency, net_cents, tax_cents, gross_cents: net_cents + tax_cents, due_on, paid_on, ...times }
}

export async function presentDocuments({ db, actor }: Reader, rows: Listed[]): Promise<IssuedDocument[]> {
  const user = await loadNames(db, 'users', isCrew(actor) ? rows.map((row) => row.user_id) : [])
  const signatures = await inBatches(
    rows.map(({ id }) => id),
    (ids) =>
      db.selectFrom('signatures').select(SIGNED).where('document_id', 'in', ids).orderBy('id').execute(),
  )
  const signaturesOf = groupBy(signatures, (signature) => signature.document_id)
  return rows.map(({ id, kind, number, event_id, subject_id, title, recipient, ...row }) => ({
    ...{ id, kind, number, event_id, subject_id, title, recipient },
    issued_at: iso(row.issued_at),
    issued_by: user(row.user_id),
    is_superseded: row.superseded_at !== null,
    has_xml: row.has_xml === 1,
    mailed_at: iso(row.mailed_at),
    signatures: signaturesOf.get(id)?.map(presentSignature) ?? [],
    money: moneyOf(row),
  }))
}

export async function findDocument({ db, actor }: Reader, id: number): Promise<Row<'documents'>> {
  const document = await db
    .selectFrom('documents')
    .selectAll()
    .where('id', '=', id)
    .where(isDocumentVisible(actor))
    .executeTakeFirst()
  if (!document) throw notFound()
  return document
}

export function listDocuments(reader: Reader, query: DocumentQuery): Promise<Page<IssuedDocument>> {
  let rows = reader.db.selectFrom('documents').select(LISTED).where(isDocumentVisible(reader.actor))
  if (query.event_id) rows = rows.where('event_id', '=', query.event_id)
  if (query.subject_id) rows = rows.where('subject_id', '=', query.subject_id)
  if (query.kind) rows = rows.where('kind', 'in', query.kind)
  const sorts = { id: 'id', issued_at: 'issued_at', number: ['kind', 'year', 'sequence'] }
  const rules = { search: ['search'], sorts, defaultSort: '-id' }
  return listPage(rows, query, rules, (page) => presentDocuments(reader, page))
}
