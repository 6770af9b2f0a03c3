import type { Client, Firm } from '../support/firm'
import { june } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

async function customerOf(firm: Firm, name: string) {
  const customer = await firm.call('POST customers', { name })
  return Object.assign(await firm.as('user', { customer_id: customer.id }), { customer })
}

async function draft(
  client: Client,
  name: string,
  lines: object[],
  dates = [june(10, '18:00'), june(11, '02:00')],
) {
  const event = await client.call('POST events', { name, start_at: dates[0], end_at: dates[1] })
  await client.call(`PUT events/${event.id}/cart`, { lines })
  return event
}

test('changes to single lines at the same time all count', async ({ firm, gear }) => {
  const [lamp, cable] = [await gear.article('LAMP', 50), await gear.article('CABLE', 50)]
  const { id } = await gear.event('A', [june(2), june(3)], [])
  const change = (body: object) => firm.call(`POST events/${id}/cart/line`, body)
  await Promise.all(
    [lamp, cable, lamp, lamp].map((article) => change({ article_id: article.id, action: 'add', amount: 2 })),
  )
  expect((await change({ article_id: cable.id, action: 'remove' })).lines).toMatchObject([
    { name: 'LAMP', amount: 6 },
  ])
  for (const amount of [0, -1, 1.5, '2']) {
    const refusal = await firm.refusal(`POST events/${id}/cart/line`, {
      article_id: lamp.id,
      action: 'set',
      amount,
    })
    expect(Object.keys(refusal.errors)).toEqual(['amount'])
  }
})

test('a cart adds up weight and volume, in the packaging where there is one', async ({ firm, gear }) => {
  const size = { weight: 2, length: 50, width: 20, height: 10 }
  const packaging = { packaging_weight: 5, packaging_length: 100, packaging_width: 50, packaging_height: 20 }
  const bare = await gear.article('BARE', 9, gear.shelf, size)
  const boxed = await gear.article('BOXED', 9, gear.shelf, { ...size, ...packaging })
  const { id } = await gear.event(
    'A',
    [june(2), june(3)],
    [
      [bare, 3],
      [boxed, 2],
    ],
  )
  expect(await firm.call(`GET events/${id}/cart`)).toMatchObject({ weight: 16, volume: 0.23 })
})

test('a shortage offers free articles of the group and the nearest dates, and both can be booked', async ({
  firm,
  gear,
}) => {
  const { id: article_group_id } = await firm.call('POST articlegroups', { name: 'Licht' })
  const inGroup = (name: string, stock: number, more = {}) =>
    gear.article(name, stock, gear.shelf, { article_group_id, ...more })
  const [spot, wash, taken] = [await inGroup('SPOT', 4), await inGroup('WASH', 5), await inGroup('TAKEN', 1)]
  await inGroup('HIDDEN', 9, { hidden: true })
  await gear.event(
    'Other',
    [june(8), june(12)],
    [
      [spot, 3],
      [taken, 1],
    ],
  )
  const customer = await customerOf(firm, 'Theater')
  const lines = [{ article_id: spot.id, amount: 3 }]
  const [one, two] = [await draft(customer, 'One', lines), await draft(customer, 'Two', lines)]

  const ways = await customer.call(`GET events/${one.id}/alternatives?article_id=${spot.id}&amount=3`)
  expect(ways.articles).toMatchObject([{ article: { name: 'WASH', code: null }, available: 5 }])
  expect(ways.dates.map((dates) => Date.parse(dates.start_at))).toEqual(
    [june(12, '18:00'), june(6, '18:00')].map(Date.parse),
  )

  await customer.call(`PUT events/${one.id}`, ways.dates[0])
  await customer.call(`POST events/${two.id}/replace`, {
    article_id: spot.id,
    replacement_id: wash.id,
    amount: 2,
  })
  for (const { id } of [one, two])
    expect((await customer.call(`POST events/${id}/status`, { status: 'requested' })).status).toBe(
      'requested',
    )
})

