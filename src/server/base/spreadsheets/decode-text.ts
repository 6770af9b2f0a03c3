import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { ProblemError } from './table'

const SAMPLE_BYTES = 2_000

/** Reads UTF-8, UTF-16 and Windows-1252, and gives every line end as a line feed. */
export function decodeText(bytes: Buffer): string {
  const text = iconv.decode(bytes, encodingOf(bytes))
  if (text.slice(0, SAMPLE_BYTES).includes('\0') || text.startsWith('%PDF')) {
    throw new ProblemError({ key: 'imports:file.not_a_table' })
  }
  return text.replace(/\r*\n|\r/g, '\n').replaceAll('\x1a', '')
}

function encodingOf(bytes: Buffer): 'utf16-le' | 'utf16-be' | 'utf8' | 'win1252' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16-le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf16-be'
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  // Without a byte order mark, UTF-16 shows by the zero half of each Latin character.
  const zerosAt = (parity: number): number => sample.filter((byte, at) => !byte && at % 2 === parity).length
  if (zerosAt(1) > sample.length / 3) return 'utf16-le'
  if (zerosAt(0) > sample.length / 3) return 'utf16-be'
  if (isUtf8(bytes)) return 'utf8'
  refuseMixedEncodings(bytes)
  return 'win1252'
}

/** A UTF-8 file with rows pasted in from Windows would otherwise turn every "ü" into "Ã¼". */
function refuseMixedEncodings(bytes: Buffer): void {
  const lines = bytes.toString('latin1').split(/\r\n|\n|\r/)
  const isValid = (line: string): boolean => isUtf8(Buffer.from(line, 'latin1'))
  if (!lines.some((line) => /\xc3[\x80-\xbf]/.test(line) && isValid(line))) return
  throw new ProblemError({
    key: 'imports:file.mixed_encodings',
    row: lines.findIndex((line) => !isValid(line)) + 1,
  })
}
