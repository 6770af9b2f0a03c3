import { randomBytes } from 'node:crypto'
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'

export const PARTIAL_MARK = '.partial'

export function partialName(file: string): string {
  return `${file}.${randomBytes(4).toString('hex')}${PARTIAL_MARK}`
}

/** Windows cannot open a folder, and needs no such step. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(folder, 'r')
  await handle.sync().finally(() => handle.close())
}

/** The file gets its name only once all of it is on the disk. Until then, one of that name stays as it is. */
export async function saveWhole(file: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 })
  const partial = partialName(file)
  try {
    // A backup holds password hashes, and a document is not for every user of the machine.
    const handle = await open(partial, 'wx', 0o600)
    await writeFile(handle, bytes)
      .then(() => handle.sync())
      .finally(() => handle.close())
    await rename(partial, file)
    await syncFolder(path.dirname(file))
  } finally {
    await rm(partial, { force: true })
  }
}
