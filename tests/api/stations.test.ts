import { Client, expect, test } from '../support/firm'

async function enrol(firm, role = 'staff') {
  const station = await firm.call('POST stations', { name: 'Packplatz 1' })
  const { user } = await firm.as(role)
  const { badge } = await firm.call(`POST users/${user.id}/badge`)
  const body = { badge, station_secret: station.station_secret }
  const signIn = async (changes = {}) =>
    new Client(firm, (await firm.anonymous.call('POST auth/badge', { ...body, ...changes })).token)
  const refusal = async (changes = {}) =>
    (await firm.anonymous.refusal('POST auth/badge', { ...body, ...changes })).error
  return { station, user, badge, signIn, refusal }
}

test("an admin's badge gives crew rights, also after a refresh", async ({ firm }) => {
  const { user, signIn } = await enrol(firm, 'admin')
  const client = await signIn()
  client.token = (await client.call('GET auth/refresh')).token
  expect(await client.call('GET auth/user')).toMatchObject({ id: user.id, role: 'staff' })
  expect(await client.refusal('POST stations', { name: 'Noch eine' })).toMatchObject({ http: 403 })
})

test("a badge needs an enrolled station, and a person's own code is no badge", async ({ firm }) => {
  const { user, badge, signIn, refusal } = await enrol(firm)
  expect(await refusal({ station_secret: 'guessed' })).toBe('station_not_enrolled')
  expect(await refusal({ badge: user.code })).toBe('unknown_badge')
  expect(await firm.call('POST search', { string: badge })).toEqual({})
  const client = await signIn({ badge: `]Q1${badge.toLowerCase()}` })
  expect(await client.call('GET auth/user')).toMatchObject({ id: user.id })
})

test('revoking a station ends the sessions that began there', async ({ firm }) => {
  const { station, signIn, refusal } = await enrol(firm)
  const client = await signIn()
  client.token = (await client.call('GET auth/refresh')).token
  await firm.call(`DELETE stations/${station.id}`)
  expect(await client.refusal('GET auth/refresh')).toMatchObject({ http: 401 })
  expect(await refusal()).toBe('station_not_enrolled')
})

test('a new badge ends the old one and its sessions', async ({ firm }) => {
  const { user, signIn, refusal } = await enrol(firm)
  const client = await signIn()
  await firm.call(`POST users/${user.id}/badge`)
  expect(await client.refusal('GET auth/user')).toMatchObject({ http: 401 })
  expect(await refusal()).toBe('unknown_badge')
})

test('whoever is locked or has left the crew cannot use their badge', async ({ firm }) => {
  const { user, refusal } = await enrol(firm)
  await firm.call(`PUT users/${user.id}`, { labels: ['locked'] })
  expect(await refusal()).toBe('locked')
  await firm.call(`PUT users/${user.id}`, { labels: [], role: 'user' })
  expect(await refusal()).toBe('badge_needs_crew')
})

test('crew who have only a badge stay signed in when their record is edited', async ({ firm }) => {
  const { signIn } = await enrol(firm)
  const { id } = await firm.call('POST users', {
    email: 'hand@example.org',
    firstname: 'Kim',
    lastname: 'Hand',
    role: 'staff',
  })
  const client = await signIn(await firm.call(`POST users/${id}/badge`))
  await firm.call(`PUT users/${id}`, { lastname: 'Handt' })
  expect(await client.call('GET auth/user')).toMatchObject({ lastname: 'Handt' })
})

test("a station's last report stands in the admin's list, and only an enrolled one is heard", async ({
  firm,
}) => {
  const { station } = await enrol(firm)
  expect((await firm.call('GET stations')).data).toMatchObject([{ last_seen_at: null, report: null }])
  const report = { version: '0.2.0', unsent: 3, scanners: [{ name: 'Xenon „1“', status: 'no_permission' }] }
  const body = { ...report, station_secret: station.station_secret }
  await firm.anonymous.call('POST stations/report', { ...body, unsent: 9, scanners: null })
  await firm.anonymous.call('POST stations/report', body)
  const [listed] = (await firm.call('GET stations')).data
  expect([listed.report, listed.last_seen_at]).toEqual([report, expect.any(String)])

  await firm.call(`DELETE stations/${station.id}`)
  expect(await firm.anonymous.refusal('POST stations/report', body)).toMatchObject({
    error: 'station_not_enrolled',
  })
})
