import { pickList } from '@server/features/papers/pick-list'
import { wordingFor } from '@server/features/papers/wording'
import { june, to } from '../support/gear'
import { expect, test as base } from '../support/stocked-firm'
import { twoSites } from '../support/two-sites'

const test = base.extend<{ sites: Awaited<ReturnType<typeof twoSites>> }>({
  sites: async ({ firm, gear }, use) => {
    await firm.setTime(june(1))
    await use(await twoSites(firm.call, gear))
  },
})

test('a transfer moves what is free from one warehouse to the other', async ({ gear, sites }) => {
  const job = await gear.event('Gala', [june(10), june(13)], [[sites.lamp, 20]])
  expect(job.warehouse.name).toBe('Kassel')
  expect(await sites.free(10, 13)).toEqual([4, -8, 12])

  expect(await sites.transfer(8)).toMatchObject({
    kind: 'transfer',
    status: 'confirmed',
    name: 'Göttingen → Kassel',
  })
  expect(await sites.free(10, 13)).toEqual([4, 0, 4])
  expect(await sites.free(14, 15)).toEqual([24, 20, 4])
  expect(await sites.free(8, 9)).toEqual([16, 12, 4])
})

test('it is packed at its source, and arrives by a return, even early', async ({ firm, gear, sites }) => {
  const transfer = await sites.transfer(8)
  expect((await gear.pack(transfer, 'LAMP', { amount: 8 })).from.name).toBe('Göttingen')

  await gear.giveBack('LAMP', { event_id: transfer.id, warehouse_id: sites.goettingen.id })
  expect((await firm.call(`GET events/${transfer.id}`)).status).toBe('packing')

  expect((await gear.giveBack('LAMP', { event_id: transfer.id, amount: 5 })).to.name).toBe('Kassel')
  expect((await firm.call(`GET events/${transfer.id}`)).status).toBe('shipping')
  expect((await firm.call(`GET events/${transfer.id}/documents/kinds`)).kinds).toEqual([])
  // The eighth lamp stayed behind, and two are on the road.
  expect(await sites.free(14, 15)).toEqual([24, 19, 5])
})

test('a late one gives no credit, and names who waits for it', async ({ firm, gear, sites }) => {
  await gear.event('Gala', [june(11), june(13)], [[sites.lamp, 20]])
  const transfer = await sites.transfer(8)
  await firm.setTime(june(10, '08:00'))
  const late = async () => (await firm.call('GET transfers?overdue=1')).data
  expect(await late()).toMatchObject([{ is_overdue: true, waiting_events: [{ name: 'Gala' }] }])

  await gear.pack(transfer, 'LAMP', { amount: 8 })
  await gear.setStatus(transfer, 'shipping')
  expect(await late()).toMatchObject([{ waiting_events: [{ name: 'Gala' }] }])
  expect((await sites.free(11, 13)).slice(1)).toEqual([-8, 4])

  await gear.giveBack('LAMP', { amount: 8 })
  expect(await late()).toEqual([])
  expect(await sites.free(11, 13)).toEqual([4, 0, 4])
})

test('an uncoded return credits a transfer last, and closing one sells nothing', async ({
  firm,
  gear,
  sites,
}) => {
  const tape = await gear.article('TAPE', 10, sites.goettingen, { sellable: true })
  const transfer = await sites.transfer(1, { lines: [{ article_id: tape.id, amount: 4 }] })
  const job = await gear.event('Gala', [june(10), june(13)], [[tape, 2]])
  expect(await sites.free(14, 15, tape)).toEqual([8, 2, 6])
  await gear.pack(transfer, 'TAPE', { amount: 4 })
  await gear.pack(job, 'TAPE', { amount: 2 })
  await gear.setStatus(transfer, 'shipping')

  await firm.setTime(june(14))
  expect((await gear.giveBack('TAPE')).holder.name).toBe('Gala')
  await gear.setStatus(transfer, 'closed', { settle_remaining: true })
  expect(await gear.line(transfer, tape)).toMatchObject({ sold: 0, missing: 4 })
})

test('a transfer takes no accessories along by itself', async ({ firm, gear, sites }) => {
  const clamp = await gear.article('CLAMP', 20)
  await firm.call(`PUT articles/${sites.lamp.id}`, { accessories: [{ article_id: clamp.id, amount: 1 }] })
  expect((await sites.transfer(8)).totals).toMatchObject({ lines: 1, booked: 8 })
})

test('a case arrives as checked as it left', async ({ firm, gear, sites }) => {
  const box = await gear.addCase('C1', sites.goettingen)
  await firm.call(`POST articles/${sites.lamp.id}/stock`, { ...to(box), amount: 2 })
  await gear.pack(await sites.transfer(2), 'C1')
  expect((await gear.giveBack('C1')).to.name).toBe('Kassel')
  const job = await gear.event('Gala', [june(10), june(13)], [[sites.lamp, 2]])
  expect(await gear.pack(job, 'C1')).toMatchObject({ result: 'done', notes: [] })
})

