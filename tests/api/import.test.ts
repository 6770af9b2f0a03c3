import { readFileSync } from 'node:fs'
import iconv from 'iconv-lite'
import { onTestFinished } from 'vitest'
import { expect, Firm, test } from '../support/firm'
import { importing, list, refusalOf, search, stock } from '../support/importing'

const STOCK_LIST = readFileSync('tests/fixtures/imports/stock-list.csv')

test('a preview writes nothing, the import writes what it said, and a repeat doubles nothing', async ({
  firm,
}) => {
  const preview = await importing(firm, STOCK_LIST, 'dry_run=1')
  expect(preview).toMatchObject({
    created: 5,
    updated: 0,
    pieces: 1245,
    errors: [],
    new_places: ['Lager', 'R01', 'München', 'R02'],
  })
  expect(await list(firm, 'articles')).toEqual([])

  expect(await importing(firm, STOCK_LIST)).toEqual(preview)
  const imported = await stock(firm)
  expect(imported).toContain('LED-Scheinwerfer Größe M 24 R01')
  expect((await search(firm, '4006381333931')).article).toMatchObject({ code: '00001', weight: 4.25 })
  expect((await search(firm, 'R02')).packable.is_shelf).toBe(true)

  expect(await importing(firm, STOCK_LIST)).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 5,
    pieces: 0,
    new_places: [],
  })
  expect(await stock(firm)).toEqual(imported)
})

test('the same file sent twice at once is imported once', async ({ firm }) => {
  const reports = await Promise.all([importing(firm, STOCK_LIST), importing(firm, STOCK_LIST)])
  expect(reports.map((report) => report.created).sort()).toEqual([0, 5])
  expect(await stock(firm)).toHaveLength(5)
})

test('gear that has left since is not added again; a higher amount adds the difference', async ({ firm }) => {
  await importing(firm, 'Code;Name;Menge;Regal\nL1;Lampe;10;R01')
  const event = await firm.call('POST events', {
    name: 'Fest',
    start_at: '2030-06-01T10:00:00Z',
    end_at: '2030-06-02T10:00:00Z',
  })
  await firm.call(`POST events/${event.id}/status`, { status: 'confirmed' })
  await firm.call('POST scans', { code: 'L1', direction: 'pack', event_id: event.id, amount: 4, force: true })

  expect(await importing(firm, 'Code;Name;Menge;Regal\nL1;Lampe;10;R01')).toMatchObject({ updated: 0 })
  expect(await importing(firm, 'Code;Gewicht;Menge;Regal\nL1;2,5;12;R01')).toMatchObject({
    updated: 1,
    changes: [{ name: 'Lampe', pieces: 2, fields: [{ field: 'weight', from: '', to: '2.5' }] }],
  })
  expect(await stock(firm)).toEqual(['Lampe 4 Fest', 'Lampe 8 R01'])
  expect((await importing(firm, 'Code;Menge\nL1;3')).notices).toMatchObject([{ row: 2, column: 'Menge' }])
})

test('one wrong row stops all, and each is named with row and column', async ({ firm }) => {
  await firm.call('POST warehouses', { name: 'Halle', code: 'H1' })
  const answer = await refusalOf(firm, 'Inventarnummer;Artikel;EAN\n1;Gut;\n2;Tape;4,01E+12\nH1;Lampe;\n4;;')
  expect(answer).toMatchObject({
    created: 0,
    updated: 0,
    errors: [
      { row: 3, column: 'EAN', msg: expect.stringContaining('4,01E+12') },
      { row: 4, column: 'Inventarnummer', msg: expect.stringContaining('gehört schon') },
      { row: 5, column: 'Artikel' },
    ],
  })
  expect(await list(firm, 'articles')).toEqual([])
})

test('München in any encoding is the same existing place', async ({ firm }) => {
  await firm.call('POST warehouses', { name: 'München' })
  await firm.call('POST warehouses', { name: 'Köln' })
  for (const [name, encoding, addBOM] of [
    ['A', 'win1252'],
    ['B', 'utf8'],
    ['C', 'utf8', true],
  ]) {
    const report = await importing(
      firm,
      iconv.encode(`Name,Quantity,Location\n${name},1,München`, encoding, { addBOM }),
    )
    expect(report.new_places).toEqual([])
  }
  expect(await stock(firm)).toEqual(['A 1 München', 'B 1 München', 'C 1 München'])
  expect(await refusalOf(firm, 'Name,Quantity\nD,1')).toMatchObject({
    needs_warehouse: true,
    msg: expect.stringContaining('mehrere Lager'),
  })
})

