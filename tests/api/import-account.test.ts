// The preview accounts for the file: nothing in it is dropped, merged or guessed without a word.
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { SYSTEM } from '../../src/server/base/db/context'
import { planArticles } from '../../src/server/features/imports/articles/plan-articles'
import { reportOrRefuse } from '../../src/server/features/imports/import-report'
import { type Draft, readImport } from '../../src/server/features/imports/read-import'
import { expect, test } from '../support/firm'
import { exported, importing, list, refusalOf, search, stock } from '../support/importing'
import { workbook } from '../support/workbook'

const said = (report) => report.notices.map((notice) => `${notice.row ?? ''} ${notice.msg}`).join('\n')
const total = async (firm) => (await list(firm, 'articles')).reduce((sum, it) => sum + it.stock.total, 0)
const withGeneratedCodes = async (firm) =>
  (await stock(firm)).map((line) => line.replace(/ P\w{7} /, ' * ')).sort()

test('"-" and its kin mean empty, in every column', async ({ firm }) => {
  const report = await importing(
    firm,
    'Artikelnummer;Bezeichnung;Gruppe;Menge;Lagerplatz;Seriennummer\nC-3;Kabel;-;40;B-01;-\nC-3;Kabel;-;20;B-02;k. A.\nT-1;Stativ;n/a;7;–;ohne\nT-1;Stativ;;2;B-02;ohne\nF-1;Fluid;;0;B-01;-',
  )
  expect(report.account.pieces).toEqual({ in_file: 69, added: 69, present: 0, left_out: 0 })
  expect(await stock(firm)).toEqual(['Kabel 20 B-02', 'Kabel 40 B-01', 'Stativ 2 B-02', 'Stativ 7 Lager'])
  expect(await list(firm, 'articlegroups')).toEqual([])
  expect(said(report)).toContain('gilt in 5 Zellen als leer')
})

test.for([
  [
    'several serials in a cell',
    'Name;Menge;Seriennummer\nFunk;3;"S1, S2\nS3"',
    ['Funk 1 * Lager', 'Funk 1 * Lager', 'Funk 1 * Lager'],
    '',
  ],
  [
    'fewer serials than pieces',
    'Name;Menge;Seriennummer\nFunk;5;S1\nFunk;3;S2',
    ['Funk 1 * Lager', 'Funk 1 * Lager', 'Funk 6 Lager'],
    'keine Seriennummer',
  ],
  ['a serial with the amount 0', 'Name;Menge;Seriennummer\nFunk;0;S1', [], 'Die Menge ist 0'],
  [
    'a remark in place of serials',
    'Name;Einzelcode;Serial\nFunk;1;s. Karton\nFunk;2;s. Karton\nFunk;3;s. Karton',
    ['Funk 1 1 Lager', 'Funk 1 2 Lager', 'Funk 1 3 Lager'],
    'nicht als Seriennummer',
  ],
  [
    'one serial twice',
    'Name;Einzelcode;Serial\nFunk;1;S1\nFunk;2;S1',
    ['Funk 1 1 Lager'],
    '3 „S1“ steht auch in Zeile 2',
  ],
  [
    'totals',
    'Name;Menge\nKabel;5\nStativ;3\nSumme Licht;8\nPult;1\nBox;2\nTon gesamt;3\nTotal Station;1\nInsgesamt;12',
    ['Box 2 Lager', 'Kabel 5 Lager', 'Pult 1 Lager', 'Stativ 3 Lager', 'Total Station 1 Lager'],
    '7 Diese Summenzeile',
  ],
  [
    'no amounts',
    'Inventarnummer;Bezeichnung;Standort\nN-7;Sender;Regal 4\nN-8;Sender;Regal 4',
    ['Sender 1 N-7 Regal 4', 'Sender 1 N-8 Regal 4'],
    'Jede Zeile gilt als ein Stück',
  ],
  ['places without amounts', 'Artikelnummer;Name;Regal\n1;Kabel;R1', [], 'Keine Spalte nennt eine Menge'],
  [
    'makers and models',
    'Hersteller;Modell;Bezeichnung;Anzahl\nAcme;D7;Mikrofon;3\nBolt;K2;Mikrofon;1',
    ['Acme D7 Mikrofon 3 Lager', 'Bolt K2 Mikrofon 1 Lager'],
    '',
  ],
  [
    'one name twice',
    'Name;Menge\nKabel;3\nkabel;1',
    ['Kabel 4 Lager'],
    '3 Die Zeile gilt als derselbe Artikel wie Zeile 2',
  ],
  [
    'AdamRMS by its field names',
    'assetTypes_name,assetTypes_mass,assets_tag\nSpot,3.5,A-0007',
    ['Spot 1 A-0007 Lager'],
    '',
  ],
  ['Homebox', 'HB.name,HB.quantity,HB.location\nLeiter,2,Garage', ['Leiter 2 Garage'], ''],
])('a list with %s is stored as it is meant, once', async ([, file, expected, notice], { firm }) => {
  expect(said(await importing(firm, file))).toContain(notice)
  expect(await importing(firm, file)).toMatchObject({ created: 0, updated: 0 })
  expect(await withGeneratedCodes(firm)).toEqual(expected)
})

