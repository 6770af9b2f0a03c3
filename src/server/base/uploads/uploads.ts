import { createHash } from 'node:crypto'
import type { Tx } from '../db/context'
import type { Db } from '../db/driver'
import { refuse } from '../errors'

/** SVG is only for Rampe's own drawings; `checkPicture` lets none in. */
const MEDIA_TYPES = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  svg: 'image/svg+xml',
}
export type PictureFormat = keyof typeof MEDIA_TYPES

/** Returns the upload's name. It comes from the content, so a picture is stored once and never changes. */
export async function storeUpload(tx: Tx, bytes: Uint8Array, format: PictureFormat): Promise<string> {
  const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.${format}`
  await tx.db
    .insertInto('uploads')
    .values({ name, bytes: Buffer.from(bytes), created_at: tx.now })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute()
  return name
}

export async function readUpload(
  db: Db,
  name: string,
): Promise<{ bytes: Uint8Array; mediaType: string } | undefined> {
  const upload = await db.selectFrom('uploads').select('bytes').where('name', '=', name).executeTakeFirst()
  return upload && { bytes: upload.bytes, mediaType: MEDIA_TYPES[name.split('.')[1] as PictureFormat] }
}

/** Uploads' bytes, by name. */
export type Pictures = Record<string, Uint8Array | undefined>

export async function readPictures(db: Db, names: string[]): Promise<Pictures> {
  const pictures: Pictures = {}
  for (const name of names) pictures[name] ??= (await readUpload(db, name))?.bytes
  return pictures
}

/** Refuses, at `field`, a name that no upload has. */
export async function requireUpload(db: Db, name: string | null | undefined, field: string): Promise<void> {
  if (!name) return
  const upload = await db.selectFrom('uploads').select('name').where('name', '=', name).executeTakeFirst()
  if (!upload) throw refuse('administration:unknown_upload', {}, field)
}
