// Issued documents as plain files in the data folder: `<number>_<id>.json` with what was stored, and its files beside it.
import { readdir, readFile } from 'node:fs/promises'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { Readable } from 'node:stream'
import { fileName } from '@shared/file-name'
import { groupBy } from '@shared/iterables'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { PARTIAL_MARK, saveWhole } from '@server/base/files/save-whole'

const ARCHIVED = /^[^.]*_(\d+)\.(.+)$/

/** A restore may bring another firm into this data folder, whose documents must not mix with these. */
async function archiveFolder(db: Db, dataDir: string): Promise<string> {
  const { instance_id } = await db.selectFrom('instance').select('instance_id').executeTakeFirstOrThrow()
  return path.join(dataDir, 'documents', path.parse(fileName(instance_id, 'folder')).name)
}

export async function archiveDocument(db: Db, dataDir: string, id: number): Promise<void> {
  const document = await db.selectFrom('documents').selectAll().where('id', '=', id).executeTakeFirstOrThrow()
  const stem = path.join(
    await archiveFolder(db, dataDir),
    `${path.parse(fileName(document.number, 'pdf')).name}_${id}`,
  )
  const save = (name: string, bytes: Uint8Array): Promise<void> =>
    saveWhole(`${stem}.${name}`, Readable.from([bytes]))
  const signatures = await db.selectFrom('signatures').selectAll().where('document_id', '=', id).execute()
  await save('json', Buffer.from(JSON.stringify({ document, signatures })))
  for (const { name, bytes } of await db
    .selectFrom('document_files')
    .selectAll()
    .where('document_id', '=', id)
    .execute())
    if (!existsSync(`${stem}.${name}`)) await save(name, bytes)
}

interface ArchivedFile {
  id: number
  name: string
  file: string
}

async function listArchive(db: Db, dataDir: string): Promise<Map<number, ArchivedFile[]>> {
  const folder = await archiveFolder(db, dataDir)
  const names = existsSync(folder) ? await readdir(folder) : []
  const files = names.flatMap((entry) => {
    const [, id, name] = ARCHIVED.exec(entry) ?? []
    return name && !name.endsWith(PARTIAL_MARK)
      ? [{ id: Number(id), name, file: path.join(folder, entry) }]
      : []
  })
  return groupBy(files, (file) => file.id)
}

/** Before a restore: also what the background has not come to yet, or another process has archived elsewhere. */
export async function completeArchive(db: Db, dataDir: string): Promise<void> {
  const archived = await listArchive(db, dataDir)
  for (const { id, is_filed } of await db.selectFrom('documents').select(['id', 'is_filed']).execute())
    if (!is_filed || !archived.has(id)) await archiveDocument(db, dataDir, id)
}

async function readBack(db: Db, id: number, record: string, files: ArchivedFile[]): Promise<void> {
  const { document, signatures } = JSON.parse(await readFile(record, 'utf8')) as {
    document: Row<'documents'>
    signatures: Row<'signatures'>[]
  }
  await db
    .insertInto('documents')
    .values({ ...document, is_filed: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  // Its number may have been given again while this archive was away.
  if (!(await db.selectFrom('documents').select('id').where('id', '=', id).executeTakeFirst())) return
  for (const signature of signatures)
    await db
      .insertInto('signatures')
      .values(signature)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  for (const { name, file } of files)
    await db
      .insertInto('document_files')
      .values({ document_id: id, name, bytes: await readFile(file) })
      .execute()
}

/** After a restore: brings back the documents and files that the backup lacks. */
export async function readArchiveBack(db: Db, dataDir: string): Promise<void> {
  const known = new Set((await db.selectFrom('documents').select('id').execute()).map(({ id }) => id))
  const stored = await db.selectFrom('document_files').select(['document_id', 'name']).execute()
  const storedOf = groupBy(stored, (file) => file.document_id)
  for (const [id, files] of await listArchive(db, dataDir)) {
    const record = files.find(({ name }) => name === 'json')
    const lacking = files.filter(
      (file) => file !== record && !storedOf.get(id)?.some(({ name }) => name === file.name),
    )
    if (!record || (known.has(id) && lacking.length === 0)) continue
    // A restore is the way out of trouble, so one spoilt file must not stop it.
    await readBack(db, id, record.file, lacking).catch((error: unknown) => {
      if (!(error instanceof SyntaxError)) throw error
      console.error(`${record.file} is damaged, and was not read back.`)
    })
  }
}
