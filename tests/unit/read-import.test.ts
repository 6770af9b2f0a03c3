import { readFileSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { readImport } from '@server/features/imports/read-import'

const CLEAN = readFileSync('tests/fixtures/imports/stock-list.csv', 'utf8')
const GERMAN = `Inventarnummer;Bezeichnung;Kategorie;Länge;Gewicht (kg);EAN;Verkaufsartikel;Menge;Lagerplatz
00001;LED-Scheinwerfer Größe M;Licht;37,5;4,25;4006381333931;nein;24;R01
00002;Traverse 3 m, Alu;Rigging;300;17,5;;nein;12;München
00003;Bühnenpodest 2 × 1 m;Bühne;200;1.000,5;;Nein;6;R02
00004;"Monitor 24""";Video;55,4;6;;NEIN;3;R01
00005;Gaffer-Tape schwarz;Verbrauch;15;0,4;4012345678901;ja;1.200;R02
`

const read = (file, options = {}) =>
  readImport({ kind: 'articles', file: Buffer.from(file), mapping: {}, ...options })

async function articlesIn(file, options = {}) {
  const { drafts, problems } = await read(file, options)
  expect(problems).toEqual([])
  return JSON.parse(JSON.stringify(drafts, (key, value) => (key === 'row' ? undefined : value)))
}

describe('a list gives the same articles when it is saved', () => {
  test.each([
    ['by German Excel', iconv.encode(GERMAN.replaceAll('\n', '\r\n'), 'win1252')],
    ['with a byte order mark', `\ufeff${GERMAN}`],
    ['as UTF-16 with tabs', iconv.encode(GERMAN.replaceAll(';', '\t'), 'utf16-le', { addBOM: true })],
    ['as UTF-16 without a mark', iconv.encode(GERMAN, 'utf16-be')],
    ['with old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['with a sep line', `sep=;\n${GERMAN}`],
    ['under a title', `Inventur, Stand Mai\n;;;\n${GERMAN}`],
    ['with empty rows', `${CLEAN.replaceAll('\n', '\n\n')},,,,,,,,\n,,,,,,,,`],
    [
      'with capitals and stray spaces',
      GERMAN.replace(/.*/, (header) => header.toUpperCase()).replaceAll(';R', ' ; R'),
    ],
    [
      'with units in cells',
      GERMAN.replace('37,5', '375 mm').replace(';0,4;', ';400 g;').replace(';24;', ';24 Stk.;'),
    ],
    ['with decomposed umlauts', CLEAN.normalize('NFD')],
    ['with a grouped EAN', CLEAN.replace('4006381333931', '4 006381 333931')],
    ['with a rule under it', `${GERMAN}=====\n`],
    ['with full-width brackets', GERMAN.replace('(kg)', '（kg）')],
    ['with a row of totals', `${GERMAN}Summe;;;;1.028,65;;;1.245;\n`],
  ])('%s', async (_, file) => {
    expect(await articlesIn(file)).toEqual(await articlesIn(CLEAN))
  })

  test('as a workbook, behind a sheet of notes', async () => {
    const rows = GERMAN.trim()
      .split('\n')
      .map((line) => line.replace('"Monitor 24"""', 'Monitor 24"').split(';'))
    const data = rows.map((row, index) =>
      row.map((cell, at) =>
        index && cell && [3, 4, 5, 7].includes(at)
          ? Number(cell.replace('.', '').replace(',', '.'))
          : cell || null,
      ),
    )
    const file = await writeExcelFile([{ data: [['Hinweise']] }, { data }]).toBuffer()
    expect(await articlesIn(file)).toEqual(await articlesIn(CLEAN))
  })
})

test('the clean list keeps zeros and reads its numbers', async () => {
  const [lamp, , stage] = await articlesIn(CLEAN)
  expect(lamp).toMatchObject({
    values: { code: '00001', weight: 4.25, sellable: false },
    counts: [{ amount: 24, shelf: 'R01' }],
  })
  expect(stage.values.weight).toBe(1000.5)
})

test.each(['4.3.26', '2026-03-04 00:00:00', '4 Mar 2026', '4. März 2026', '46085'])(
  '%s is a day',
  async (day) => {
    const [{ pieces }] = await articlesIn(`Name;Einzelcode;Prüfdatum\nA;1;${day}`)
    expect(pieces[0].inspection.inspected_on).toBe('2026-03-04')
  },
)

test('a unit in the heading is converted', async () => {
  expect(await articlesIn('Name;Länge [mm];Gewicht in g\nKabel;1500;250')).toMatchObject([
    { values: { length: 150, weight: 0.25 } },
  ])
})

test.each([
  ['Name;EAN\nTape;4,01E+12', 'cell.rounded_code', 2, 'EAN'],
  ['Name;Gewicht\nA;2\nB;1.250', 'cell.ambiguous_number', 3, 'Gewicht'],
  ['Name;Menge\nA;2,5', 'cell.not_whole', 2, 'Menge'],
  ['Name;Menge\nA;-2', 'cell.negative', 2, 'Menge'],
  ['Name;Gewicht\nA;3 m', 'cell.unknown_unit', 2, 'Gewicht'],
  ['Name;Verkaufsartikel\nA;vielleicht', 'cell.not_yes_or_no', 2, 'Verkaufsartikel'],
  ['Code;Name\n1;A\n1;B', 'cell.contradicts', 3, 'Name'],
  ['name,weight\nA,1\nB,1,5', 'cell.too_many_cells', 3, undefined],
  ['name,weight\n"A,1\nB,2', 'file.open_quote', 2, undefined],
  ['Ding;Zahl\nA;1', 'needs_column.name', 1, undefined],
])('%j is refused as %s', async (file, key, row, column) => {
  const { problems } = await read(file)
  expect(problems.map((it) => [it.key, it.row, it.column])).toEqual([[`imports:${key}`, row, column]])
})

test('an ambiguous number follows the chosen decimal mark', async () => {
  const weightWith = async (decimalMark) =>
    (await articlesIn('Name;Gewicht\nB;1.250', { decimalMark }))[0].values.weight
  expect([await weightWith('comma'), await weightWith('point')]).toEqual([1250, 1.25])
})

test('unknown columns can be mapped by hand', async () => {
  const articles = await articlesIn('Ding;Zahl;Name\nLampe;3;Karl', {
    mapping: { 0: 'name', 1: 'amount', 2: null },
  })
  expect(articles).toMatchObject([{ values: { name: 'Lampe' }, counts: [{ amount: 3 }] }])
})

test('rows that share an article number are pieces under their inventory numbers', async () => {
  const articles = await articlesIn('Inventarnummer;Artikelnummer;Artikel\n001;L-1;Lampe\n002;L-1;Lampe')
  expect(articles).toMatchObject([
    { values: { code: 'L-1' }, pieces: [{ codes: ['001'] }, { codes: ['002'] }] },
  ])
})

test.each([
  ['too_many_rows', () => `name\n${'a\n'.repeat(100_001)}`],
  ['too_many_pieces', () => `name,piece_code,amount\n${'a,1,10000\n'.repeat(21)}`],
  [
    'unpacks_too_large',
    () =>
      zipSync({ 'xl/workbook.xml': strToU8(''), 'xl/a.xml': new Uint8Array(151 * 2 ** 20) }, { level: 1 }),
  ],
  ['not_a_table', () => '%PDF-1.7'],
  ['not_a_table', () => readFileSync('src/renderer/public/sounds/done.wav')],
  ['empty', () => ''],
])('a file is refused as %s', { timeout: 30_000 }, async (key, file) => {
  expect((await read(file())).problems).toMatchObject([{ key: `imports:file.${key}` }])
})