test('a copy has the cart, less what can no longer be booked', async ({ firm, gear }) => {
  const [lamp, fog] = [await gear.article('LAMP', 5), await gear.article('FOG', 1)]
  const customer = await customerOf(firm, 'Theater')
  const original = await draft(customer, 'Old', [
    { article_id: lamp.id, amount: 4 },
    { article_id: fog.id, amount: 1 },
  ])
  await firm.call(`PUT articles/${fog.id}`, { hidden: true })
  const copy = await customer.call('POST events', {
    name: 'New',
    start_at: june(20),
    end_at: june(21),
    copy_of: original.id,
  })
  expect((await customer.call(`GET events/${copy.id}/cart`)).lines).toMatchObject([
    { name: 'LAMP', amount: 4 },
  ])
})

test('what can no longer be booked may stay in a cart, and cannot grow', async ({ firm, gear }) => {
  const [lamp, fog, haze] = [
    await gear.article('LAMP', 5),
    await gear.article('FOG', 5),
    await gear.article('HAZE', 5),
  ]
  const articles = [lamp, fog].map(({ id }) => ({ article_id: id, amount: 1 }))
  const bundle = await firm.call('POST collections', { name: 'Disco', articles })
  const customer = await customerOf(firm, 'Theater')
  const { id } = await draft(customer, 'A', [{ collection_id: bundle.id, amount: 1 }])
  await firm.call(`DELETE articles/${lamp.id}`)
  await customer.call(`POST events/${id}/replace`, { article_id: fog.id, replacement_id: haze.id })
  expect((await customer.call(`GET events/${id}/lines`)).lines).toMatchObject([
    { name: 'Disco' },
    { name: 'LAMP' },
    { name: 'HAZE' },
  ])
  const twice = { lines: [articles[0], articles[0]] }
  expect((await customer.refusal(`PUT events/${id}/cart`, twice)).error).toBe('article_not_bookable')
})

test('an archived draft can be restored and changed in one request', async ({ firm }) => {
  const { id } = await draft(firm.admin, 'A', [])
  await firm.call(`DELETE events/${id}`)
  const change = { archived: false, name: 'B' }
  expect(await firm.call(`PUT events/${id}`, change)).toMatchObject(change)
})

test("a customer's new name reaches the stations' copies of their events", async ({ firm }) => {
  const client = await customerOf(firm, 'Theater')
  await draft(client, 'A', [])
  const { epoch, revision } = await firm.call('GET replica')
  await firm.call(`PUT customers/${client.customer.id}`, { name: 'Oper' })
  const { records } = await firm.call('POST replica/changes', { epoch, revision })
  expect(records.events).toMatchObject([{ customer_name: 'Oper' }])
})

test('assembly can be set to what was the start', async ({ firm }) => {
  const { id } = await firm.call('POST events', { name: 'A', start_at: june(2, '18:00'), end_at: june(3) })
  const change = {
    shipment_to_start_at: null,
    assembling_start_at: june(2, '18:00'),
    start_at: june(2, '20:00'),
  }
  const event = await firm.call(`PUT events/${id}`, change)
  expect(Date.parse(event.shipment_to_start_at)).toBe(Date.parse(june(2, '18:00')))
})