test("a scan draws from the station's warehouse, or else from the event's", async ({ firm, gear, sites }) => {
  // So many lots that the server chooses among them.
  for (let index = 0; index < 13; index++)
    await firm.call(`POST articles/${sites.lamp.id}/stock`, {
      ...to(await gear.addShelf(`S${index}`)),
      amount: 20,
    })
  const job = await gear.event('Gala', [june(10), june(13)], [[sites.lamp, 5]])
  await firm.call(`PUT events/${job.id}`, { warehouse_id: sites.goettingen.id })
  expect((await gear.pack(job, 'LAMP')).from.name).toBe('Göttingen')
  expect((await gear.move('LAMP', job)).from.name).toBe('Göttingen')
  expect((await gear.pack(job, 'LAMP', { warehouse_id: sites.kassel.id })).from.is_shelf).toBe(true)
})

test("a pick list takes from the event's warehouse, and names the other for the rest", async ({
  firm,
  gear,
  sites,
}) => {
  const job = await gear.event('Gala', [june(10), june(13)], [[sites.lamp, 20]])
  await firm.call(`PUT events/${job.id}`, { warehouse_id: sites.goettingen.id })
  const [paper] = await pickList(firm.server.app.db, job.id, wordingFor('de', 'Europe/Berlin'))
  expect(paper.tables[0].rows.map(({ cells }) => cells[1] ?? cells[0])).toEqual([
    'Göttingen',
    '12',
    'Aus Kassel › Regal R1',
    '8',
  ])
})

test("new events leave from the customer's usual warehouse, else the main one", async ({ firm, sites }) => {
  const dates = { name: 'Gala', start_at: june(10), end_at: june(11) }
  const customer = await firm.call('POST customers', { name: 'Uni', warehouse_id: sites.goettingen.id })
  const user = await firm.as('user', { customer_id: customer.id })
  const own = await user.call('POST events', { ...dates, warehouse_id: sites.kassel.id })
  expect(own.warehouse).toBeNull()
  expect((await firm.call(`GET events/${own.id}`)).warehouse.name).toBe('Göttingen')

  expect((await firm.call('POST events', dates)).warehouse.name).toBe('Kassel')
  await firm.call(`PUT warehouses/${sites.goettingen.id}`, { is_main: true })
  expect((await firm.call('POST events', dates)).warehouse.name).toBe('Göttingen')
  expect((await firm.call(`GET events?warehouse_id=${sites.goettingen.id}`)).meta.total).toBe(2)
})

test('lists and feeds leave transfers out unless asked', async ({ firm, gear, sites }) => {
  await gear.event('Gala', [june(10), june(13)], [[sites.lamp, 1]])
  await gear.event('Ball', [june(10), june(13)], [[sites.lamp, 1]])
  await sites.transfer(8)
  expect((await firm.call('GET events?per_page=1')).meta.total).toBe(2)
  expect((await firm.call('GET events?kind=job,transfer')).meta.total).toBe(3)
  const { url } = await firm.call('POST me/calendar-feed')
  expect(await firm.call(`GET ${url.split('/api/v1/')[1]}`)).not.toContain('Göttingen')
})

test('bad input is refused at its field, and changes nothing', async ({ firm, sites }) => {
  const { kassel, goettingen, lamp } = sites
  const good = {
    from_warehouse_id: goettingen.id,
    to_warehouse_id: kassel.id,
    start_at: june(8),
    end_at: june(10),
    lines: [{ article_id: lamp.id, amount: 1 }],
  }
  const fieldsOf = async (route: string, body?: object) =>
    Object.keys((await firm.refusal(route, body)).errors)
  expect(await fieldsOf('POST transfers', { ...good, to_warehouse_id: goettingen.id })).toEqual([
    'to_warehouse_id',
  ])
  expect(await fieldsOf('POST transfers', { ...good, from_warehouse_id: 99 })).toEqual(['from_warehouse_id'])
  expect(await fieldsOf('POST transfers', { ...good, end_at: june(7) })).toEqual(['end_at'])
  expect(await fieldsOf('POST transfers', { ...good, lines: [{ article_id: lamp.id, amount: 25 }] })).toEqual(
    ['lines.0.amount'],
  )
  expect((await firm.call('GET transfers')).data).toEqual([])

  const empty = await firm.call('POST warehouses', { name: 'Fulda' })
  const { id } = await firm.call('POST transfers', good)
  expect(await fieldsOf(`PUT events/${id}`, { warehouse_id: kassel.id })).toEqual(['to_warehouse_id'])
  expect((await firm.call(`PUT transfers/${id}`, { to_warehouse_id: empty.id })).name).toBe(
    'Göttingen → Fulda',
  )
  expect(await fieldsOf(`DELETE warehouses/${empty.id}`)).toEqual(['archived'])
})
