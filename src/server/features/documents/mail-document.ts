import { z } from 'zod'
import type { DocumentMail } from '@shared/api/documents'
import { fileName } from '@shared/file-name'
import { KIND_FACTS } from '@shared/documents'
import { distinct } from '@shared/iterables'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { queueMail } from '@server/base/mail/queue-mail'
import type { Attachment } from '@server/base/mail/smtp'
import type { App } from '@server/base/runtime/app'
import { readBrandName, readFirmHead } from '@server/base/settings/firm-identity'
import { translate } from '@server/base/translate'
import { storedContent } from '@server/ledger/documents/content'
import { recordDocumentHistory } from '@server/ledger/events/history'
import { fileOf, readSignatures, signedFileOf, signedTitleOf, titleOf } from './document-files'

/** The customer's users; if it has none, the addresses in its contact text. */
export async function recipientsOf(db: Db, document: Row<'documents'>): Promise<string[]> {
  const { email, kind, customer_id, event_id } = document
  if (email || KIND_FACTS[kind].addressee !== 'customer') return distinct([email])
  const creator = db
    .selectFrom('events')
    .select('created_by_id')
    .where('id', '=', event_id ?? 0)
  const users = await db
    .selectFrom('users')
    .select('email')
    .where((eb) => eb.and({ role: 'user', is_locked: 0, is_verified: 1 }))
    .where('archived_at', 'is', null)
    .where((eb) =>
      customer_id
        ? eb('customer_id', '=', customer_id)
        : eb('id', 'in', creator).and('customer_id', 'is', null),
    )
    .execute()
  if (users.length > 0) return distinct(users.map((user) => user.email))
  const customer = await db
    .selectFrom('customers')
    .select('contact')
    .where('id', '=', customer_id ?? 0)
    .executeTakeFirst()
  const words = customer?.contact.split(/[\s<>(),;:"]+/) ?? []
  return distinct(words.map((word) => z.email().safeParse(word.replace(/\.$/, '')).data))
}

/** Answers to whom it goes: nobody, without a mail server. */
export async function queueDocument(
  tx: Tx,
  document: Row<'documents'>,
  to: string[],
  text?: string,
  subject?: string,
): Promise<string[]> {
  const { language } = storedContent(document)
  const t = (key: string): string =>
    translate(language, key, { document: titleOf(document), title: document.title })
  const paragraphs = text ? [text] : [t('events:mail.greeting'), t('documents:mail.text')]
  // The firm signs, as on the paper: its customer may never have heard of Rampe.
  const signature = (await readFirmHead(tx.db)).firm || (await readBrandName(tx.db))
  const mail = {
    subject: subject ?? t('documents:mail.subject'),
    text: [...paragraphs, signature].join('\n\n'),
    documentId: document.id,
  }
  const queued: string[] = []
  for (const address of distinct(to)) if (await queueMail(tx, { ...mail, to: address })) queued.push(address)
  if (queued.length === 0) return queued
  await tx.db.updateTable('documents').set({ mailed_at: tx.now }).where('id', '=', document.id).execute()
  await recordDocumentHistory(tx, document, 'document_mailed', { recipients: queued.join(', ') })
  tx.touch('documents')
  return queued
}

export async function mailDocument(
  tx: Tx,
  document: Row<'documents'>,
  mail: DocumentMail,
  subject?: string,
): Promise<string[]> {
  const to = mail.to ?? (await recipientsOf(tx.db, document))
  if (to.length === 0) throw refuse('documents:no_recipient', {}, 'to')
  const queued = await queueDocument(tx, document, to, mail.text, subject)
  if (queued.length === 0) throw refuse('documents:no_mail_server')
  return queued
}

/** Once a note is signed, the signed copy goes in its place. */
export async function attachmentsOf(app: App, id: number): Promise<Attachment[]> {
  const document = await app.db
    .selectFrom('documents')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow()
  const signature = (await readSignatures(app.db, id)).at(-1)
  if (signature) {
    const content = Buffer.from(await signedFileOf(app, document, signature))
    return [{ filename: fileName(signedTitleOf(document), 'pdf'), content }]
  }
  const attachments: Attachment[] = []
  for (const name of document.has_xml ? ['pdf', 'xml'] : ['pdf'])
    attachments.push({
      filename: fileName(titleOf(document), name),
      content: Buffer.from(await fileOf(app, document, name)),
    })
  return attachments
}
