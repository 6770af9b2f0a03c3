import { PNG } from 'pngjs'
import { Client, expect, test } from '../support/firm'
import { asSettings } from '../support/mail-server'

const png = () => PNG.sync.write(new PNG({ width: 4, height: 4 }))
const HOUR_MS = 3_600_000

test('a picture is judged by its content and served so that it cannot run', async ({ firm }) => {
  const { name } = await firm.call('POST uploads', png())
  const served = await firm.anonymous.raw(`GET uploads/${name}`)
  expect(Buffer.from(await served.arrayBuffer())).toEqual(png())
  expect(Object.fromEntries(served.headers)).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringContaining('sandbox'),
  })

  for (const text of [
    '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>',
    '<html>',
    '',
  ])
    expect(
      await firm.refusal('POST uploads', Buffer.from(text), { 'content-type': 'image/png' }),
    ).toMatchObject({ error: 'not_a_picture' })
  const vast = png()
  for (const offset of [16, 20]) vast.writeUInt32BE(50_000, offset)
  expect(await firm.refusal('POST uploads', vast)).toMatchObject({ error: 'picture_too_large' })
  expect(await firm.refusal('POST uploads', Buffer.alloc(5_000_001))).toMatchObject({ http: 413 })
})

test('no record can name a picture that was never uploaded', async ({ firm }) => {
  const article = await firm.call('POST articles', { name: 'Spot' })
  const body = { name: 'Neu', icon: 'nirgends.png', articles: [{ article_id: article.id, amount: 1 }] }
  for (const route of [
    'POST articles',
    `PUT articles/${article.id}`,
    'POST collections',
    'POST containertypes',
  ])
    expect(await firm.refusal(route, body)).toMatchObject({ error: 'unknown_upload' })
})

test('wrong settings are named at their keys and none of the request is saved', async ({ firm }) => {
  const wrong = {
    'general.timeZone': 'Mars/Olympus',
    'general.publicUrl': 'javascript:alert(1)',
    'general.overdueDays': '-1',
    'contact.email': 'niemand',
  }
  const { errors } = await firm.refusal('PUT settings', asSettings({ ...wrong, 'layout.brand.name': 'Neu' }))
  expect(Object.keys(errors)).toEqual(Object.keys(wrong))
  expect(JSON.stringify(await firm.call('GET settings'))).not.toContain('Neu')
  expect(await firm.refusal('PUT settings', asSettings({ 'no.such': '1' }))).toMatchObject({
    error: 'unknown_setting',
  })

  const change = (value: string) => ({ data: [{ key: 'layout.brand.name', value, previous: '' }] })
  await firm.call('PUT settings', change('Erste'))
  expect(await firm.refusal('PUT settings', change('Zweite'))).toMatchObject({ http: 409 })
})

test('an API key is shown once, has its role, and stops when it is archived', async ({ firm }) => {
  const { id, key } = await firm.call('POST apikeys', { name: 'Webshop', role: 'staff' })
  expect(
    JSON.stringify([await firm.call('GET apikeys'), await firm.call(`GET apikeys/${id}`)]),
  ).not.toContain(key)
  const script = new Client(firm, key)
  await script.call('GET warehouses')
  expect(await script.refusal('POST warehouses', { name: 'Halle' })).toMatchObject({ http: 403 })
  await firm.call(`DELETE apikeys/${id}`)
  expect(await script.refusal('GET warehouses')).toMatchObject({ http: 401 })
})

