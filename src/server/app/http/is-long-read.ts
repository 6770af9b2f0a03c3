import type { Route } from '@shared/api/route'

const LONG_WITHOUT_QUERY =
  /^GET (overview|calendar\/|stocktakes\/\{id\}|.*\/(cart|lines|billing|totals|settlement|packing-list|supply)$|.*papers\/)/
/** A desk waits for the first two, the next three are jobs of their own, and the last two may have to store a file. */
const NOT_LONG = [
  'GET codes',
  'GET stocktakes/counts',
  'GET exports/articles',
  'GET exports/invoices',
  'GET reports',
  'GET events/{id}/papers/delivery-note',
  'GET trips/{id}/papers/delivery-note',
]

/** Whether its time grows with the firm, as that of every list does. Its handler gets neither `http` nor `write`. */
export function isLongRead(key: string, { query }: Route): boolean {
  return (
    key.startsWith('GET ') && !NOT_LONG.includes(key) && (query !== undefined || LONG_WITHOUT_QUERY.test(key))
  )
}