test('an article that is known without its maker is not added again with it', async ({ firm }) => {
  await importing(firm, 'Bezeichnung;Anzahl\nMikrofon;3')
  expect(await importing(firm, 'Hersteller;Bezeichnung;Anzahl\nAcme;Mikrofon;3')).toMatchObject({
    unchanged: 1,
  })
})

test("all of Shelf's labels find the piece, and what is not bookable is hidden", async ({ firm }) => {
  await importing(
    firm,
    'title,type,bookable,barcode_Code39,barcode_DataMatrix,barcode_ExternalQR\nTablet,INDIVIDUAL,no,T39,T-DM,T-QR',
  )
  for (const code of ['T39', 'T-DM', 'T-QR'])
    expect((await search(firm, code)).article_entity.code.code).toBe('T39')
  expect(await list(firm, 'articles')).toMatchObject([{ hidden: true }])
})

test('a known serial under a new label is the same device', async ({ firm }) => {
  await importing(firm, 'Asset Tag,Model Name,Serial\nOLD-9,Kamera,X-100')
  const report = await importing(firm, 'Asset Tag,Model Name,Serial\nNEW-9,Kamera,X-100')
  expect(said(report)).toContain('gibt es schon als OLD-9')
  expect(await stock(firm)).toEqual(['Kamera 1 OLD-9 Lager'])
  expect(said(await importing(firm, 'Name,Serial\nCamcorder,X-100', 'dry_run=1'))).toContain('„Kamera“')
})

test('a workbook gives codes, units and errors as Excel shows them', async ({ firm }) => {
  const rows = [
    ['Code', 'Name', 'Menge', 'Gewicht', 'Regal'],
    [{ t: 'n', v: 4711, z: '000000' }, 'Spot', 2, { t: 'n', v: 250, z: '0 "g"' }, 'R1'],
    [{ t: 'n', v: 4712, z: '#,##0.00' }, 'Fluter', 1],
  ]
  const file = workbook({ Liste: rows }, { '!merges': [{ s: { r: 1, c: 4 }, e: { r: 2, c: 4 } }] })
  await importing(firm, file)
  expect(await list(firm, 'articles')).toMatchObject([{ code: '4712' }, { code: '004711', weight: 0.25 }])
  expect(await stock(firm)).toEqual(['Fluter 1 R1', 'Spot 2 R1'])

  const broken = workbook({
    Liste: [
      ['Name', 'Menge'],
      ['A', { t: 'e', v: 0x17 }],
      ['B', { t: 'n', f: 'B2*2' }],
    ],
  })
  expect((await refusalOf(firm, broken)).errors).toMatchObject([
    { row: 2, column: 'Menge', msg: expect.stringContaining('#REF!') },
    { row: 3, column: 'Menge', msg: expect.stringContaining('ohne Ergebnis') },
  ])
})

