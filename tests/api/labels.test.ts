import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { text } from 'node:stream/consumers'
import { PNG } from 'pngjs'
import { describe } from 'vitest'
import { DEFAULT_PRESET, LABEL_PRESETS, standardElements } from '../../src/shared/labels/presets'
import { expect, test, type Firm } from '../support/firm'
import { codesInPicture, codesOn, hasPoppler, pageSizesOf, pagesOf } from '../support/read-pdf'

const LONG_NAME = 'Größenverstellbarer Profilscheinwerfer mit Torblende, 750 Wa'

const pdfOf = async (firm: Firm, order) =>
  new Uint8Array(await (await firm.raw('POST labels/pdf', order)).arrayBuffer())
const code = (symbology, width, height) => ({ type: 'code', symbology, x: 0, y: 0, width, height })

describe.skipIf(!hasPoppler)('as PDF', () => {
  test('two labels of 90 × 29 mm are two pages of that size, with nothing else on them', async ({ firm }) => {
    const { id } = await firm.call('POST qr_code_templates', { name: 'Adresse', width: 90, height: 29 })
    const pdf = await pdfOf(firm, {
      template_id: id,
      texts: [
        { code: 'A1', name: 'Eins' },
        { code: 'B2', name: 'Zwei 4x4' },
      ],
    })
    expect(pageSizesOf(pdf)).toEqual([
      [90, 29],
      [90, 29],
    ])
    expect(pagesOf(pdf)).toEqual(['Eins A1', 'Zwei 4x4 B2'])
  })

  test.for([203, 300])(
    'at %i dpi each kind of code is read and found; only the long name is shortened',
    async (dpi, { firm }) => {
      const article = await firm.call('POST articles', { name: LONG_NAME, code: 'xy-0012' })
      const designs = [
        {
          width: 38,
          height: 25,
          elements: standardElements(38, 25).map((it) => (it.field === 'name' ? { ...it, height: 6 } : it)),
        },
        { width: 12, height: 12, elements: [code('datamatrix', 12, 12)] },
        { width: 40, height: 10, elements: [code('code128', 40, 10)] },
      ]
      const pdfs = await Promise.all(
        designs.map((it) => pdfOf(firm, { design: { ...it, dpi, sheet: null }, article_ids: [article.id] })),
      )
      for (const pdf of pdfs) {
        const [{ text }] = await codesOn(pdf, dpi)
        expect((await firm.call('POST search', { string: text })).article.id).toBe(article.id)
      }
      expect(pagesOf(pdfs[0])[0]).toMatch(/^Größen.*… xy-0012$/)
    },
  )

  test('a QR code holds its text as it is: digits, small letters and any script', async ({ firm }) => {
    const codes = ['000123', 'ab-12/c', 'Bühne-Ö1', '舞台1']
    const pdf = await pdfOf(firm, { design: DEFAULT_PRESET, texts: codes.map((code) => ({ code })) })
    for (const [index, code] of codes.entries())
      expect((await codesOn(pdf, 203, index + 1))[0].text).toBe(code)
  })

  test('pieces, shelves, people and unused codes get labels that search agrees with', async ({ firm }) => {
    await firm.call('POST imports/articles', Buffer.from('name,piece_code,shelf\nMikro,0007,R01'))
    const idsOf = async (list) => (await firm.call(`GET ${list}`)).data.map(({ id }) => id)
    const pdf = await pdfOf(firm, {
      design: DEFAULT_PRESET,
      pieces_of_article_ids: await idsOf('articles'),
      container_ids: await idsOf('containers'),
      user_ids: [(await firm.call('GET auth/user')).id],
      unused: 1,
    })
    const found = async (page) =>
      firm.call('POST search', { string: (await codesOn(pdf, 203, page))[0].text })
    expect((await found(1)).article_entity.code.code).toBe('0007')
    expect((await found(2)).packable.code).toBe('R01')
    expect((await found(3)).packable_type).toBe('User')
    expect(await found(4)).toEqual({})
  })

  test('a sheet starts at the first free label and goes on to the next', async ({ firm }) => {
    const design = LABEL_PRESETS.find(({ name }) => name.includes('3474'))
    const pdf = await pdfOf(firm, {
      design,
      first_position: 24,
      texts: [{ code: 'LAST' }, { code: 'FIRST' }],
    })
    expect(pageSizesOf(pdf)).toEqual([
      [210, 297],
      [210, 297],
    ])
    const cellsOn = async (page) =>
      (await codesOn(pdf, 100, page)).map(({ text, x, y }) => [text, Math.floor(x / 70), Math.floor(y / 37)])
    expect([await cellsOn(1), await cellsOn(2)]).toEqual([[['LAST', 2, 7]], [['FIRST', 0, 0]]])
  })
})

test('a code too dense for its label is refused with the size it needs', async ({ firm }) => {
  const design = { width: 12, height: 12, dpi: 203, sheet: null, elements: [code('qrcode', 12, 12)] }
  const response = await firm.raw('POST labels/pdf', { design, texts: [{ code: 'P1' }] })
  expect(response.status).toBe(422)
  expect(await response.json()).toMatchObject({
    error: 'too_dense',
    msg: expect.stringContaining('15 × 15 mm'),
  })
})

test('a long word shrinks or breaks at its hyphen rather than in the middle', async ({ firm }) => {
  const texts = [{ code: 'P1', name: 'LED-Profilscheinwerfer' }]
  const { marks } = await firm.call('POST labels/preview', { design: DEFAULT_PRESET, texts })
  expect(marks.flatMap((mark) => mark.text ?? [])).toEqual(['LED-', 'Profilscheinwerfer', 'P1'])
})

