import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import { IMPORT_LIMITS } from '@shared/imports/fields'
import { cleanText } from './clean-text'
import { type HeaderScore, HEADER_SEARCH_ROWS, pickBest } from './find-header'
import { type Cell, filledCells, ProblemError, type Row } from './table'

/** Small enough that one piece of packed input cannot unpack to much more than the cap. */
const PIECE_BYTES = 16_384
const MEGABYTE = 1024 * 1024

export async function readWorkbook(bytes: Buffer, score: HeaderScore): Promise<Row[]> {
  const { default: readSheets } = await import('read-excel-file/node')
  try {
    const parts = unpack(bytes)
    if (!parts['xl/workbook.xml']) throw new ProblemError({ key: 'imports:file.not_a_table' })
    for (const [name, part] of Object.entries(parts)) {
      if (name.startsWith('xl/worksheets/')) refuseHugeSheet(strFromU8(part))
    }
    // The reader gets only what was measured, not the archive with its own claims about sizes.
    const sheets = await readSheets(Buffer.from(zipSync(parts, { level: 0 })))
    const readings = sheets.map(({ data }) => ({
      rows: data.map((cells, index) => ({ number: index + 1, cells: cells.map(toCell) })).filter(filledCells),
    }))
    return pickBest(readings, score)?.rows ?? []
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError({ key: 'imports:file.broken_workbook' })
  }
}

function unpack(bytes: Buffer): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {}
  let total = 0
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return
    const chunks: Uint8Array[] = []
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error
      total += chunk.length
      if (total > IMPORT_LIMITS.unpackedBytes) {
        const values = { max: IMPORT_LIMITS.unpackedBytes / MEGABYTE }
        throw new ProblemError({ key: 'imports:file.unpacks_too_large', values })
      }
      chunks.push(chunk)
      if (isLast) parts[file.name] = Buffer.concat(chunks)
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length)
  }
  return parts
}

/** The reader fills the whole rectangle up to the last value, so one stray cell could take all memory. */
function refuseHugeSheet(xml: string): void {
  for (const [, letters = '', row] of xml.matchAll(/<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
    if (column > IMPORT_LIMITS.columns) {
      throw new ProblemError({ key: 'imports:file.too_many_columns', values: { max: IMPORT_LIMITS.columns } })
    }
    if (Number(row) > IMPORT_LIMITS.rows + HEADER_SEARCH_ROWS) {
      throw new ProblemError({ key: 'imports:file.too_many_rows', values: { max: IMPORT_LIMITS.rows } })
    }
  }
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number') return value
  if (value instanceof Date) return value.toISOString().slice(0, 10)
  return cleanText(String(value ?? '').replace(/(_x000D_|\r)+\n?/g, '\n'))
}