test('sheets are named, and can be chosen or combined', async ({ firm }) => {
  const file = workbook({
    Licht: [
      ['Bezeichnung', 'Menge'],
      ['Spot', 6],
      ['Fluter', 3],
    ],
    Ton: [
      ['Anzahl', 'Artikel'],
      [4, 'Mikro'],
      [4, 'Summe'],
    ],
  })
  const first = await importing(firm, file, 'dry_run=1')
  expect(first).toMatchObject({
    pieces: 9,
    sheets: [
      { name: 'Licht', is_read: true },
      { name: 'Ton', rows: 2, is_read: false },
    ],
  })
  expect(said(first)).toContain('„Ton“ mit 2 Zeilen wird nicht gelesen')
  expect(await importing(firm, file, 'dry_run=1&sheets=1')).toMatchObject({ pieces: 4 })
  expect(await importing(firm, file, 'sheets=0,1')).toMatchObject({
    pieces: 13,
    notices: [{ sheet: 'Ton', row: 3 }],
  })
})

test('a chart sheet, and stray cells and links far out on another sheet, do no harm', async ({ firm }) => {
  const parts = unzipSync(
    workbook({
      Liste: [
        ['Name', 'Menge'],
        ['Spot', 6],
      ],
      Diagramm: [],
      Rest: [['x']],
    }),
  )
  const edit = (name, from, to) => (parts[name] = strToU8(strFromU8(parts[name]).replace(from, to)))
  edit(
    'xl/_rels/workbook.xml.rels',
    'worksheet" Target="worksheets/sheet2',
    'chartsheet" Target="chartsheets/sheet2',
  )
  delete parts['xl/worksheets/sheet2.xml']
  parts['xl/chartsheets/sheet2.xml'] = strToU8('<chartsheet><sheetViews/></chartsheet>')
  const far = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData>'
  edit(
    'xl/worksheets/sheet3.xml',
    '</sheetData>',
    `${far}<hyperlinks><hyperlink ref="A1:XFD1000000" location="A1"/></hyperlinks>`,
  )
  expect(await importing(firm, zipSync(parts))).toMatchObject({ pieces: 6 })
})

test('stock that may be there under another warehouse is warned of', async ({ firm }) => {
  const file = 'Name;Menge\nKabel;8'
  await importing(firm, file)
  const saved = await exported(firm, 'articles')
  const [{ id }] = await list(firm, 'warehouses')
  await firm.call(`PUT warehouses/${id}`, { name: 'Halle' })
  expect((await importing(firm, saved, 'dry_run=1')).warnings).toEqual([expect.stringContaining('umbenannt')])
  const other = await firm.call('POST warehouses', { name: 'Süd' })
  expect((await importing(firm, file, `dry_run=1&warehouse_id=${other.id}`)).warnings).toEqual([
    expect.stringContaining('8 Stück'),
  ])
  expect((await importing(firm, 'Name;Menge\nKabel;9', `dry_run=1&warehouse_id=${id}`)).warnings).toEqual([])
})

test('an archived article is left out, not added again', async ({ firm }) => {
  await importing(firm, 'Name;Menge\nKabel;8')
  await firm.call(`DELETE articles/${(await list(firm, 'articles'))[0].id}`)
  const report = await importing(firm, 'Name;Menge\nKabel;8')
  expect(report).toMatchObject({ created: 0, account: { pieces: { in_file: 8, left_out: 8 } } })
  expect(said(report)).toContain('archiviert')
})

test('a repeat under the same key gets the report of the one import', async ({ firm }) => {
  const send = () =>
    firm.call('POST imports/articles', Buffer.from('Name;Menge\nKabel;8'), { 'idempotency-key': 'click' })
  expect(await Promise.all([send(), send()])).toMatchObject([{ created: 1 }, { created: 1 }])
  expect(await total(firm)).toBe(8)
})

