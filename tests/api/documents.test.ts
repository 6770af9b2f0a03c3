import { readdirSync, readFileSync, rmSync } from 'node:fs'
import path from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { startServer } from '@server/app/start-server'
import { SYSTEM } from '@server/base/db/context'
import { issueDocument } from '@server/features/documents/issue-document'
import type { Firm } from '../support/firm'
import { june, type Gear } from '../support/gear'
import { asSettings, startMailServer } from '../support/mail-server'
import { hasPoppler, pagesOf } from '../support/read-pdf'
import { expect, test } from '../support/stocked-firm'

const bytesOf = async (client, route: string) =>
  Buffer.from(await (await client.raw(`GET ${route}`)).arrayBuffer())
const issue = (firm: Firm, event, headers = {}) =>
  firm.call(`POST events/${event.id}/documents`, { kind: 'return_note' }, headers)
const returnNotes = async (client) => (await client.call('GET documents?kind=return_note&sort=number')).data
const PAPER = { title: 'Beleg', subtitle: 'Fest', code: null, facts: [], tables: [], signatures: [] }
const issueAs = (firm: Firm, kind, more = {}) =>
  firm.server.app.write(SYSTEM, (tx) =>
    issueDocument(tx, { kind, title: 'Fest', recipient: '', data: PAPER, ...more }),
  )

async function departedEvent(firm: Firm, gear: Gear) {
  const customer = await firm.call('POST customers', {
    name: 'Stadt',
    contact: 'Frau Roth <roth@example.org>',
  })
  const lamp = await gear.article('Lampe', 5)
  const event = await gear.event('Fest', [june(2), june(3)], [[lamp, 2]])
  await firm.call(`PUT events/${event.id}`, { customer_id: customer.id })
  await gear.pack(event, 'Lampe', { amount: 2 })
  await gear.setStatus(event, 'shipping')
  return { event, customer, lamp }
}

test('numbers have no gaps with several at once, a retry, a refusal, a new format or a new year', async ({
  firm,
  gear,
}) => {
  const { event } = await departedEvent(firm, gear)
  const draft = await firm.call('POST events', { name: 'Später', start_at: june(8), end_at: june(9) })
  expect(await firm.refusal(`POST events/${draft.id}/documents`, { kind: 'return_note' })).toMatchObject({
    http: 422,
    error: 'lacking_data',
    errors: { status: [expect.any(String)] },
  })
  await Promise.all(['a', 'b', 'a', 'c'].map((key) => issue(firm, event, { 'idempotency-key': key })))
  expect((await returnNotes(firm)).map(({ number }) => number)).toEqual([
    'RS-2027-0001',
    'RS-2027-0002',
    'RS-2027-0003',
  ])

  const format = (value: string) => asSettings({ 'documents.format.return_note': value })
  expect((await firm.refusal('PUT settings', format('R{number}'))).http).toBe(422)
  await firm.call('PUT settings', format('R{yy}/{number}'))
  expect((await issue(firm, event)).number).toBe('R27/0004')
  await firm.setTime('2028-01-01T00:10:00+01:00')
  expect((await issue(firm, event)).number).toBe('R28/0001')
})

test('a customer sees what is addressed to them, and the crew nothing priced', async ({ firm, gear }) => {
  const { event, customer } = await departedEvent(firm, gear)
  const about = { eventId: event.id, customerId: customer.id }
  const [invoice, order] = [
    await issueAs(firm, 'invoice', about),
    await issueAs(firm, 'subhire_order', about),
  ]
  const other = await firm.call('POST customers', { name: 'Andere' })
  const [own, stranger, crew] = [
    await firm.as('user', { customer_id: customer.id }),
    await firm.as('user', { customer_id: other.id }),
    await firm.as('staff'),
  ]
  const numbersFor = async (client) => ({
    listed: (await client.call('GET documents?kind=invoice,subhire_order')).data.map(({ number }) => number),
    inHistory: JSON.stringify(await client.call(`GET events/${event.id}/history`)).match(/(RE|ZM)-[\d-]+/g),
  })
  expect(await numbersFor(own)).toEqual({ listed: [invoice.number], inHistory: [invoice.number] })
  expect(await numbersFor(crew)).toEqual({ listed: [order.number], inHistory: [order.number] })
  await firm.call(`PUT events/${event.id}`, { customer_id: other.id })
  expect(await numbersFor(stranger)).toEqual({ listed: [], inHistory: null })
  for (const [client, { id }] of [
    [stranger, invoice],
    [crew, invoice],
    [own, order],
  ] as const)
    expect((await client.refusal(`GET documents/${id}/pdf`)).http).toBe(404)
  expect((await crew.refusal(`POST events/${event.id}/documents`, { kind: 'invoice' })).http).toBe(403)
})

