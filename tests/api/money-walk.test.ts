// Everything that can be read, by each caller who may not see money. Prices are figures that occur nowhere else.
import { strFromU8, unzipSync } from 'fflate'
import { onTestFinished, vi } from 'vitest'
import { routes } from '@shared/api/api'
import { REPORTS } from '@shared/money/report-names'
import { DOCUMENT_KINDS } from '@shared/documents'
import { expect, test } from '../support/billing'
import { Client } from '../support/firm'
import { june } from '../support/gear'
import { asSettings, startMailServer } from '../support/mail-server'
import { hasPoppler, pagesOf } from '../support/read-pdf'

const MONEY =
  /(?<![\w.-])(4550|45[,.]50?|89000|890[,.]00|745|7[,.]45|614[,.]?25|861[,.]?62|6173|61[,.]73|8000|80[,.]00)(?![\w])|_cents"|"(discount|tax)_percent"|"money":|€|DE02 ?1203|\b(AN|AB|RE|SE)-2027/
const READS = Object.keys(routes).filter((key) => /^GET (?!changes|openapi|backups|auth\/refresh)/.test(key))
const PERIOD = { from: june(1), to: june(30) }
const QUERIES = {
  'GET reports': REPORTS.map((name) => ({ name, from: '2027-06-01', to: '2027-06-30' })),
  'GET exports/invoices': [{ from: '2027-06-01', to: '2027-06-30' }],
  'GET exports/articles': [{ format: 'csv' }, { format: 'xlsx' }],
  'GET events/{id}/documents/preview': DOCUMENT_KINDS.map((kind) => ({ kind })),
}

async function textOf(response: Response) {
  const bytes = new Uint8Array(await response.arrayBuffer())
  const start = strFromU8(bytes.slice(0, 4))
  if (start === '%PDF') return hasPoppler ? pagesOf(bytes).join(' ') : ''
  return (start.startsWith('PK') ? Object.values(unzipSync(bytes)) : [bytes])
    .map((part) => strFromU8(part))
    .join(' ')
}

/** The routes whose answers hold money. A customer's own documents are meant to. */
async function routesWithMoney(client: Client, documentIds: number[], keys = READS) {
  const found = new Set<string>()
  for (const key of keys)
    for (const id of key.startsWith('GET documents/{id}') ? documentIds : [1])
      for (const query of QUERIES[key] ?? [PERIOD]) {
        const address = key.replace(/\{\w+\}/g, String(id))
        let response = await client.raw(`${address}?${new URLSearchParams(query)}`)
        if (response.status === 422) response = await client.raw(address)
        const hit = MONEY.exec(await textOf(response))
        if (hit && response.ok) found.add(key)
      }
  return [...found]
}

test('money reaches nobody who may not see it', { timeout: 180_000 }, async ({ firm, gear, job }) => {
  const server = await startMailServer()
  onTestFinished(server.stop)
  await firm.call('PUT settings', asSettings(server.settings))
  const [crew, bookkeeper, customer] = [
    await firm.as('staff'),
    await firm.as('staff', { sees_money: true }),
    await firm.as('user', { customer_id: job.customer.id }),
  ]
  const stranger = await firm.as('user', {
    customer_id: (await firm.call('POST customers', { name: 'X' })).id,
  })
  const { station_secret } = await firm.call('POST stations', { name: 'Tor' })
  const { badge } = await firm.call(`POST users/${bookkeeper.user.id}/badge`)
  const atStation = new Client(
    firm,
    (await firm.anonymous.call('POST auth/badge', { badge, station_secret })).token,
  )
  const program = new Client(firm, (await firm.call('POST apikeys', { name: 'Lager', role: 'staff' })).key)
  const stream = (await crew.raw('GET changes')).body!.getReader()

  const supplier = await firm.call('POST suppliers', { name: 'Verleih' })
  await firm.call('POST collections', {
    name: 'Set',
    articles: [{ article_id: job.lamp.id, amount: 1 }],
    day_rate_cents: 6173,
  })
  await firm.call('POST subhires', {
    supplier_id: supplier.id,
    start_at: june(9),
    end_at: june(13),
    lines: [{ article_id: job.lamp.id, amount: 2, cost_cents: 6173 }],
  })
  await firm.call('POST subhires/1/status', { status: 'ordered' })
  await firm.call(`PUT customers/${job.customer.id}`, { billing_email: 'kasse@example.org' })
  await job.issue('quote')
  await gear.setStatus(job.event, 'confirmed')
  await job.issue('confirmation')
  await gear.pack(job.event, 'Lampe', { amount: 10 })
  await gear.setStatus(job.event, 'shipping')
  const invoice = await job.issue('invoice')
  await gear.setStatus(job.event, 'closed', { settle_remaining: true })
  await job.issue('claim')
  await job.issue('return_note')
  await firm.call(`POST documents/${invoice.id}/mail`, {})
  const ids = (await firm.call('GET documents')).data.map(({ id }) => id)

  const own = ['GET documents', 'GET documents/{id}/pdf', 'GET documents/{id}/xml', 'GET events/{id}/history']
  const priced = ['GET articles', 'GET exports/articles', 'GET subhires', 'GET documents/{id}/xml']
  expect(await routesWithMoney(bookkeeper, ids, priced)).toEqual(priced)
  expect((await routesWithMoney(customer, ids)).filter((key) => !own.includes(key))).toEqual([])
  for (const client of [crew, atStation, program, stranger, firm.anonymous])
    expect(await routesWithMoney(client, ids)).toEqual([])
  // A station's copy is the same whoever fetches it.
  expect(JSON.stringify(await firm.call('GET replica'))).not.toMatch(MONEY)
  expect(strFromU8((await stream.read()).value!)).not.toMatch(MONEY)
  await stream.cancel()
  await vi.waitFor(() => expect(server.mails.map(({ to }) => to)).toContain('kasse@example.org'), 20_000)
  expect(
    server.mails.filter(({ subject, text }) => MONEY.test(`${subject} ${text}`)).map(({ to }) => to),
  ).toEqual(['kasse@example.org'])

  const draft = await crew.call(`POST events`, {
    copy_of: job.event.id,
    name: 'Kopie',
    start_at: june(20),
    end_at: june(21),
  })
  const line = { article_id: job.lamp.id, amount: 1 }
  expect((await crew.refusal(`POST events/${draft.id}/lines`, { ...line, unit_cents: 1 })).http).toBe(403)
  expect(
    JSON.stringify([
      draft,
      await crew.call(`POST events/${draft.id}/lines`, line),
      await crew.call('POST search', { string: 'Lampe' }),
    ]),
  ).not.toMatch(MONEY)
  expect((await firm.call(`GET events/${draft.id}/lines`)).lines.at(-1).unit_cents).toBe(4550)
})
