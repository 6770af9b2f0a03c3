// The file: gzipped lines of JSON. A header, then pages of rows, then their count. docs/server.md describes it.
import { createReadStream } from 'node:fs'
import { pipeline, Readable } from 'node:stream'
import { constants, createGunzip, createGzip } from 'node:zlib'
import { z } from 'zod'
import { SCHEMA_VERSION } from '@server/base/db/migrate'
import { refuse, type ApiError } from '@server/base/errors'

/** Raised only if the lines themselves change; a change of the tables raises `format`. */
export const FILE_VERSION = 1
const LONGEST_LINE_BYTES = 250_000_000
const NEWLINE = 10

const versions = z.object({ rampe_backup: z.int().positive(), format: z.int().positive() })
const header = versions.extend({
  program: z.string(),
  created_at: z.int().positive(),
  instance_id: z.string(),
  epoch: z.int(),
  revision: z.int(),
  last_ids: z.record(z.string(), z.int()),
})
export type Header = z.output<typeof header>

/** Bytes are in base64. */
export interface RowPage {
  table: string
  columns: string[]
  rows: unknown[][]
}

export const damaged = (): ApiError => refuse('backups:backup_damaged')

export function encodeBackup(first: Header, pages: AsyncIterable<RowPage>): Readable {
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify(first)}\n`
    let total = 0
    for await (const page of pages) {
      total += page.rows.length
      yield `${JSON.stringify(page)}\n`
    }
    yield `${JSON.stringify({ total_rows: total })}\n`
  }
  const gzip = createGzip({ level: constants.Z_BEST_SPEED })
  // An error also ends the returned stream, whose reader gets it.
  return pipeline(Readable.from(lines(), { highWaterMark: 1 }), gzip, () => {})
}

/** Node's own line reader would run ahead by a thousand lines, each perhaps a picture. */
async function* readLines(file: string): AsyncGenerator<unknown, void> {
  let parts: Buffer[] = []
  let length = 0
  for await (let chunk of pipeline(
    createReadStream(file),
    createGunzip(),
    () => {},
  ) as AsyncIterable<Buffer>) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield JSON.parse(Buffer.concat([...parts, chunk.subarray(0, end)]).toString())
      ;[parts, length, chunk] = [[], 0, chunk.subarray(end + 1)]
    }
    parts.push(chunk)
    length += chunk.length
    if (length > LONGEST_LINE_BYTES) throw damaged()
  }
}

const isUnreadable = (error: unknown): boolean =>
  error instanceof SyntaxError || String(Object(error).code).startsWith('Z_')

export async function readHeader(file: string): Promise<Header> {
  const lines = readLines(file)
  const first = await lines.next().catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'EISDIR') throw refuse('backups:no_such_file', { file })
    if (!isUnreadable(error)) throw error
  })
  await lines.return()
  const found = versions.safeParse(first?.value).data
  if (!found) throw refuse('backups:not_a_backup')
  if (found.rampe_backup > FILE_VERSION || found.format > SCHEMA_VERSION)
    throw refuse('backups:backup_too_new')
  const parsed = header.safeParse(first?.value).data
  if (!parsed) throw damaged()
  return parsed
}

/** Only when this has ended without an error is it known that the pages were whole: the checksum comes last. */
export async function* readPages(file: string): AsyncGenerator<RowPage> {
  let counted = 0
  let last: Partial<RowPage & { total_rows: number }> | undefined
  try {
    for await (const line of readLines(file)) {
      last = Object(line)
      if (!Array.isArray(last?.rows)) continue
      counted += last.rows.length
      yield last as RowPage
    }
  } catch (error) {
    throw isUnreadable(error) ? damaged() : error
  }
  if (last?.total_rows !== counted) throw damaged()
}

/** Reads the whole file, as far as its checksum. */
export async function checkBackup(file: string): Promise<Header> {
  const first = await readHeader(file)
  for (const pages = readPages(file); !(await pages.next()).done;);
  return first
}
