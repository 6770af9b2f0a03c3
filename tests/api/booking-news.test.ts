// What leaves the server about a booking: mails, the calendar feed, and the times in both.
import { onTestFinished } from 'vitest'
import { ADMIN, type Client } from '../support/firm'
import { june } from '../support/gear'
import { asSettings, startMailServer } from '../support/mail-server'
import { hasPoppler, pagesOf } from '../support/read-pdf'
import { expect, test } from '../support/stocked-firm'

const feedUrlOf = async (client: Client) => (await client.call('POST me/calendar-feed')).url
const linesOf = async (url: string) => (await (await fetch(url)).text()).replaceAll('\r\n ', '').split('\r\n')

test('request, confirmation, decline and cancellation are mailed to the other side', async ({
  firm,
  gear,
}) => {
  const lamp = await gear.article('LAMP', 5)
  const { id: customer_id } = await firm.call('POST customers', { name: 'Theater' })
  const customer = await firm.as('user', { customer_id, email: 'kim@example.org' })
  await firm.as('user', { customer_id: (await firm.call('POST customers', { name: 'Other' })).id })
  const { mails, settings, stop } = await startMailServer()
  onTestFinished(stop)
  await firm.call('PUT settings', asSettings(settings))
  async function request(name: string) {
    const event = await customer.call('POST events', { name, start_at: june(10, '18:00'), end_at: june(11) })
    await customer.call(`PUT events/${event.id}/cart`, { lines: [{ article_id: lamp.id, amount: 1 }] })
    return customer.call(`POST events/${event.id}/status`, { status: 'requested' })
  }

  const [a, b, c] = [await request('A'), await request('B'), await request('C')]
  for (const status of ['confirmed', 'confirmed', 'packing', 'confirmed', 'cancelled'])
    await gear.setStatus(a, status)
  await gear.setStatus(b, 'cancelled', { reason: 'Keine <Crew> frei' })
  await customer.call(`POST events/${c.id}/status`, { status: 'cancelled' })

  const subjectsTo = (address: string) =>
    mails
      .filter(({ to }) => to === address)
      .map(({ subject }) => subject)
      .sort()
  await expect
    .poll(() => subjectsTo(ADMIN.email), { timeout: 20_000 })
    .toEqual(['Anfrage zurückgezogen: C', ...['A', 'B', 'C'].map((name) => `Neue Anfrage: ${name}`)])
  expect(subjectsTo('kim@example.org')).toEqual([
    'Abgelehnt: B',
    ...['A', 'B', 'C'].map((name) => `Anfrage eingegangen: ${name}`),
    'Bestätigt: A',
    'Storniert: A',
  ])
  expect(mails).toHaveLength(10)
  const textOf = (subject: string) => mails.find((mail) => mail.subject === subject)?.text
  expect(textOf('Bestätigt: A')).toMatch(/10\.06\.2027, 18:00[^]*1 × LAMP/)
  expect(textOf('Abgelehnt: B')).toContain('Grund: Keine <Crew> frei')
  expect((await customer.call(`GET events/${b.id}`)).status_reason).toBe('Keine <Crew> frei')
})

test('a feed ends when it is renewed or revoked, or its owner is locked', async ({ firm }) => {
  const owner = await firm.as('staff')
  const statusOf = async (url: string) => (await fetch(url)).status
  const [first, second] = [await feedUrlOf(owner), await feedUrlOf(owner)]
  expect([await statusOf(first), await statusOf(second)]).toEqual([404, 200])
  await owner.call('DELETE me/calendar-feed')
  expect(await statusOf(second)).toBe(404)
  const third = await feedUrlOf(owner)
  await firm.call(`PUT users/${owner.user.id}`, { labels: ['locked'] })
  expect(await statusOf(third)).toBe(404)
})

test('a feed keeps text as text, and drops what is cancelled', async ({ firm, gear }) => {
  const event = await gear.event('Rock, Pop; mehr', [june(2), june(3)], [])
  await firm.call(`PUT events/${event.id}`, {
    notes: 'a\r\nEND:VEVENT\rEND:VEVENT',
    address: 'Kai 1\nHalle 2',
    assembling_start_at: june(1),
  })
  const url = await feedUrlOf(firm.admin)
  const lines = await linesOf(url)
  expect(lines.filter((line) => line.startsWith('SUMMARY'))).toEqual([
    'SUMMARY:Aufbau: Rock\\, Pop\\; mehr',
    'SUMMARY:Rock\\, Pop\\; mehr',
  ])
  expect(lines.filter((line) => line === 'END:VEVENT')).toHaveLength(2)
  expect(lines.join('')).not.toMatch(/[\r\n]/)
  await gear.setStatus(event, 'cancelled')
  expect(await linesOf(url)).not.toContain('BEGIN:VEVENT')
})

test('at 00:10 in Berlin, while it is still yesterday in UTC, 00:30 can be booked and 00:05 not', async ({
  firm,
}) => {
  await firm.setTime('2027-07-09T22:10:00Z')
  const customer = await firm.as('user')
  const at = (time: string) => ({
    name: 'A',
    start_at: `2027-07-10T${time}:00+02:00`,
    end_at: '2027-07-10T04:00:00+02:00',
  })
  await customer.call('POST events', at('00:30'))
  expect((await customer.refusal('POST events', at('00:05'))).error).toBe('in_the_past')
  const tenth = new URLSearchParams({ from: '2027-07-10T00:00:00+02:00', to: '2027-07-11T00:00:00+02:00' })
  expect((await customer.call(`GET events?${tenth}`)).data).toHaveLength(1)
})

test('a start at 18:00 is 18:00 in the feed', async ({ firm, gear }) => {
  await gear.event('A', [june(2, '18:00'), june(3)], [])
  expect(await linesOf(await feedUrlOf(firm.admin))).toContain('DTSTART:20270602T160000Z')
})

test.skipIf(!hasPoppler)('a start at 18:00 is 18:00 on the delivery note', async ({ firm, gear }) => {
  const event = await gear.event('A', [june(2, '18:00'), june(3)], [])
  const note = await firm.raw(`GET events/${event.id}/papers/delivery-note`)
  expect(pagesOf(new Uint8Array(await note.arrayBuffer()))[0]).toContain('02.06.2027, 18:00')
})
