// A workbook of one sheet, written as its rows come. The libraries for this hold every cell in memory, several times.
import { strToU8, Zip, ZipDeflate } from 'fflate'
import type { ExportCell } from '@shared/exports'
import { refuse } from '../errors'

/** What a sheet holds below its header. */
const MOST_ROWS = 1_048_575
const WIDEST_COLUMN = 60
const WIDTH_SAMPLE_ROWS = 200
const STYLE = { text: 1, header: 2 }

const HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`

const typeOf = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`
const relations = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(
      ([type, target], n) =>
        `<Relationship Id="rId${n + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`
const font = (more: string): string => `<font>${more}<sz val="11"/><name val="Calibri"/></font>`

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    ${typeOf('workbook.xml', 'sheet.main')}${typeOf('worksheets/sheet1.xml', 'worksheet')}${typeOf('styles.xml', 'styles')}</Types>`,
  '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews>
    <sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  // Format 49 is text: it keeps leading zeros, also when the cell is edited.
  'xl/styles.xml': `<styleSheet ${MAIN}><fonts count="2">${font('')}${font('<b/>')}</fonts>
    <fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
    <cellXfs count="3"><xf/><xf numFmtId="49" applyNumberFormat="1"/><xf fontId="1" applyFont="1"/></cellXfs></styleSheet>`,
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

/** XML cannot hold control characters, and Excel reads `_x0041_` as a letter unless its underscore is escaped. */
function escape(text: string): string {
  return text
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replace(/[&<>\ufffe\uffff]|(?![\t\n\r])\p{Cc}/gu, (sign) => ENTITIES[sign] ?? '')
}

function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
}

function rowXml(cells: ExportCell[], number: number, style: number): string {
  const xml = cells.map((cell, index) => {
    if (cell === null || cell === '') return ''
    const address = `r="${columnName(index)}${number}"`
    if (typeof cell === 'number') return `<c ${address}><v>${cell}</v></c>`
    const space = /^\s|\n|\s$/.test(cell) ? ' xml:space="preserve"' : ''
    return `<c ${address} s="${style}" t="inlineStr"><is><t${space}>${escape(cell)}</t></is></c>`
  })
  return `<row r="${number}">${xml.join('')}</row>`
}

function sheetStart(header: string[], rows: ExportCell[][]): string {
  const sample = [header, ...rows.slice(0, WIDTH_SAMPLE_ROWS)]
  const columns = header.map((_, index) => {
    const width = Math.min(
      WIDEST_COLUMN,
      3 + Math.max(...sample.map((row) => String(row[index] ?? '').length)),
    )
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`
  })
  return `${HEAD}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
    <cols>${columns.join('')}</cols><sheetData>${rowXml(header, 1, STYLE.header)}`
}

export async function* encodeWorkbook(
  header: string[],
  pages: AsyncIterable<ExportCell[][]> | Iterable<ExportCell[][]>,
): AsyncGenerator<Uint8Array> {
  const packed: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    packed.push(chunk)
  })
  const addPart = (name: string): ZipDeflate => {
    const part = new ZipDeflate(name, { level: 3 })
    zip.add(part)
    return part
  }
  for (const [name, xml] of Object.entries(FIXED_PARTS)) addPart(name).push(strToU8(HEAD + xml), true)

  const sheet = addPart('xl/worksheets/sheet1.xml')
  let count = 0
  for await (const rows of pages) {
    if (count + rows.length > MOST_ROWS) throw refuse('exports:too_many_rows', { max: MOST_ROWS })
    if (count === 0 && rows.length > 0) sheet.push(strToU8(sheetStart(header, rows)))
    sheet.push(strToU8(rows.map((row) => rowXml(row, ++count + 1, STYLE.text)).join('')))
    yield* packed.splice(0)
  }
  sheet.push(strToU8(`${count === 0 ? sheetStart(header, []) : ''}</sheetData></worksheet>`), true)
  zip.end()
  yield* packed
}