test("a second warehouse's list adds its own stock and shelves", async ({ firm }) => {
  for (const [name, amount] of [
    ['Nord', 5],
    ['Süd', 3],
  ]) {
    const { id } = await firm.call('POST warehouses', { name })
    for (const pieces of [amount, 0]) {
      expect(
        await importing(firm, `Name,Menge,Regal\nKabel,${amount},R01`, `warehouse_id=${id}`),
      ).toMatchObject({
        pieces,
      })
    }
  }
  expect(await list(firm, 'containers')).toHaveLength(2)
})

test('rows without a code get new ones, and given codes are kept', async ({ firm }) => {
  await importing(firm, 'code,name\n007,Mit\n,Ohne')
  expect((await list(firm, 'articles')).map((article) => article.code)).toEqual([
    '007',
    expect.stringMatching(/^A\w{7}$/),
  ])
})

test('three pieces numbered from 00009 keep their zeros', async ({ firm }) => {
  await importing(firm, 'name,piece_code,amount\nMikro,00009,3')
  expect(await stock(firm)).toEqual(['Mikro 1 00009 Lager', 'Mikro 1 00010 Lager', 'Mikro 1 00011 Lager'])
})

const NEW = (text) => expect.stringMatching(new RegExp(`^${text.replace('*', 'P\\w{7}')}$`))

test.for([
  [
    'Snipe-IT',
    'Name,Asset Tag,Category,Location,Model,Asset Notes,Supplier\nLinks,0001,Ton,Keller,SM58,Delle,X\nRechts,,Ton,Keller,SM58,,X\n,,,,,,\n,,,,,,',
    ['SM58 1 0001 Keller', NEW('SM58 1 * Keller')],
  ],
  [
    'Shelf',
    'title,description,category,tags,location,assetModel,type,quantity,consumptionType,barcode_EAN13,barcode_Code128\nKamera 1,,Video,"a,b",Büro,FX3,INDIVIDUAL,,,,"K1,K2"\nTape,,Kleinkram,,Büro,,QUANTITY_TRACKED,30,ONE_WAY,4006381333931,',
    ['FX3 1 K1 Büro', 'Tape 30 Büro'],
  ],
  [
    'AdamRMS',
    'Asset Code,Category,Name,Mass (kg),Location,Notes\nA-0001,Licht,PAR,2.5,Halle,\nA-0002,Licht,PAR,2.5,Halle,alt',
    ['PAR 1 A-0001 Halle', 'PAR 1 A-0002 Halle'],
  ],
  [
    'Rentman',
    'ID;Code;Name (In Datenbank);Ordner;Current quantity;Internal reference (Serial number)\n7;T-1;Pult;Ton;3;S1\n7;;;;3;S2',
    ['Pult 1 Lager', NEW('Pult 1 * Lager'), NEW('Pult 1 * Lager')],
  ],
  [
    'Current RMS',
    'Name,Description,Product Group,Barcode,Weight,Rental Bulk Quantity,Rental bulk location\nXLR,10 m,Kabel,555,0.6,40,B2',
    ['XLR 40 B2'],
  ],
])('an export of %s imports without help, once', async ([, file, expected], { firm }) => {
  await importing(firm, file)
  expect(await importing(firm, file)).toMatchObject({ created: 0, updated: 0 })
  expect(await stock(firm)).toEqual(expected)
})

test.for(['csv', 'xlsx'])(
  'an article export as %s imports again unchanged, here and elsewhere',
  async (format, { firm }) => {
    await importing(firm, STOCK_LIST)
    await importing(
      firm,
      'code;name;description;tags;weight;piece_code;serial_number;other_codes\n=1;=SUMME(A1);"-5 dB\nZeile 2";a, b;1,1250;007, X7;0123;ALT',
    )
    const exported = async (from, as) =>
      Buffer.from(await (await from.raw(`GET exports/articles?format=${as}`)).arrayBuffer())
    const file = await exported(firm, format)
    expect(await importing(firm, file)).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 6,
      ignored_columns: [],
      notices: [],
    })

    const csv = (await exported(firm, 'csv')).toString()
    expect(csv).toMatch(/^\ufeffInventarnummer;Bezeichnung;/)
    expect(csv).toContain('\r\n"00001\t";LED-Scheinwerfer Größe M;')
    expect(csv).not.toMatch(/(^|;)"?[=+@-]/m)
    expect(csv).toContain("'=1;'=SUMME(A1);")
    const other = await Firm.start()
    onTestFinished(() => other.remove())
    await other.call('POST imports/articles', file)
    expect((await exported(other, 'csv')).toString()).toBe(csv)
  },
)

