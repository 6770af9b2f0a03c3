import type { Row } from '@server/base/spreadsheets/table'
import { readingsOf } from './numbers'

/** No article is called so. */
const SURELY =
  /^(gesamt(ergebnis|bestand|menge|anzahl)?|(grand |sub)?totals?|sum):?$|(^|\s)((gesamt|zwischen|end)?summe|insgesamt|subtotal|übertrag)(:|\s|$)/i
/** "Total Station" is an instrument, so such a row must also add up. */
const PERHAPS = /(^|\s)(gesamt\p{L}*|ergebnis|totals?|sum)(:|\s|$)/iu

/** The rows that sum up the list or a part of it. */
export function findTotals(rows: Row[], amountColumn: number | undefined): Set<Row> {
  const totals = new Set<Row>()
  const [part, whole] = [
    { amount: 0, rows: 0 },
    { amount: 0, rows: 0 },
  ]
  for (const row of rows) {
    const words = row.cells.filter((cell) => typeof cell === 'string' && /^\p{L}/u.test(cell)).map(String)
    const { point, comma } = readingsOf(row.cells[amountColumn ?? -1] ?? '')
    const amount = [comma, point].filter(Number.isInteger).sort((a = 0, b = 0) => b - a)[0] ?? 0
    const addsUp = (least: number): boolean =>
      amount > 0 && [part, whole].some((sum) => sum.amount === amount && sum.rows >= least)
    const isTotal = words.some((word) =>
      SURELY.test(word)
        ? words.length === 1 || addsUp(1)
        : PERHAPS.test(word) && words.length === 1 && addsUp(2),
    )
    if (isTotal) {
      totals.add(row)
      Object.assign(part, { amount: 0, rows: 0 })
      continue
    }
    for (const sum of [part, whole]) Object.assign(sum, { amount: sum.amount + amount, rows: sum.rows + 1 })
  }
  return totals
}
