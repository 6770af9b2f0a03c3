import { foldCode } from './code-text'
import { gtinIn } from './gtin'

// What the same keys type on each layout, position by position.
const US = 'yzYZ-_/?:;\'"[]{}\\|@#^&*()<>~=+`'
const GERMAN = 'zyZYß?-_ÖöäÄü+Ü*#\'"§&/()=;:°´`^'

function retype(text: string, from: string, to: string): string {
  let typed = ''
  for (const sign of text) typed += from.includes(sign) ? to[from.indexOf(sign)] : sign
  return typed
}

function readingsOf(text: string): string[] {
  const bare = text.replace(/^\][A-Za-z][\dA-Za-z]/, '')
  return [text, bare, gtinIn(bare) ?? '']
}

/**
 * The keys that a scanned text may stand for, best first: as it came, without an AIM prefix, as a GTIN,
 * and all three again as if the scanner were set to the other keyboard layout.
 */
export function codeCandidates(scanned: string): string[] {
  const text = scanned.trim()
  const typings = [text, retype(text, GERMAN, US), retype(text, US, GERMAN)]
  return [...new Set(typings.flatMap(readingsOf).map(foldCode))].filter((key) => key && !key.includes('\0'))
}

export function withSwappedYZ(key: string): string {
  return retype(key, 'YZ', 'ZY')
}