test('a template follows a new size, and refuses a layout that cannot be scanned', async ({ firm }) => {
  const { id } = await firm.call('POST qr_code_templates', { name: 'Klein', width: 90, height: 29 })
  expect((await firm.call(`PUT qr_code_templates/${id}`, { width: 38 })).elements).toEqual(
    standardElements(38, 29),
  )
  const covered = await firm.raw(`PUT qr_code_templates/${id}`, {
    elements: [code('qrcode', 20, 20), { type: 'logo', x: 5, y: 5, width: 9, height: 9 }],
  })
  expect((await covered.json()).error).toBe('code_covered')
})

/** Draws a ZPL graphic field with a white border. */
function pictureOf(field) {
  const [, rowBytes, data] = /\^GFA,\d+,\d+,(\d+),([^^]*)/.exec(field)
  const rows = []
  for (const row of data.match(new RegExp(`:|\\w{${rowBytes * 2}}`, 'g')))
    rows.push(row === ':' ? rows.at(-1) : row)
  const png = new PNG({ width: rowBytes * 8 + 60, height: rows.length + 60 })
  png.data.fill(255)
  rows.forEach((row, y) =>
    [...BigInt(`0x1${row}`).toString(2).slice(1)].forEach((bit, x) => {
      const at = ((y + 30) * png.width + x + 30) * 4
      if (bit === '1') png.data.fill(0, at, at + 3)
    }),
  )
  return PNG.sync.write(png)
}

test('ZPL with ^, ~ and umlauts reaches a network printer as text, and a printer that is off is named', async ({
  firm,
}) => {
  const mock = createServer().listen(0, '127.0.0.1')
  await once(mock, 'listening')
  const received = once(mock, 'connection').then(([socket]) => text(socket))
  const printer = await firm.call('POST label_printers', {
    name: 'Tor 1',
    host: '127.0.0.1',
    port: mock.address().port,
  })
  const order = {
    printer_id: printer.id,
    design: DEFAULT_PRESET,
    texts: [{ code: 'Ä^1', name: 'Größe _^XZ~JA' }],
  }

  expect(await firm.call('POST labels/zpl', order)).toEqual({ sent: 1 })
  const zpl = await received
  expect(zpl).toMatch(/^\^XA\^CI28\^PW456\^LL256/)
  expect(zpl).toContain('^FH^FDGr_C3_B6_C3_9Fe _5F_5EXZ_7EJA^FS')
  expect(zpl.match(/\^XZ|~/g)).toEqual(['^XZ'])
  expect(await codesInPicture(pictureOf(zpl))).toMatchObject([{ text: 'Ä^1' }])

  await once(mock.close(), 'close')
  const response = await firm.raw('POST labels/zpl', order)
  expect([response.status, (await response.json()).msg]).toEqual([
    502,
    expect.stringContaining('„Tor 1“ ist nicht erreichbar'),
  ])
})

test('the logo is printed on a label', async ({ firm }) => {
  const { name } = await firm.call('POST uploads', readFileSync('resources/icon.png'))
  await firm.call('PUT settings', { data: [{ key: 'layout.brand.logo', value: name }] })
  const elements = [code('qrcode', 20, 20), { type: 'logo', x: 22, y: 0, width: 16, height: 16 }]
  const pdf = await pdfOf(firm, { design: { ...DEFAULT_PRESET, elements }, texts: [{ code: 'P1' }] })
  expect(Buffer.from(pdf).toString('latin1')).toContain('/Subtype /Image')
})

test('ZPL sends a large code in bands that a printer takes, and a backslash outside any block', async ({
  firm,
}) => {
  const mock = createServer().listen(0, '127.0.0.1')
  await once(mock, 'listening')
  const received = once(mock, 'connection').then(([socket]) => text(socket))
  const printer = await firm.call('POST label_printers', {
    name: 'Groß',
    host: '127.0.0.1',
    port: mock.address().port,
    dpi: 600,
  })
  const name = {
    type: 'text',
    field: 'name',
    x: 0,
    y: 62,
    width: 60,
    height: 6,
    size: 12,
    bold: false,
    align: 'right',
  }
  const design = { width: 60, height: 70, dpi: 600, sheet: null, elements: [code('qrcode', 60, 60), name] }
  await firm.call('POST labels/zpl', {
    printer_id: printer.id,
    design,
    texts: [{ code: 'P1', name: 'Ö\\&2' }],
  })
  const zpl = await received
  mock.close()

  const bands = [...zpl.matchAll(/\^FO\d+,(\d+)\^GFA,(\d+),\d+,(\d+),([^^]*)/g)].map(
    ([, top, bytes, rowBytes, data]) => ({ top: +top, bytes: +bytes, rowBytes, data }),
  )
  expect(bands.map(({ bytes }) => bytes <= 99_999)).toEqual([true, true])
  expect(bands[1].top).toBe(bands[0].top + bands[0].bytes / bands[0].rowBytes)
  expect(bands[1].data).not.toMatch(/^:/)
  const joined = `^GFA,0,0,${bands[0].rowBytes},${bands.map(({ data }) => data).join('')}`
  expect(await codesInPicture(pictureOf(joined))).toMatchObject([{ text: 'P1' }])
  expect(zpl).toMatch(/\^FO1[12]\d\d,\d+\^A0N,\d+,\d+\^FH\^FD_C3_96\\&2\^FS/)
})
