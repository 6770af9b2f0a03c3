import { june } from '../support/gear'
import { expect, test } from '../support/stocked-firm'
import { twoSites } from '../support/two-sites'

const SHORT = { allow_shortage: true }

test('a local shortfall proposes its transfer, and further ones ride along', async ({ firm, gear }) => {
  const { lamp, goettingen, free } = await twoSites(firm.call, gear)
  const stand = await gear.article('STAND', 4, goettingen)
  const job = await gear.event(
    'Gala',
    [june(5), june(7)],
    [
      [lamp, 26],
      [stand, 3],
    ],
    SHORT,
  )
  const supply = async () => (await firm.call(`GET events/${job.id}/supply`)).lines
  expect((await supply())[0]).toMatchObject({
    short: 2,
    local_short: 12,
    warehouses: [
      { name: 'Kassel', available: 12 },
      { name: 'Göttingen', available: 12 },
    ],
    proposals: [
      { from_warehouse: { name: 'Göttingen' }, amount: 12, end_at: new Date(june(5)).toISOString() },
    ],
  })
  expect((await firm.call('GET overview/supply')).shortfalls.first).toMatchObject([
    { event: { name: 'Gala' }, articles: 2 },
  ])

  await firm.call(`POST events/${job.id}/transfers`, { article_id: lamp.id })
  await firm.call(`POST events/${job.id}/transfers`, {})
  expect((await firm.call('GET transfers')).data).toMatchObject([{ totals: { lines: 2, booked: 15 } }])
  expect(await supply()).toMatchObject([{ short: 2, local_short: 0, proposals: [] }, { local_short: 0 }])
  expect(await free(5, 7)).toEqual([-2, -2, 0])
  expect((await firm.refusal(`POST events/${job.id}/transfers`, {})).error).toBe('nothing_to_transfer')
})

test("a proposal leaves the other warehouse's jobs their gear", async ({ firm, gear }) => {
  const { lamp, goettingen } = await twoSites(firm.call, gear)
  const theirs = await gear.event('Ball', [june(3), june(4, '18:00')], [[lamp, 12]])
  await firm.call(`PUT events/${theirs.id}`, { warehouse_id: goettingen.id })
  const job = await gear.event('Gala', [june(5), june(7)], [[lamp, 20]])
  const { data } = await firm.call(`POST events/${job.id}/transfers`, {})
  expect(data).toMatchObject([{ start_at: new Date(june(4, '20:00')).toISOString(), totals: { booked: 8 } }])
  expect((await firm.call(`GET overview/work?warehouse_id=${goettingen.id}`)).to_pack.first).toMatchObject([
    { name: 'Ball' },
  ])
})

test("a period's shortages become sub-hires by supplier, who is remembered", async ({ firm, gear }) => {
  const [lamp, stand] = [await gear.article('LAMP', 10), await gear.article('STAND', 2)]
  const [one, other] = [
    await firm.call('POST suppliers', { name: 'Lichtwerk' }),
    await firm.call('POST suppliers', { name: 'Stativo' }),
  ]
  await gear.event(
    'Gala',
    [june(5), june(7)],
    [
      [lamp, 14],
      [stand, 3],
    ],
    SHORT,
  )
  await gear.event('Ball', [june(7), june(8)], [[lamp, 16]], SHORT)
  await gear.event('Messe', [june(20), june(22)], [[lamp, 11]], SHORT)
  const { data: rows } = await firm.call('GET shortages?from=2027-06-01&to=2027-06-10')
  expect(rows.map((row) => [row.event.name, row.article.name, row.short])).toEqual([
    ['Gala', 'LAMP', 4],
    ['Gala', 'STAND', 1],
    ['Ball', 'LAMP', 6],
  ])

  const items = rows.map(({ event, article, short }) => ({
    event_id: event.id,
    article_id: article.id,
    amount: short,
    supplier_id: article.id === lamp.id ? one.id : other.id,
  }))
  const { data } = await firm.call('POST shortages/subhires', { items })
  expect(data).toMatchObject([
    { event: null, lines: [{ amount: 6 }] },
    { event: { name: 'Gala' }, lines: [{ amount: 1 }] },
  ])
  for (const { id } of data) await firm.call(`POST subhires/${id}/status`, { status: 'ordered' })
  expect((await firm.call('GET shortages')).data).toMatchObject([
    { event: { name: 'Messe' }, supplier: { name: 'Lichtwerk' } },
  ])
})

test('the shopping list counts what is booked', async ({ firm, gear }) => {
  const supplier = await firm.call('POST suppliers', { name: 'Tapeshop' })
  const minimums = [{ warehouse_id: gear.warehouse.id, amount: 24 }]
  const tape = await gear.article('TAPE', 30, gear.shelf, {
    sellable: true,
    minimums,
    supplier_id: supplier.id,
  })
  const list = async () => (await firm.call('GET shopping-list')).data
  expect(await list()).toEqual([])

  const job = await gear.event('Gala', [june(20), june(22)], [[tape, 10]])
  const row = { stock: 30, booked: 10, minimum: 24, order: 4, supplier: { name: 'Tapeshop' } }
  expect(await list()).toMatchObject([row])
  await gear.pack(job, 'TAPE', { amount: 10 })
  expect(await list()).toMatchObject([row])
  expect((await firm.call('GET overview/supply')).purchases).toBe(1)

  const { goettingen, kassel, transfer } = await twoSites(firm.call, gear)
  await transfer(1, {
    from_warehouse_id: kassel.id,
    to_warehouse_id: goettingen.id,
    lines: [{ article_id: tape.id, amount: 5 }],
  })
  await firm.call(`PUT articles/${tape.id}`, {
    minimums: [...minimums, { warehouse_id: goettingen.id, amount: 6 }],
  })
  expect((await list()).map((each) => [each.warehouse.name, each.order])).toEqual([
    ['Kassel', 9],
    ['Göttingen', 1],
  ])
})

test('a shortage shows the repairs behind it', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', 10)
  const job = await gear.event('Gala', [june(20), june(22)], [[lamp, 10]])
  const { move_ids } = await firm.call('POST scans', { code: 'LAMP', direction: 'defect', amount: 2 })
  await firm.call('POST scans', { code: 'LAMP', direction: 'defect' })
  const plan = { repairer: 'Elektro Ott', expected_on: '2027-06-15' }
  await firm.call(`PUT workshop/repairs/${move_ids[0]}`, plan)
  await firm.call('POST workshop/descriptions', { move_id: move_ids[0], note: 'Flackert' })

  expect((await firm.call(`GET events/${job.id}/supply`)).lines).toMatchObject([
    {
      short: 3,
      warehouses: [],
      repairs: [
        { amount: 2, ...plan },
        { amount: 1, expected_on: null },
      ],
    },
  ])
})