test.for(['csv', 'xlsx'])(
  'customers, users and bundles exported as %s import without a change',
  async (format, { firm }) => {
    const customer = await firm.call('POST customers', {
      name: 'Oper, Süd',
      address: 'Weg 1\n01067 Dresden',
      contact: '+49 351 1234\nJo Na\njo@example.org',
      event_types: ['Gala', 'Rock, Pop'],
    })
    await firm.as('user', { customer_id: customer.id, firstname: 'Na', lastname: '' })
    await firm.call(`DELETE customers/${(await firm.call('POST customers', { name: 'Alt' })).id}`)
    await importing(firm, 'Code;Name\n007;Spot\n008;Stativ')
    await importing(firm, 'Bundle;Artikel;Menge\nLichtset;Spot;4\n;Stativ;2', '', 'bundles')
    for (const [kind, unchanged] of Object.entries({ customers: 1, users: 2, bundles: 1 })) {
      const report = await importing(firm, await exported(firm, `${kind}?format=${format}`), '', kind)
      expect(report).toMatchObject({ created: 0, updated: 0, unchanged, notices: [] })
    }
    expect(
      await importing(firm, await exported(firm, 'customers?archived=1'), '', 'customers'),
    ).toMatchObject({ created: 0 })
  },
)

test("a customer list with fewer columns erases nothing, nor does the release's export", async ({ firm }) => {
  const customers = (file) => importing(firm, file, '', 'customers')
  await customers('Company name;Ansprechpartner;E-Mail;Phone number\nOper;Jo Berg;jo@example.org;0351 1234')
  expect(await customers('Name;Details;Ansprechperson\nOper;;Jo Berg')).toMatchObject({ unchanged: 1 })
  await customers('Firma;Telefon\nOper;0351 9999')
  expect(await list(firm, 'customers')).toMatchObject([{ contact: 'Jo Berg\njo@example.org\n0351 9999' }])
  const [{ email }] = await list(firm, 'users')
  expect(
    await importing(firm, `Name;Details;Rolle\nAnna Admin;${email};Administrator`, '', 'users'),
  ).toMatchObject({ unchanged: 1 })
})

test('whatever a list holds, its rows and pieces add up to what is stored', async ({ firm }) => {
  // Without the worker, whose start would take most of the time.
  const { app } = firm.server
  async function importHere(file: string) {
    const reading = await readImport({ kind: 'articles', file: Buffer.from(file), mapping: {} })
    return app.write(SYSTEM, async (tx) => {
      const plan = await planArticles(tx, reading.drafts as Draft<'articles'>[], undefined, 'de')
      const report = reportOrRefuse(reading, plan, 'de')
      await plan.apply(tx, () => undefined)
      return report
    })
  }
  const blank = fc.constantFrom('', '-', 'ohne')
  const line = fc.record({
    article: fc.nat(2),
    amount: fc.nat(9),
    shelf: fc.oneof(fc.constantFrom('R1', 'R2'), blank),
    serials: fc.uniqueArray(fc.nat(12), { maxLength: 2 }),
    none: blank,
    isTotal: fc.nat(7).map((roll) => roll === 0),
  })
  let run = 0
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(line, { minLength: 1, maxLength: 6 }), { minLength: 2, maxLength: 2 }),
      async (lists) => {
        run++
        for (const lines of lists) {
          // Equal amounts beside single serials would be read as one shared total.
          const rows = lines.map((it, at) => ({
            ...it,
            amount: it.serials.length ? it.serials.length + 2 * at : it.amount,
          }))
          const cells = rows.map(({ article, amount, shelf, serials, none, isTotal }) =>
            isTotal
              ? `Summe;${amount};;`
              : `Ding ${run} ${article};${amount};${shelf};${serials.map((it) => `${run}-${article}x${it}`).join(', ') || none}`,
          )
          const file = `Name;Menge;Regal;Seriennummer\n${cells.join('\n')}`
          const before = await total(firm)
          const { account, notices } = await importHere(file)
          expect(account.rows.in_file).toBe(rows.length)
          expect(account.pieces.in_file).toBe(rows.reduce((sum, it) => sum + (it.isTotal ? 0 : it.amount), 0))
          for (const { in_file, added, present, left_out } of Object.values<Record<string, number>>(
            account,
          )) {
            expect(added + present + left_out).toBe(in_file)
            expect(Math.min(added, present, left_out)).toBeGreaterThanOrEqual(0)
            expect(notices.length).toBeGreaterThanOrEqual(left_out)
          }
          expect((await total(firm)) - before).toBe(account.pieces.added)
          expect((await importHere(file)).account.pieces.added).toBe(0)
        }
      },
    ),
    { numRuns: 40, seed: 15 },
  )
})
