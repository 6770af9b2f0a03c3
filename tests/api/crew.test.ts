import { onTestFinished } from 'vitest'
import { QUEUED_ROUTES } from '@shared/api/queued'
import { Client } from '../support/firm'
import { june } from '../support/gear'
import { exported, importing } from '../support/importing'
import { asSettings, startMailServer } from '../support/mail-server'
import { expect, test } from '../support/stocked-firm'

test('crew are warned of a clash, mailed what changes, and find their jobs in their feed', async ({
  firm,
  gear,
}) => {
  const kim = await firm.as('staff')
  const { mails, settings, stop } = await startMailServer()
  onTestFinished(stop)
  await firm.call('PUT settings', asSettings(settings))
  const gala = await gear.event('Gala', [june(10, '18:00'), june(10, '23:00')], [])
  const ball = await gear.event('Ball', [june(10, '20:00'), june(11, '02:00')], [])
  const put = (event, more = {}) =>
    firm.call('POST assignments', { event_id: event.id, user_id: kim.user.id, role: 'Ton', ...more })

  expect((await put(gala)).clashes).toEqual([])
  const second = await put(ball)
  expect(second.clashes).toMatchObject([{ event: { name: 'Gala' } }])
  const later = { start_at: june(10, '23:00'), end_at: june(11, '03:00') }
  expect((await firm.call(`PUT assignments/${second.id}`, later)).clashes).toEqual([])
  const backwards = await firm.refusal(`PUT assignments/${second.id}`, {
    start_at: later.end_at,
    end_at: later.start_at,
  })
  expect(Object.keys(backwards.errors)).toEqual(['end_at'])

  const feed = await (await fetch((await kim.call('POST me/calendar-feed')).url)).text()
  expect(feed).toContain('Mein Einsatz (Ton): Ball')
  await firm.call(`PUT events/${gala.id}`, { address: 'Kai 1' })
  await gear.setStatus(ball, 'cancelled')
  await expect
    .poll(
      () =>
        mails
          .filter(({ to }) => to === kim.user.email)
          .map(({ subject }) => subject)
          .sort(),
      { timeout: 20_000 },
    )
    .toEqual([
      'Einsatz entfällt: Ball',
      'Einsatz geändert: Ball',
      'Einsatz geändert: Gala',
      'Neuer Einsatz: Ball',
      'Neuer Einsatz: Gala',
    ])
  expect((await kim.call(`GET assignments?user_id=${kim.user.id}`)).data).toMatchObject([
    { event: { name: 'Gala' } },
  ])
})

test('a temp needs no address, and can be limited to the desk', async ({ firm, gear }) => {
  const person = { firstname: 'Sam', lastname: 'Aushilfe', role: 'staff' }
  const temp = await firm.call('POST users', { ...person, is_desk_only: true })
  await firm.call('POST users', { ...person, firstname: 'Lou', email: '' })
  expect(temp).toMatchObject({ email: '', labels: ['active'], is_desk_only: true })
  for (const change of [{ role: 'admin' }, { password: 'ein gutes Passwort' }])
    expect(Object.keys((await firm.refusal(`PUT users/${temp.id}`, change)).errors)).toEqual(['email'])
  expect(await importing(firm, await exported(firm, 'users?format=csv'), '', 'users')).toMatchObject({
    created: 0,
    updated: 0,
  })

  const { badge } = await firm.call(`POST users/${temp.id}/badge`)
  const { station_secret } = await firm.call('POST stations', { name: 'Tor 1' })
  const sam = new Client(
    firm,
    (await firm.anonymous.call('POST auth/badge', { badge, station_secret })).token,
  )
  const event = await gear.event('Gala', [june(10), june(11)], [[await gear.article('LAMP', 5), 2]])
  expect((await sam.call('POST scans', { code: 'LAMP', direction: 'pack', event_id: event.id })).result).toBe(
    'done',
  )
  await sam.call('GET replica')
  for (const route of [
    'GET customers',
    'POST events',
    `PUT events/${event.id}/cart`,
    'GET exports/articles',
    'GET documents',
  ])
    expect(await sam.refusal(route)).toMatchObject({ http: 403, error: 'desk_only' })
  expect((await sam.refusal(`POST events/${event.id}/status`, { status: 'cancelled' })).error).toBe(
    'desk_only',
  )
  // What others have left in the outbox goes out under the temp's name.
  for (const route of QUEUED_ROUTES)
    expect((await sam.raw(route.replace(/\{\w+\}/g, '1'), {})).status, route).not.toBe(403)
})
