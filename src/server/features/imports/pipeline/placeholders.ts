/** `NA` and `NULL` only in capitals: Na and Null are names. */
const SIGNS = /^([-‐‑–—−_/?.]+|-\/-|[nN][/.] ?[aA]\.?|[kK]\. ?[aA]\.?|k ?A|NA|NULL|\\N|o\. ?A\.|n\. ?v\.)$/
const WORDS = /^\(?(ohne|keine?|keine angabe|nicht vorhanden|entfällt|unbekannt|none|null|unknown|empty)\)?$/i

/** A name may be any word. */
const NAMES = ['name', 'firstname', 'lastname', 'bundle']

/** Whether someone wrote this to say that the cell is empty. */
export function isPlaceholder(text: string, field: string): boolean {
  return SIGNS.test(text) || (!NAMES.includes(field) && WORDS.test(text))
}