test("a customer learns nothing of another's names, events, articles or the stock, and changes none", async ({
  firm,
  gear,
}) => {
  const [own, rival] = [await customerOf(firm, 'Theater'), await customerOf(firm, 'SECRET Ltd')]
  const { id: article_group_id } = await firm.call('POST articlegroups', { name: 'Licht' })
  const lamp = await gear.article('LAMP', 731, gear.shelf, { article_group_id, code: 'SECRET-CODE' })
  const theirs = await gear.article('SECRET-LOGO', 5, gear.shelf, {
    article_group_id,
    customer_ids: [rival.customer.id],
  })
  const bundle = await firm.call('POST collections', {
    name: 'SECRET set',
    articles: [{ article_id: theirs.id, amount: 1 }],
  })
  const other = await draft(
    rival,
    'SECRET gala',
    [{ article_id: lamp.id, amount: 729 }],
    [june(1, '00:10'), june(1, '00:20')],
  )
  await gear.setStatus(other, 'confirmed')
  await gear.pack(other, 'SECRET-CODE', { amount: 729 })
  await firm.setTime(june(1, '01:00'))
  const mine = await draft(own, 'Mine', [{ article_id: lamp.id, amount: 2 }], [june(2), june(3)])
  await own.call(`POST events/${mine.id}/status`, { status: 'requested' })

  const add = (subject: object) =>
    own.refusal(`POST events/${mine.id}/cart/line`, { ...subject, action: 'add', allow_shortage: true })
  const refusals = [
    await add({ article_id: lamp.id }),
    await add({ article_id: theirs.id }),
    await add({ collection_id: bundle.id }),
  ]
  expect(refusals.map(({ error }) => error)).toEqual([
    'not_available',
    'article_not_bookable',
    'bundle_not_bookable',
  ])
  const period = new URLSearchParams({ from: june(2), to: june(3) })
  const alternatives = `alternatives?article_id=${lamp.id}&amount=3`
  const pages = ['', '/cart', '/packing-list', '/history', `/${alternatives}`]
  const readable = [
    'events',
    'articles',
    'collections',
    `availability?${period}`,
    ...pages.map((page) => `events/${mine.id}${page}`),
  ]
  const answers = await Promise.all(readable.map((address) => own.call(`GET ${address}`)))
  const feed = await (await fetch((await own.call('POST me/calendar-feed')).url)).text()
  expect(feed).toContain('SUMMARY:Mine')
  expect(JSON.stringify([refusals, answers, feed])).not.toMatch(/SECRET|\b731\b/)

  const foreign = await Promise.all([
    ...pages.map((page) => own.refusal(`GET events/${other.id}${page}`)),
    own.refusal(`GET events/${mine.id}/alternatives?article_id=${theirs.id}&amount=1`),
    own.refusal(`POST events/${other.id}/cart/line`, { article_id: lamp.id, action: 'remove' }),
    own.refusal(`POST events/${other.id}/replace`, { article_id: lamp.id, replacement_id: theirs.id }),
    own.refusal(`POST events/${other.id}/status`, { status: 'cancelled' }),
    own.refusal('POST events', { name: 'Copy', start_at: june(5), end_at: june(6), copy_of: other.id }),
  ])
  expect(new Set(foreign.map(({ http }) => http))).toEqual(new Set([404]))
})

test("the timeline counts the firm's days, and the crew's dashboard sorts the work", async ({
  firm,
  gear,
}) => {
  const lamp = await gear.article('LAMP', 5)
  await gear.article('IDLE', 1)
  await gear.event('Today', [june(1, '20:00'), june(2)], [[lamp, 4]])
  await gear.event('Soon', [june(3, '00:30'), june(4, '00:30')], [[lamp, 6]], { allow_shortage: true })
  const cancelled = await gear.event('Off', [june(20), june(21)], [[lamp, 1]])
  const timeline = async (only: string) =>
    (await firm.call(`GET availability/timeline?from=2027-06-01&days=5${only}`)).data
  expect(await timeline('&only=short')).toMatchObject([{ usable: 5, available: [1, 5, -1, -1, 5] }])
  expect(await timeline('')).toHaveLength(2)

  await gear.pack(cancelled, 'LAMP')
  await gear.setStatus(cancelled, 'cancelled')
  expect(await (await firm.as('staff')).call('GET overview/work')).toMatchObject({
    leaving: { first: [{ name: 'Today' }] },
    to_pack: { first: [{ name: 'Soon' }] },
    to_unpack: { first: [{ name: 'Off' }] },
    shortages: { first: [{ event: { name: 'Soon' } }] },
  })
})
