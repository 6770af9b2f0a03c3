// What is entered for a booking is what is stored, and who must know of a change is told.
import { onTestFinished } from 'vitest'
import { june } from '../support/gear'
import { asSettings, startMailServer } from '../support/mail-server'
import { expect, test } from '../support/stocked-firm'

const utc = (instant: string) => new Date(instant).toISOString()

async function requested(firm, lines) {
  const { id: customer_id } = await firm.call('POST customers', { name: 'Theater' })
  const customer = await firm.as('user', { customer_id, email: 'kim@example.org' })
  const { id } = await customer.call('POST events', {
    name: 'Gala',
    start_at: june(10, '18:00'),
    end_at: june(11),
  })
  await customer.call(`PUT events/${id}/cart`, { lines })
  return { ...(await customer.call(`POST events/${id}/status`, { status: 'requested' })), customer }
}

test('every create is made once under one key', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', 1)
  const creates = {
    articles: {},
    articlegroups: {},
    collections: { articles: [{ article_id: lamp.id, amount: 1 }] },
    customers: {},
    events: { start_at: june(1), end_at: june(2) },
    warehouses: {},
    containertypes: {},
    containers: {
      container_type_id: gear.shelf.container_type_id,
      parent_type: 'Warehouse',
      parent_id: gear.warehouse.id,
    },
    label_printers: { host: 'printer.test' },
    users: {
      email: 'jo@example.org',
      firstname: 'Jo',
      lastname: '',
      role: 'staff',
      password: 'ein gutes Passwort',
    },
  }
  for (const [name, body] of Object.entries(creates)) {
    const create = () => firm.call(`POST ${name}`, { name: 'Neu', ...body }, { 'idempotency-key': name })
    expect(await create(), name).toEqual(await create())
  }
})

test("a time that is entered stays, also where it equals a neighbour's old one", async ({ firm }) => {
  const create = () => firm.call('POST events', { name: 'A', start_at: june(10, '10:00'), end_at: june(11) })
  const later = { start_at: june(10, '12:00') }
  const entered = await firm.call(`PUT events/${(await create()).id}`, {
    ...later,
    assembling_start_at: june(10, '10:00'),
  })
  expect(entered).toMatchObject({
    assembling_start_at: utc(june(10, '10:00')),
    entered_dates: ['assembling_start_at', 'start_at', 'end_at'],
  })

  const [echoed, exact] = [await create(), await create()]
  expect(await firm.call(`PUT events/${echoed.id}`, { ...echoed, ...later })).toMatchObject({
    assembling_start_at: utc(later.start_at),
  })
  expect(await firm.call(`PUT events/${exact.id}`, { ...exact, ...later, exact_dates: true })).toMatchObject({
    assembling_start_at: exact.start_at,
  })
})

test("a change that causes no shortage does not take over another event's", async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', 10)
  const first = await gear.event('First', [june(10, '10:00'), june(12)], [[lamp, 6]])
  const second = await gear.event('Second', [june(11), june(12)], [[lamp, 6]], { allow_shortage: true })
  await firm.call(`PUT events/${first.id}`, { start_at: june(10, '09:00') })
  expect([(await gear.line(first, lamp)).short, (await gear.line(second, lamp)).short]).toEqual([0, 2])
  await firm.call(`POST events/${first.id}/cart/line`, {
    article_id: lamp.id,
    action: 'add',
    allow_shortage: true,
  })
  expect((await gear.line(first, lamp)).short).toBe(3)
})

test('a refused bundle is booked with another article, or on a day when all of it is free', async ({
  firm,
  gear,
}) => {
  const { id: article_group_id } = await firm.call('POST articlegroups', { name: 'Licht' })
  const [spot, flood] = [
    await gear.article('SPOT', 4, gear.shelf, { article_group_id }),
    await gear.article('FLOOD', 9, gear.shelf, { article_group_id }),
  ]
  const stand = await gear.article('STAND', 4)
  const articles = [spot, stand].map(({ id }) => ({ article_id: id, amount: 2 }))
  const { id: collection_id } = await firm.call('POST collections', { name: 'Set', articles })
  await gear.event('Other', [june(10), june(11)], [[spot, 1]])
  await gear.event('Next day', [june(11), june(12)], [[stand, 1]])
  const { id } = await gear.event('Gala', [june(10), june(11)], [])
  const ways = await firm.call(
    `GET events/${id}/alternatives?article_id=${spot.id}&amount=4&collection_id=${collection_id}&collection_amount=2`,
  )
  expect(ways.dates.map((dates) => dates.start_at)).toEqual([june(9), june(12)].map(utc))

  const instead = [{ article_id: spot.id, fewer: 1, replacement_id: flood.id, amount: 1 }]
  const cart = await firm.call(`POST events/${id}/cart/line`, {
    collection_id,
    action: 'add',
    amount: 2,
    instead,
  })
  expect(cart.lines).toMatchObject([{ amount: 2, name: 'Set' }])
  expect(cart.articles.map(({ booked, article }) => `${booked} ${article.name}`).sort()).toEqual([
    '1 FLOOD',
    '3 SPOT',
    '4 STAND',
  ])
})

