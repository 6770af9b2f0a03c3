/** Folds case, accents and umlaut spelling: München, MUENCHEN and Munchen give one key. */
export function searchKey(...texts: (string | null | undefined)[]): string {
  return texts
    .filter(Boolean)
    .join(' ')
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/([aou])e+/g, '$1')
    .replace(/\s+/g, ' ')
    .trim()
}