test('one call mails a document, and the history says so', async ({ firm, gear }) => {
  const { event } = await departedEvent(firm, gear)
  const { id } = await issue(firm, event)
  expect((await firm.refusal(`POST documents/${id}/mail`, {})).error).toBe('no_mail_server')
  const server = await startMailServer()
  onTestFinished(server.stop)
  await firm.call('PUT settings', asSettings({ ...server.settings, 'company.name': 'Licht GmbH' }))
  expect((await firm.call(`POST documents/${id}/mail`, {})).to).toEqual(['roth@example.org'])
  await vi.waitFor(() => expect(server.mails).toHaveLength(1), 20_000)
  expect(server.mails[0].text).toMatch(/Licht GmbH\s*$/)
  expect(server.mails[0].files).toEqual([
    { name: 'Rückgabeschein-RS-2027-0001.pdf', bytes: await bytesOf(firm, `documents/${id}/pdf`) },
  ])
  expect((await firm.call(`GET events/${event.id}/history`)).data[0]).toMatchObject({
    kind: 'document_mailed',
    detail: { number: 'RS-2027-0001', recipients: 'roth@example.org' },
  })
})

test("a document's bytes survive a crash, renaming, a backup and a restore", async ({ firm, gear }) => {
  const { event, customer, lamp } = await departedEvent(firm, gear)
  const first = await issue(firm, event)
  await firm.call(`PUT customers/${customer.id}`, { name: 'Gemeinde' })
  await firm.call(`PUT articles/${lamp.id}`, { name: 'Leuchte' })
  await firm.call('PUT settings', asSettings({ 'company.name': 'Neue Firma' }))
  await firm.server.stop()
  firm.server = await startServer(firm.options)
  const archive = path.join(firm.options.dataDir, 'documents')
  const archived = await vi.waitFor(() => {
    const name = readdirSync(archive, { recursive: true, encoding: 'utf8' }).find((file) =>
      /RS-.*\.pdf$/.test(file),
    )
    return readFileSync(path.join(archive, name!))
  }, 20_000)
  expect(await bytesOf(firm, `documents/${first.id}/pdf`)).toEqual(archived)
  if (hasPoppler) expect(pagesOf(archived)[0]).toMatch(/^Rückgabeschein RS-2027-0001 Fest.*Stadt.*Lampe/)

  const backup = await firm.call('POST backups')
  const second = await issue(firm, event, { 'idempotency-key': 'second' })
  const later = await bytesOf(firm, `documents/${second.id}/pdf`)
  // The first then comes from the backup alone, and the second from the archive that the restore completes.
  rmSync(archive, { recursive: true })
  await firm.call(`POST backups/${backup.name}/restore`)
  expect(await bytesOf(firm, `documents/${first.id}/pdf`)).toEqual(archived)
  expect(await bytesOf(firm, `documents/${second.id}/pdf`)).toEqual(later)
  expect((await issue(firm, event, { 'idempotency-key': 'second' })).id).toBe(second.id)
  expect((await issue(firm, event)).number).toBe('RS-2027-0003')

  await expect(issueAs(firm, 'invoice')).rejects.toThrow('numbers_unconfirmed')
  const lower = { data: [{ kind: 'return_note', next: 2 }] }
  expect((await firm.refusal('PUT documents/numbers', lower)).error).toBe('number_too_low')
  await firm.call('PUT documents/numbers', { data: [{ kind: 'invoice', next: 42 }] })
  expect((await issueAs(firm, 'invoice')).number).toBe('RE-2027-0042')
})