test('a request that has become short is marked, and confirmed only knowingly', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', 3)
  const event = await requested(firm, [{ article_id: lamp.id, amount: 3 }])
  await gear.move('LAMP', { type: 'User', id: (await firm.as('staff')).user.id }, { force: true })
  expect((await firm.call('GET overview/short-events')).data).toEqual([{ event_id: event.id, articles: 1 }])
  const confirm = { status: 'confirmed', allow_shortage: false }
  expect(await firm.refusal(`POST events/${event.id}/status`, confirm)).toMatchObject({
    shortages: [{ booked: 3, available: 2 }],
  })
  await firm.call(`POST events/${event.id}/status`, { ...confirm, allow_shortage: true })
})

test('what can no longer be booked is named by a copy, and marked in its cart and its bundle', async ({
  firm,
  gear,
}) => {
  const [lamp, stand] = [await gear.article('LAMP', 9), await gear.article('STAND', 9)]
  const articles = [stand, lamp].map(({ id }) => ({ article_id: id, amount: 1 }))
  const bundle = await firm.call('POST collections', { name: 'Set', articles })
  const event = await requested(firm, [{ collection_id: bundle.id, amount: 2 }, ...articles])
  await firm.call(`DELETE collections/${bundle.id}`)
  const copy = await event.customer.call('POST events', {
    name: 'B',
    start_at: june(20),
    end_at: june(21),
    copy_of: event.id,
  })
  expect(copy.warning).toContain('2 × Set')
  expect(
    (await event.customer.call(`GET events/${event.id}/cart`)).lines.map((line) => line.is_bookable),
  ).toEqual([false, true, true])
  await firm.call(`DELETE articles/${lamp.id}`)
  expect(Object.keys((await firm.refusal(`PUT collections/${bundle.id}`, { articles })).errors)).toEqual([
    'articles.1.article_id',
  ])
  expect((await event.customer.refusal(`PUT events/${event.id}/cart`, { lines: [] })).error).toBe(
    'request_emptied',
  )
})

test("a declined request says so and stays in view; a customer's archive is their own", async ({
  firm,
  gear,
}) => {
  const { customer, ...event } = await requested(firm, [
    { article_id: (await gear.article('LAMP', 1)).id, amount: 1 },
  ])
  await gear.setStatus(event, 'cancelled', { reason: 'Kein Lkw' })
  const open = async () => (await customer.call('GET events?status=draft&with_declined=1')).data
  expect(await open()).toMatchObject([{ is_declined: true }])
  expect(await customer.call(`DELETE events/${event.id}`)).toMatchObject({ archived: true })
  expect(await open()).toEqual([])
  expect((await firm.call('GET events')).data).toMatchObject([{ id: event.id, archived: false }])
})

test.for(['customer_area_off', 'customer_archived'])(
  'with %s, a user can only withdraw',
  async (error, { firm, gear }) => {
    const line = { article_id: (await gear.article('LAMP', 5)).id, amount: 1 }
    const { customer, customer_id, id } = await requested(firm, [line])
    if (error === 'customer_archived') await firm.call(`DELETE customers/${customer_id}`)
    else await firm.call('PUT settings', asSettings({ 'general.disableCustomers': '1' }))
    expect(await customer.refusal(`POST events/${id}/cart/line`, { ...line, action: 'add' })).toMatchObject({
      error,
    })
    expect(await customer.refusal(`PUT events/${id}`, { end_at: june(20) })).toMatchObject({ error })
    expect(
      await customer.refusal('POST events', { name: 'B', start_at: june(1), end_at: june(2) }),
    ).toMatchObject({ error })
    await customer.call(`POST events/${id}/status`, { status: 'draft' })
    expect(await customer.refusal(`POST events/${id}/status`, { status: 'requested' })).toMatchObject({
      error,
    })
  },
)

test('changes to a booking are gathered into one mail, and kept with their old values', async ({
  firm,
  gear,
}) => {
  await firm.setTime(june(1, '10:00'))
  const [lamp, stand] = [await gear.article('LAMP', 9), await gear.article('STAND', 9)]
  const { id, customer } = await requested(firm, [{ article_id: lamp.id, amount: 2 }])
  const { mails, settings, stop } = await startMailServer()
  onTestFinished(stop)
  await firm.call('PUT settings', asSettings(settings))
  const change = (who, article, action) =>
    who.call(`POST events/${id}/cart/line`, { article_id: article.id, action })
  for (const [article, action] of [
    [lamp, 'add'],
    [stand, 'add'],
    [lamp, 'add'],
    [stand, 'remove'],
  ])
    await change(firm, article, action)
  await firm.call(`PUT events/${id}`, { start_at: june(10, '19:00'), assembling_start_at: june(10, '15:00') })
  await change(customer, stand, 'add')
  expect((await firm.call('GET mails')).data).toHaveLength(2)

  await firm.setTime(june(1, '10:11'))
  await expect
    .poll(() => mails.map(({ subject }) => subject), { timeout: 20_000 })
    .toEqual(['Geändert: Gala', 'Anfrage geändert: Gala'])
  expect(mails[0].text).toMatch(
    /Beginn: 10\.06\.2027, 18:00 → 10\.06\.2027, 19:00\nLAMP: 2 → 4\n\n[^]*Aufbau ab: 10\.06\.2027, 15:00/,
  )
  const { data } = await firm.call(`GET events/${id}/history`)
  expect(data[1].detail.values).toContainEqual({
    field: 'start_at',
    from: utc(june(10, '18:00')),
    to: utc(june(10, '19:00')),
  })
})
