/** Without Y and Z, which keyboard layouts swap, and I and O, which people misread. */
const CODE_ALPHABET = '0123456789ABCDEFGHJKLMNPQRSTUVWX'

export const BADGE_PREFIX = 'BDG'
export const BADGE_SECRET_LENGTH = 20

/** The form in which codes are compared: only ASCII letters lose their case. */
export function foldCode(code: string): string {
  return code.trim().replace(/[a-z]/g, (letter) => letter.toUpperCase())
}

export function generateCode(prefix: string, length = 7): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length))
  return prefix + Array.from(bytes, (byte) => CODE_ALPHABET.charAt(byte % CODE_ALPHABET.length)).join('')
}

export function isBadge(code: string): boolean {
  const key = foldCode(code)
  return key.startsWith(BADGE_PREFIX) && key.length === BADGE_PREFIX.length + BADGE_SECRET_LENGTH
}

/** Counts up the last number in `first`, keeping its width: 00009, 00010, 00011. Null if it has none. */
export function numberedCodes(first: string, count: number): string[] | null {
  const digits = [...first.matchAll(/\d+/g)].at(-1)
  if (!digits) return null
  const before = first.slice(0, digits.index)
  const after = first.slice(digits.index + digits[0].length)
  return Array.from({ length: count }, (_, step) => {
    const number = (BigInt(digits[0]) + BigInt(step)).toString().padStart(digits[0].length, '0')
    return before + number + after
  })
}
