import { sql } from 'kysely'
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
})

test('a deeply nested body is refused', async ({ firm }) => {
  const nested = `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`
  const body = `{"request_key":"k","route":"POST codes","params":{},"body":${nested},"happened_at":"${june(1)}","msg":""}`
  expect(await firm.refusal('POST conflicts', Buffer.from(body), { 'idempotency-key': 'k' })).toMatchObject({
    http: 422,
    error: 'too_deeply_nested',
  })
})
