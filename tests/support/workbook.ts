// Workbooks as a spreadsheet program saves them, with formats, formulas and errors.
import { utils, write } from '@e965/xlsx'

/** A cell is a value, or an object such as `{ t: 'n', v: 4711, z: '000000' }`. `extra` holds a sheet's merges and such. */
export function workbook(sheets: Record<string, unknown[][]>, extra: object = {}): Buffer {
  const book = utils.book_new()
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, Object.assign(utils.aoa_to_sheet(rows), extra), name)
  return write(book, { type: 'buffer', bookType: 'xlsx' })
}
