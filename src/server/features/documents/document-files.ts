// A document's files are made after the write that issued it: when they are first asked for, or else in the background.
import { SYSTEM } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import type { App } from '@server/base/runtime/app'
import { translate } from '@server/base/translate'
import { readPictures } from '@server/base/uploads/uploads'
import { storedContent, type Content } from '@server/ledger/documents/content'
import type { DocumentFiles, DocumentOrder } from './draw-document'

export async function makeFiles(
  app: App,
  order: Omit<DocumentOrder, 'pictures'> & Content,
): Promise<DocumentFiles> {
  const pictures = await readPictures(app.db, [order.head.logo, ...order.pictures])
  return app.runJob('documentFiles', { ...order, pictures })
}

async function storedFile(db: Db, document_id: number, name: string): Promise<Uint8Array | undefined> {
  const file = await db
    .selectFrom('document_files')
    .select('bytes')
    .where((eb) => eb.and({ document_id, name }))
    .executeTakeFirst()
  return file?.bytes
}

/** If two make them at once, the first to store them has made the document. */
async function storeFiles(
  app: App,
  { id, kind, number, issued_at, content }: Row<'documents'>,
  signature?: Row<'signatures'>,
): Promise<void> {
  const made = await makeFiles(app, {
    signature,
    kind,
    number,
    issuedAt: issued_at,
    ...storedContent({ content }),
  })
  const files = signature ? { [signedName(signature)]: made.pdf } : made
  await app.write(SYSTEM, async ({ db }) => {
    for (const [name, bytes] of Object.entries(files))
      if (bytes)
        await db
          .insertInto('document_files')
          .values({ document_id: id, name, bytes: Buffer.from(bytes) })
          .onConflict((conflict) => conflict.doNothing())
          .execute()
  })
}

const inTheMaking = new WeakMap<App, Map<number, Promise<void>>>()

/** A download, a mail and the archive all ask right after the issue, and an e-invoice takes seconds. */
function storeFilesOnce(app: App, document: Row<'documents'>): Promise<void> {
  const running = inTheMaking.get(app) ?? new Map<number, Promise<void>>()
  const making =
    running.get(document.id) ?? storeFiles(app, document).finally(() => running.delete(document.id))
  inTheMaking.set(app, running.set(document.id, making))
  return making
}

export async function fileOf(app: App, document: Row<'documents'>, name: string): Promise<Uint8Array> {
  const stored = await storedFile(app.db, document.id, name)
  if (stored) return stored
  await storeFilesOnce(app, document)
  const made = await storedFile(app.db, document.id, name)
  if (!made) throw new Error(`The maker of ${document.number} made no ${name}.`)
  return made
}

const signedName = ({ id }: Row<'signatures'>): string => `signed-${id}.pdf`

export async function signedFileOf(
  app: App,
  document: Row<'documents'>,
  signature: Row<'signatures'>,
): Promise<Uint8Array> {
  const name = signedName(signature)
  if (!(await storedFile(app.db, document.id, name))) await storeFiles(app, document, signature)
  return fileOf(app, document, name)
}

export function signedTitleOf(document: Row<'documents'>): string {
  return `${titleOf(document)} ${translate(storedContent(document).language, 'papers:signed.file')}`
}

export function readSignatures(db: Db, documentId: number): Promise<Row<'signatures'>[]> {
  return db.selectFrom('signatures').selectAll().where('document_id', '=', documentId).orderBy('id').execute()
}

/** Such as "Lieferschein LS-2027-0001", in the document's own language. */
export function titleOf({ kind, number, content }: Row<'documents'>): string {
  return `${translate(storedContent({ content }).language, `documents:kind.${kind}`)} ${number}`
}
