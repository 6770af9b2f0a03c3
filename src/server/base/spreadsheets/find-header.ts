import { filledCells, type Row } from './table'

export const HEADER_SEARCH_ROWS = 30

/** How many of a row's cells are column names that we know. */
export type HeaderScore = (row: Row) => number

/** The header's position among the rows; what stands above it is a title. */
export function findHeader(rows: Row[], score: HeaderScore): number {
  const top = rows.slice(0, HEADER_SEARCH_ROWS)
  const scores = top.map(score)
  const best = Math.max(...scores)
  // One known word may as well be a title or a value.
  if (best >= 2) return scores.indexOf(best)
  const widest = Math.max(...top.map(filledCells))
  return top.findIndex((row) => filledCells(row) > widest / 2)
}

/** Of several readings of a file (its sheets, or one for each delimiter), the one that looks most like the list. */
export function pickBest<Reading extends { rows: Row[] }>(
  readings: Reading[],
  score: HeaderScore,
): Reading | undefined {
  const rated = readings.flatMap((reading) => {
    const header = reading.rows[findHeader(reading.rows, score)]
    return header ? [{ reading, known: score(header), width: filledCells(header) }] : []
  })
  return rated.sort((a, b) => b.known - a.known || b.width - a.width)[0]?.reading
}
