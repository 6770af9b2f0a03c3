import path from 'node:path'
import { makeBackup } from '@server/features/backup/make-backup'
import { rampe, temporaryFolder } from '../support/command-line'
import { ADMIN, Client, emptyDatabase, type Firm } from '../support/firm'
import { june, to } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

const keyOf = async (firm: Firm, role: string) => {
  const { id, key } = await firm.call('POST apikeys', { name: 'Shop', role })
  return Object.assign(new Client(firm, key), { id })
}
const logIn = (firm: Firm, email: string, password = ADMIN.password) =>
  firm.anonymous.raw('POST auth/login', { email, password })

async function badgeOf(firm: Firm, userId: number) {
  const { id, station_secret } = await firm.call('POST stations', { name: 'Tor' })
  const { badge } = await firm.call(`POST users/${userId}/badge`)
  return { stationId: id, signIn: () => firm.anonymous.raw('POST auth/badge', { badge, station_secret }) }
}

test('whoever names another scanner is on record beside them', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', ['L1'])
  const event = await gear.event('Gala', [june(2), june(3)], [[lamp, 1]])
  const [crew, key, admin] = [
    await firm.as('staff'),
    await keyOf(firm, 'staff'),
    await firm.call('GET auth/user'),
  ]
  const named = { 'x-scanned-by': String(admin.id) }
  const newest = async (list: string) => (await firm.call(`GET ${list}?sort=-id`)).data[0]
  const both = { user: { id: admin.id }, via_user: { id: crew.user.id } }

  await crew.call('POST scans', { code: 'L1', direction: 'pack', event_id: event.id }, named)
  expect(await newest(`events/${event.id}/history`)).toMatchObject(both)
  expect(await newest('moves')).toMatchObject(both)
  await crew.call('POST scans', { code: 'NO-SUCH-CODE', direction: 'return', heard: 'done' }, named)
  expect(await newest('conflicts')).toMatchObject(both)
  await crew.call('POST stocktakes', { place: `Container:${gear.shelf.id}` }, named)
  expect(await newest('stocktakes')).toMatchObject({ started_by: both.user, via_user: both.via_user })
  await key.call(`POST events/${event.id}/status`, { status: 'shipping' }, named)
  expect(await newest(`events/${event.id}/history`)).toMatchObject({
    user: both.user,
    api_key: { id: key.id },
  })
})

test('crew undo only their own receipts, whatever name they give', async ({ firm, gear }) => {
  const cable = await gear.article('CABLE', 0)
  const [crew, other, key] = [await firm.as('staff'), await firm.as('staff'), await keyOf(firm, 'staff')]
  const undoReceiptOf = async (client: Client) => {
    await client.call(`POST articles/${cable.id}/stock`, { ...to(gear.shelf), amount: 500 })
    return `POST moves/${(await firm.call('GET moves?sort=-id')).data[0].id}/undo`
  }
  const named = { 'x-scanned-by': String((await firm.call('GET auth/user')).id) }
  const ofAdmin = await undoReceiptOf(firm.admin)
  for (const client of [crew, key])
    expect(await client.refusal(ofAdmin, undefined, named)).toMatchObject({
      http: 403,
      error: 'not_own_receipt',
    })
  expect((await crew.refusal(await undoReceiptOf(other))).http).toBe(403)
  await crew.call(await undoReceiptOf(crew))
  await key.call(await undoReceiptOf(key))
  await firm.call(await undoReceiptOf(crew))
  expect((await firm.call('GET stock')).data).toMatchObject([{ amount: 1_000 }])
})

test('neither a badge nor an impersonation makes or ends a calendar feed', async ({ firm }) => {
  const [customer, crew] = [await firm.as('user'), await firm.as('staff')]
  const { url } = await customer.call('POST me/calendar-feed')
  const sessions = [
    await firm.call('POST auth/impersonate', { id: customer.user.id }),
    await (await (await badgeOf(firm, crew.user.id)).signIn()).json(),
  ]
  for (const { token } of sessions)
    for (const method of ['POST', 'DELETE'])
      expect(await new Client(firm, token).refusal(`${method} me/calendar-feed`)).toMatchObject({
        error: 'feed_needs_password',
      })
  expect((await fetch(url)).status).toBe(200)
})

test('a restore lets nobody in again who has been shut out since', async ({ firm }) => {
  const [locked, archived, changed, badged, kept] = await Promise.all(
    Array.from({ length: 5 }, () => firm.as('staff')),
  )
  const demoted = await firm.as('admin')
  const [revokedKey, keptKey] = [await keyOf(firm, 'admin'), await keyOf(firm, 'admin')]
  const [lostBadge, lostStation, keptBadge] = [
    await badgeOf(firm, badged.user.id),
    await badgeOf(firm, changed.user.id),
    await badgeOf(firm, kept.user.id),
  ]
  const feed = await kept.call('POST me/calendar-feed')
  const { name } = await firm.call('POST backups')

  await firm.call(`PUT users/${locked.user.id}`, { labels: ['locked'] })
  await firm.call(`DELETE users/${archived.user.id}`)
  await firm.call(`PUT users/${changed.user.id}`, { password: 'ein neues Passwort' })
  await firm.call(`PUT users/${demoted.user.id}`, { role: 'staff' })
  await firm.call(`DELETE apikeys/${revokedKey.id}`)
  await firm.call(`DELETE users/${badged.user.id}/badge`)
  await firm.call(`DELETE stations/${lostStation.stationId}`)
  await kept.call('DELETE me/calendar-feed')
  expect((await firm.call(`POST backups/${name}/restore`)).kept_revocations).toBe(true)

  const shut = await Promise.all([
    ...[locked, archived, changed].map(({ user }) => logIn(firm, user.email)),
    demoted.raw('GET users'),
    revokedKey.raw('GET articles'),
    lostBadge.signIn(),
    lostStation.signIn(),
    fetch(feed.url),
  ])
  expect(shut.map(({ ok }) => ok)).toEqual(shut.map(() => false))
  const open = [
    await logIn(firm, changed.user.email, 'ein neues Passwort'),
    await logIn(firm, kept.user.email),
    await keptKey.raw('GET users'),
    await keptBadge.signIn(),
  ]
  expect(open.map(({ ok }) => ok)).toEqual(open.map(() => true))
})

test("a restore to before the firm's new admin leaves them in charge, and not the old one", async ({
  firm,
}) => {
  const { name } = await firm.call('POST backups')
  const [{ id }, successor] = [await firm.call('GET auth/user'), await firm.as('admin')]
  await successor.call(`PUT users/${id}`, { labels: ['locked'] })
  await successor.call(`POST backups/${name}/restore`)
  expect((await logIn(firm, ADMIN.email)).ok).toBe(false)
  await (await firm.signIn({ ...ADMIN, email: successor.user.email })).call('GET users')
})

test('a restore on another machine says what it cannot know', async ({ firm }) => {
  const dataDir = temporaryFolder()
  const file = path.join(dataDir, 'backup')
  await makeBackup({ ...firm.options, file, now: Date.now() })
  const { output } = await rampe({ dataDir, databaseUrl: await emptyDatabase() }, ['restore', file])
  expect(output).toContain('cannot know who has been shut out')
})