test('customers and users are imported, found again, and keep their role', async ({ firm }) => {
  const customers =
    'Kundennummer;Firma;Straße;PLZ;Ort\n0815;Theater Nord;Am Markt 1;01067;Dresden\n;Stadtfest e. V.;;;'
  expect(await importing(firm, customers, '', 'customers')).toMatchObject({ created: 2 })
  expect(await importing(firm, customers.replace('Nord', 'Süd'), '', 'customers')).toMatchObject({
    created: 0,
    updated: 1,
  })
  const theatre = (await list(firm, 'customers'))[1]
  expect(theatre).toMatchObject({
    name: 'Theater Süd',
    unique_id: '0815',
    address: 'Am Markt 1\n01067 Dresden',
  })

  const users =
    'E-Mail;Vorname;Nachname;Rolle;Kunde;Personalnummer\nkim@example.org;Kim;Roth;Crew;;042\nlu@example.org;Lu;Berg;;0815;'
  expect(await importing(firm, users, '', 'users')).toMatchObject({ created: 2 })
  expect((await search(firm, '042')).packable.name).toBe('Kim Roth')
  expect(await importing(firm, users.replace('Crew', 'Admin'), '', 'users')).toMatchObject({
    created: 0,
    updated: 0,
    notices: [{ row: 2 }],
  })
  expect(
    (await refusalOf(firm, 'E-Mail;Vorname;Nachname;Kunde\nkim;A;B;\nx@example.org;A;B;Wer', 'users')).errors,
  ).toMatchObject([
    { row: 2, column: 'E-Mail' },
    { row: 3, column: 'Kunde' },
  ])
})

test('a file above 20 MB is refused with the limit', async ({ firm }) => {
  const refusal = await firm.refusal('POST imports/articles', Buffer.alloc(21 * 2 ** 20, 'a'))
  expect(refusal).toMatchObject({ http: 413, msg: expect.stringContaining('20') })
})

test("a firm's list of 627 articles arrives whole", async ({ firm }) => {
  const file = readFileSync('tests/fixtures/lighting-fixtures.csv')
  expect(await importing(firm, file)).toMatchObject({ created: 627, pieces: 6550 })
  expect(await importing(firm, file)).toMatchObject({ created: 0, updated: 0, unchanged: 627 })
})

test('an export of several warehouses imports again while gear is out', async ({ firm }) => {
  await importing(firm, 'code,name,amount,warehouse\nL1,Lampe,10,Nord\nK1,Kabel,3,Süd')
  const event = await firm.call('POST events', {
    name: 'Fest',
    start_at: '2030-06-01T10:00:00Z',
    end_at: '2030-06-02T10:00:00Z',
  })
  await firm.call(`POST events/${event.id}/status`, { status: 'confirmed' })
  for (const code of ['L1', 'K1']) {
    await firm.call('POST scans', { code, direction: 'pack', event_id: event.id, amount: 3, force: true })
  }
  const csv = await firm.call('GET exports/articles?format=csv')
  expect(await importing(firm, csv)).toMatchObject({ created: 0, updated: 0, unchanged: 2 })
  await importing(firm, csv.replace(';7;Nord', ';9;Nord'))
  expect(await stock(firm)).toEqual(['Kabel 3 Fest', 'Lampe 3 Fest', 'Lampe 9 Nord'])
})

test('a file wrapped in a form is refused, and its boundaries become no articles', async ({ firm }) => {
  const form = Buffer.from(
    '--x\r\nContent-Disposition: form-data; name="file"\r\n\r\nName\r\nLampe\r\n--x--\r\n',
  )
  const response = await firm.raw('POST imports/articles', form, {
    'content-type': 'multipart/form-data; boundary=x',
  })
  expect(await response.json()).toMatchObject({ error: 'multipart_body' })
  expect(await list(firm, 'articles')).toEqual([])
})