test('a run of shelves is made whole or not at all, and their map refuses a stale version', async ({
  firm,
}) => {
  const warehouse = await firm.call('POST warehouses', { name: 'Halle' })
  const other = await firm.call('POST warehouses', { name: 'Keller' })
  const type = await firm.call('POST containertypes', { name: 'Regal', is_shelf: true })
  const run = (first_code: string) => ({
    container_type_id: type.id,
    parent_type: 'Warehouse',
    parent_id: warehouse.id,
    amount: 3,
    first_code,
  })
  const { ids } = await firm.call('POST containers/run', run('R-09'))
  expect((await firm.refusal('POST containers/run', run('R-07'))).errors.first_code[0]).toContain('R-09')
  const { data } = await firm.call('GET containers?sort=code')
  expect(data.map(({ code }) => code)).toEqual(['R-09', 'R-10', 'R-11'])

  const spot = { map_x: 2, map_y: 3, map_width: 4, map_height: 1, walk_order: 1 }
  const map = { shelves: [{ id: ids[0], version: data[0].version, ...spot }] }
  expect(await firm.refusal(`PUT warehouses/${other.id}/map`, map)).toMatchObject({ error: 'not_its_shelf' })
  await firm.call(`PUT warehouses/${warehouse.id}/map`, map)
  expect(await firm.call(`GET containers/${ids[0]}`)).toMatchObject(spot)
  expect(await firm.refusal(`PUT warehouses/${warehouse.id}/map`, map)).toMatchObject({ http: 409 })
})

test('a customer who signs in is no crew for the set-up', async ({ firm }) => {
  const customer = await firm.call('POST customers', { name: 'Kulturverein' })
  const person = { firstname: 'Kim', lastname: 'Kern', password: 'ein langes Passwort' }
  await firm.call('POST users', { ...person, email: 'k@example.org', role: 'user', customer_id: customer.id })
  expect((await firm.call('GET overview')).setup.crew).toBe(false)
  await firm.call('POST users', { ...person, email: 'c@example.org', role: 'staff' })
  expect((await firm.call('GET overview')).setup.crew).toBe(true)
})

test("the overview follows an event through the firm's day, and names shortages and use", async ({
  firm,
}) => {
  // 00:30 in Berlin, where the day has begun while it is still the day before in UTC.
  const night = Date.parse('2031-06-05T22:30:00Z')
  const at = (hours: number) => new Date(night + hours * HOUR_MS).toISOString()
  await firm.setTime(night)
  const warehouse = await firm.call('POST warehouses', { name: 'Halle' })
  const spot = await firm.call('POST articles', { name: 'Spot', code: 'SPOT' })
  const idle = await firm.call('POST articles', { name: 'Nebelmaschine' })
  for (const { id } of [spot, idle])
    await firm.call(`POST articles/${id}/stock`, {
      to_packable_type: 'Warehouse',
      to_packable_id: warehouse.id,
      amount: 2,
    })
  async function book(name: string, from: number, to: number, amount: number) {
    const { id } = await firm.call('POST events', { name, start_at: at(from), end_at: at(to) })
    await firm.call(`PUT events/${id}/cart`, { lines: [{ article_id: spot.id, amount }] })
    await firm.call(`POST events/${id}/status`, { status: 'confirmed', allow_shortage: true })
    return id
  }
  const today = await book('Matinee', 10, 20, 2)
  await book('Gala', 24, 30, 5)
  await firm.call('POST scans', { code: 'SPOT', direction: 'pack', event_id: today, amount: 2 })
  const only = (name: string) => ({ total: 1, first: [{ name }] })
  expect(await firm.call('GET overview')).toMatchObject({
    setup: { warehouse: true, stock: true, event: true, crew: false, mail: false },
    leaving: only('Matinee'),
    returning: only('Matinee'),
    overdue: { total: 0 },
    shortages: { total: 1, first: [{ event: { name: 'Gala' }, article: { name: 'Spot' }, short: 3 }] },
    most_used: [{ name: 'Spot', events: 1, stock: 2 }],
    least_used: [{ name: 'Nebelmaschine', events: 0 }],
  })

  await firm.setTime(at(21))
  expect(await firm.call('GET overview')).toMatchObject({
    leaving: { total: 0 },
    overdue: only('Matinee'),
    shortages: { first: [{ short: 5 }] },
  })
})
