import { type Cell, type Row, rowOnSheet, type Table } from './table'

/** A sheet has no delimiters to shift a row, so a cell beyond its headings is a column without a name. */
function headingsOf({ header, rows }: Table): string[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), header.cells.length)
  return Array.from({ length: width }, (_, index) => String(header.cells[index] ?? ''))
}

/** One table of a workbook's sheets, whose columns may differ in their order and their names. */
export function joinTables(first: Table, others: Table[], meaningOf: (heading: string) => string): Table {
  const headings = headingsOf(first)
  const joined = { ...first, header: { ...first.header, cells: headings } }
  others.forEach((table, index) => {
    const own = headingsOf(table)
    const targets: (number | undefined)[] = own.map(() => undefined)
    for (const keyOf of [String, meaningOf]) {
      const keys = headings.map(keyOf)
      own.map(keyOf).forEach((key, column) => {
        const at = keys.findIndex((other, position) => other === key && !targets.includes(position))
        if (at >= 0) targets[column] ??= at
      })
    }
    const columns = own.map((heading, column) => targets[column] ?? headings.push(heading) - 1)
    const renumber = (row: Row): Row => ({ ...row, number: rowOnSheet(index + 1, row.number) })
    const rearrange = (row: Row): Row => {
      const moved = {
        ...renumber(row),
        cells: Array<Cell>(headings.length).fill(''),
        shown: {} as Record<number, string>,
      }
      columns.forEach((to, from) => {
        moved.cells[to] = row.cells[from] ?? ''
        if (row.shown?.[from]) moved.shown[to] = row.shown[from]
      })
      return moved
    }
    joined.rows = joined.rows.concat(table.rows.map(rearrange))
    joined.titles = joined.titles.concat(table.titles.map(renumber))
    joined.repeatedHeaders = joined.repeatedHeaders.concat(table.repeatedHeaders.map(renumber))
  })
  return joined
}
