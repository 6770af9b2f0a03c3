import { KIND_FACTS, type DocumentKind } from '@shared/documents'
import { recordKey } from '@shared/search-key'
import type { Reader, Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'
import { ApiError, refuse, type Message } from '@server/base/errors'
import { readFirmHead } from '@server/base/settings/firm-identity'
import { readSetting, readTimeZone } from '@server/base/settings/read-settings'
import type { Language } from '@server/base/translate'
import { announce } from '@server/base/webhooks/announce'
import type { Content } from './content'
import { areNumbersConfirmed, nextNumber } from './numbers'

/** A document before it has a number. */
export interface Draft<Data = unknown> {
  kind: DocumentKind
  eventId?: number | null
  /** The trip, sub-hire or other record that it is about. */
  subjectId?: number | null
  /** Whose users may see it. */
  customerId?: number | null
  /** What it is about, such as the event's name. */
  title: string
  /** The name of the customer or supplier. */
  recipient: string
  /** Where it is mailed. Without it, to the customer's addresses. */
  email?: string | null
  /** All that its kind's maker needs, as plain JSON. */
  data: Data
  /** The names of the uploads that it shows. */
  pictures?: string[]
  hasXml?: boolean
  money?: Pick<Row<'documents'>, 'currency' | 'net_cents' | 'tax_cents' | 'due_on'>
  /** By field, why it cannot be issued yet. A preview is made all the same. */
  lacking?: Record<string, Message[]>
}

/** The firm's choice, else the language of whoever issues it. */
export async function documentLanguage({ db, actor }: Reader): Promise<Language> {
  return (await readSetting(db, 'documents.language', actor.language)) as Language
}

export async function contentOf(reader: Reader, { data, pictures = [] }: Draft): Promise<Content> {
  const [head, timeZone] = [await readFirmHead(reader.db), await readTimeZone(reader.db)]
  return { data, head, pictures, language: await documentLanguage(reader), timeZone }
}

/** After a restore a request comes again, while its document has come back from the archive. */
async function issuedBefore(
  tx: Tx,
  { kind, eventId, subjectId }: Draft,
): Promise<Row<'documents'> | undefined> {
  if (!tx.requestKey) return undefined
  const found = await tx.db
    .selectFrom('documents')
    .selectAll()
    .where('request_key', '=', tx.requestKey)
    .execute()
  return found.find(
    (row) =>
      row.kind === kind &&
      row.event_id === (eventId ?? null) &&
      // A trip that is sent again after a restore has another id.
      (kind === 'delivery_note' || row.subject_id === (subjectId ?? null)),
  )
}

/** Gives a draft the next number of its kind and year, and stores its data. Its files are made afterwards. */
export async function storeDocument(tx: Tx, draft: Draft): Promise<Row<'documents'>> {
  const { kind, title, recipient, lacking = {} } = draft
  const earlier = await issuedBefore(tx, draft)
  if (earlier) return earlier
  if (Object.keys(lacking).length > 0) throw new ApiError(422, { key: 'documents:lacking_data' }, lacking)
  if (KIND_FACTS[kind].isPriced && !(await areNumbersConfirmed(tx.db)))
    throw refuse('documents:numbers_unconfirmed')

  const numbered = await nextNumber(tx, kind)
  tx.touch('documents')
  const stored = await tx.db
    .insertInto('documents')
    .values({
      ...{ kind, title, recipient, ...numbered },
      ...draft.money,
      event_id: draft.eventId,
      subject_id: draft.subjectId,
      customer_id: draft.customerId,
      email: draft.email || null,
      search: recordKey(numbered.number, title, recipient),
      content: JSON.stringify(await contentOf(tx, draft)),
      has_xml: flag(draft.hasXml ?? false),
      request_key: tx.requestKey,
      user_id: tx.actor.userId,
      issued_at: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow()
  announce(tx, 'document.issued', { id: stored.id, kind, number: stored.number, event_id: stored.event_id })
  return stored
}

/** Notes beside a document that it does not count any more. The document itself stays as it is. */
export async function supersedeDocument(tx: Tx, id: number): Promise<void> {
  await tx.db
    .updateTable('documents')
    .set({ superseded_at: tx.now, is_filed: 0 })
    .where('id', '=', id)
    .where('superseded_at', 'is', null)
    .execute()
  tx.touch('documents')
}
