import { read, utils } from '@e965/xlsx'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { sql } from 'kysely'
import { onTestFinished } from 'vitest'
import { lanes } from '@server/app/lanes'
import { workbook } from '../support/workbook'
import { june } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

test('an event has likely years, and a customer holds gear back for 400 days at most', async ({
  firm,
  gear: _,
}) => {
  const customer = await firm.as('user')
  const dates = { name: 'Gala', start_at: june(2), end_at: june(3) }
  const { id } = await customer.call('POST events', dates)
  for (const [change, error] of [
    [{ shipment_to_start_at: '0001-01-01T00:00:00Z' }, 'unlikely_year'],
    [{ shipment_from_end_at: '9999-12-31T23:59:59-12:00' }, 'unlikely_year'],
    [{ shipment_to_start_at: '2020-01-01T00:00:00Z' }, 'too_long'],
    [{ end_at: '2030-01-01T00:00:00Z' }, 'too_long'],
  ] as const) {
    expect(await customer.refusal('POST events', { ...dates, ...change })).toMatchObject({ http: 422, error })
    expect(await customer.refusal(`PUT events/${id}`, change)).toMatchObject({ http: 422, error })
  }
  await firm.call(`PUT events/${id}`, { end_at: '2030-01-01T00:00:00Z' })
})

test('the feed has the coming events, after 1,000 past ones and beside one that ends in the year 10000', async ({
  firm,
  gear,
}) => {
  await gear.event('Sommerfest', [june(20), june(21)], [])
  const endless = await gear.event('Endlos', [june(2), june(3)], [])
  const [yesterday, far] = [Date.parse(june(1)) - 86_400_000, Date.UTC(10_000, 0, 2)]
  await firm.server.app.database.write(async ({ db }) => {
    await sql`update events set end_at = ${far}, window_end = ${far} where id = ${endless.id}`.execute(db)
    const times = {
      start_at: yesterday,
      end_at: yesterday + 1_000,
      window_start: yesterday,
      window_end: yesterday + 1_000,
    }
    await db
      .insertInto('events')
      .values(Array(1_001).fill({ name: 'Vorbei', search: '', status: 'closed', ...times }))
      .execute()
  })
  const feed = await (await fetch((await firm.call('POST me/calendar-feed')).url)).text()
  expect(feed).toContain('Sommerfest')
  expect(feed.match(/BEGIN:VEVENT/g)).toHaveLength(1_001)
  expect(feed).toMatch(/\r\nEND:VCALENDAR\r\n$/)
})

test('a deeply nested body is refused', async ({ firm }) => {
  const nested = `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`
  const body = `{"request_key":"k","route":"POST codes","params":{},"body":${nested},"happened_at":"${june(1)}","msg":""}`
  expect(await firm.refusal('POST conflicts', Buffer.from(body), { 'idempotency-key': 'k' })).toMatchObject({
    http: 422,
    error: 'too_deeply_nested',
  })
})

/** For one test, gives a lane less than it has. */
function narrow(lane: object, limits: object) {
  const before = { ...lane }
  Object.assign(lane, limits)
  onTestFinished(() => void Object.assign(lane, before))
}
const tableOf = (rows: number, row: unknown[]) =>
  Buffer.from(JSON.stringify({ header: row.map((_, n) => `Spalte ${n}`), rows: Array(rows).fill(row) }))

test('an export of too many cells is refused before it is parsed, and one that outgrows its memory is ended', async ({
  firm,
}) => {
  const customer = await firm.as('user')
  narrow(lanes.convertTable, { heapMegabytes: 32 })
  const refusalOf = (table: Buffer) => customer.refusal('POST exports?format=xlsx', table)
  expect(await refusalOf(tableOf(39_000, Array(250).fill(1)))).toMatchObject({
    http: 422,
    error: 'too_many_cells',
  })
  expect(await refusalOf(tableOf(900_000, ['a']))).toMatchObject({
    http: 413,
    error: 'needs_too_much_memory',
  })
  expect((await customer.raw('POST exports?format=xlsx', tableOf(5_000, ['a,[{"', 1]))).status).toBe(200)
})

test('papers do not queue behind exports, and exports queue only so far', async ({ firm, gear }) => {
  const event = await gear.event('Gala', [june(2), june(3)], [[await gear.article('CABLE', 5), 1]])
  // No export can start, as if others were running.
  narrow(lanes.convertTable, { parallel: 0, waiting: 1 })
  const { app } = firm.server
  void app.runJob('convertTable', { format: 'csv', json: tableOf(1, ['a']) })
  expect(await firm.refusal('POST exports', tableOf(1, ['a']))).toMatchObject({
    http: 429,
    error: 'too_many_jobs',
  })
  expect((await firm.raw(`GET events/${event.id}/papers/pick-list`)).status).toBe(200)
})

test('a stray far cell in each of 12 sheets takes no memory', async ({ firm, gear: _ }) => {
  const sheets = Array.from({ length: 12 }, (_, n) => [
    `Blatt ${n}`,
    [
      ['Bezeichnung', 'Menge'],
      [`Kabel ${n}`, 1],
    ],
  ])
  const parts = unzipSync(workbook(Object.fromEntries(sheets)))
  const stray = '<row r="100000"><c r="IP100000"><v>1</v></c></row></sheetData>'
  for (const name of Object.keys(parts).filter((part) => part.includes('worksheets/')))
    parts[name] = strToU8(
      String(Buffer.from(parts[name])).replace('</sheetData>', stray).replace('A1:B2', 'A1:IP100000'),
    )
  narrow(lanes.readImport, { heapMegabytes: 96 })
  expect(await firm.call('POST imports/articles?dry_run=1', zipSync(parts))).toMatchObject({ created: 1 })
})

test("a workbook keeps users' text as text, over many pages of rows", async ({ firm }) => {
  const row = ['=1+1', '007', ' <b>&"\n', 'a_x0041_', null, 1.125, ...Array(22).fill('ü')]
  const bytes = await (await firm.raw('POST exports?format=xlsx', tableOf(1_200, row))).arrayBuffer()
  const [sheet] = Object.values(read(bytes).Sheets)
  expect(utils.sheet_to_json(sheet, { header: 1, defval: null }).slice(1)).toEqual(Array(1_200).fill(row))
})
