/** What a spreadsheet program would run, or a guard before it. */
export const FORMULA_START = /^'*[=+\-@\t\r]/

/** Drops what spreadsheets and copying add to a cell without anyone seeing it. */
export function cleanText(raw: string): string {
  const text = raw
    .replace(/(?![\n\t])\p{Cc}|[\u200b\ufeff\u00ad]/gu, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .normalize('NFC')
  // `="0012"` keeps zeros in Excel, and an apostrophe keeps a formula from running; other programs' exports have both.
  const quoted = /^="([^"]*)"$/.exec(text)
  if (quoted) return (quoted[1] ?? '').trim()
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text
}
