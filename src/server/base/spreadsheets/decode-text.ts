import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

const ENCODINGS = ['utf-8', 'cp1252', 'utf-16', 'utf-16-le', 'utf-16-be']

/** The whole file is weighed, as its only umlaut may be in the last row. */
export function decodeText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 })
  return iconv.decode(bytes, encoding ?? 'utf-8')
}
