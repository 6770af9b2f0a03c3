// GS1 codes: a row of numbered fields, or a web address that holds them (Digital Link).

const SEPARATOR = '\u001d'
/** By a field's first two digits, its length with its number. Every other field runs up to a separator. */
const FIXED_LENGTHS: [prefix: RegExp, length: number][] = [
  [/^00/, 20],
  [/^0[1-3]/, 16],
  [/^04/, 18],
  [/^1[1-9]/, 8],
  [/^20/, 4],
  [/^3[1-6]/, 10],
  [/^41/, 16],
]
const DIGITAL_LINK = /^https?:\/\/[^?#]*?\/(?:01|gtin)\/(\d{8,14})(?:[/?#]|$)/i
/** As it is printed under the bars. */
const IN_BRACKETS = /^(?:\(\d{2,4}\)[^(]*)*?\(01\)(\d{14})/

function inRun(run: string): string | undefined {
  let rest = run
  for (;;) {
    const length = FIXED_LENGTHS.find(([prefix]) => prefix.test(rest))?.[1]
    const field = rest.slice(0, length)
    if (field.length !== length || !/^\d+$/.test(field)) return undefined
    if (field.startsWith('01')) return field.slice(2)
    rest = rest.slice(length)
  }
}

/** The digits of field 01. They are not checked. */
export function gtinField(text: string): string | undefined {
  const written = (DIGITAL_LINK.exec(text) ?? IN_BRACKETS.exec(text))?.[1]
  return written ?? (/^\d\d/.test(text) ? text.split(SEPARATOR).map(inRun).find(Boolean) : undefined)
}
