/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  '⌀': 'o',
  '×': 'x',
}

/** Folds case, accents and umlaut spelling: München, MUENCHEN and Munchen give one key. */
export function searchKey(...texts: (string | null | undefined)[]): string {
  return texts
    .filter(Boolean)
    .join(' ')
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/([aou])e+/g, '$1')
    .replace(/\s+/g, ' ')
    .trim()
}

/** With its decimals, if a comma or a following unit shows that they are such. */
const NUMBER = /0*(\d+)(,\d+|\.\d+(?= ?[a-z]))?/g
const END_OF_NAME = 1
const LONGEST_NUMBER = 29

/**
 * What a record's `search` column holds. It begins with the first text in a form that sorts as people count,
 * 2 m before 10 m: each number follows a control character that tells its length.
 */
export function recordKey(...texts: (string | null | undefined)[]): string {
  const [first, ...others] = texts.filter(Boolean)
  const name = searchKey(first)
  const sortable = name.replace(NUMBER, (_, whole: string, decimals = '') => {
    return String.fromCharCode(END_OF_NAME + Math.min(whole.length, LONGEST_NUMBER)) + whole + decimals
  })
  const rest = searchKey(sortable === name ? null : first, ...others)
  return rest ? sortable + String.fromCharCode(END_OF_NAME) + rest : sortable
}
