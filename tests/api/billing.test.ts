import { strFromU8, unzipSync } from 'fflate'
import { onTestFinished, vi } from 'vitest'
import { startServer } from '@server/app/start-server'
import { billingOf, bytesOf, expect, test } from '../support/billing'
import { june } from '../support/gear'
import { asSettings, startMailServer } from '../support/mail-server'
import { codesOn, hasPoppler, pagesOf } from '../support/read-pdf'

const grossOf = ({ kind, money }) => [kind, money.gross_cents]

/** Of ten lamps one is lost, one is broken and two are late; three of four rolls of tape are used. */
async function runWithMishaps({ firm, gear, job }) {
  await gear.setStatus(job.event, 'confirmed')
  await gear.pack(job.event, 'Lampe', { amount: 10 })
  await gear.pack(job.event, 'Gaffa', { amount: 4 })
  await gear.setStatus(job.event, 'shipping')
  await firm.setTime(june(12, '15:00'))
  await gear.giveBack('Lampe', { amount: 6 })
  await gear.giveBack('Lampe', { defective: true })
  await gear.giveBack('Gaffa')
  await firm.setTime(june(14, '15:00'))
  await gear.giveBack('Lampe', { amount: 2 })
  await gear.setStatus(job.event, 'closed', { settle_remaining: true })
}

test('a quote is no longer called outdated once there is an invoice', async ({ firm, job }) => {
  await job.issue('quote')
  await job.change(job.lamps, { amount: 12 })
  await firm.call(`POST ${job.at('status')}`, { status: 'confirmed' })
  await job.issue('invoice')
  expect((await firm.call(`GET ${job.at('billing')}`)).quote.is_outdated).toBe(false)
})

test('a customer accepts a quote, unless the event has changed or it has lapsed', async ({ firm, job }) => {
  await firm.call(`PUT ${job.at('billing')}`, { quote_until: '2027-06-03' })
  const first = await job.issue('quote')
  expect((await firm.call('GET overview/money')).lapsing.data).toMatchObject([{ id: first.id }])
  await job.change(job.lamps, { amount: 12 })
  expect((await firm.call(`GET ${job.at('billing')}`)).quote.is_outdated).toBe(true)
  const asCustomer = () => firm.as('user', { customer_id: job.customer.id })
  expect((await (await asCustomer()).refusal(`POST documents/${first.id}/accept`)).error).toBe(
    'quote_outdated',
  )

  const second = await job.issue('quote')
  await firm.setTime(june(4))
  expect((await (await asCustomer()).refusal(`POST documents/${second.id}/accept`)).error).toBe(
    'quote_lapsed',
  )
  await firm.call(`PUT ${job.at('billing')}`, { quote_until: null })
  const third = await job.issue('quote')
  const stranger = await firm.as('user', {
    customer_id: (await firm.call('POST customers', { name: 'X' })).id,
  })
  expect((await stranger.refusal(`POST documents/${third.id}/accept`)).http).toBe(404)
  await (await asCustomer()).call(`POST documents/${third.id}/accept`)
  expect((await firm.call(`GET events/${job.event.id}`)).status).toBe('requested')
})

test('the settlement charges what the scans say, and a find takes it back', async ({ firm, gear, job }) => {
  await runWithMishaps({ firm, gear, job })
  const settlement = `${job.at('settlement')}`
  const { items, consumables } = await firm.call(`GET ${settlement}`)
  expect(items).toMatchObject([
    { kind: 'missing', amount: 1, cents: 89_000 },
    { kind: 'damage', amount: 1, cents: null },
    { kind: 'late', amount: 2, days: 2, cents: 8190, decision: null },
  ])
  expect(consumables).toMatchObject([{ used: 3, amount: -1 }])
  expect((await firm.call('GET unbilled')).data).toMatchObject([{ name: 'Stadtfest' }])

  const [, damage, late] = items
  expect(
    (await firm.refusal(`PUT ${settlement}`, { key: late.key, decision: 'waived' })).errors,
  ).toHaveProperty('reason')
  await firm.call(`PUT ${settlement}`, { key: late.key, decision: 'invoice' })
  await firm.call(`PUT ${settlement}`, { key: damage.key, decision: 'claim', unit_cents: 12_000 })
  expect((await job.issue('invoice')).money.net_cents).toBe(72_405 + 8190 - 745)
  const claim = await job.issue('claim')
  expect(claim).toMatchObject({ has_xml: false, money: { tax_cents: 0, gross_cents: 101_000 } })
  expect((await firm.call('GET unbilled')).data).toEqual([])

  await firm.call(`PUT articles/${job.lamp.id}`, { replacement_cents: 99_000 })
  expect((await job.refusal('claim')).http).toBe(422)
  await gear.giveBack('Lampe')
  expect((await firm.call(`GET ${settlement}`)).found).toMatchObject([
    { number: claim.number, name: 'Lampe', amount: 1 },
  ])
  expect(grossOf(await job.issue('claim'))).toEqual(['claim', -89_000])
  expect((await firm.call(`GET ${settlement}`)).found).toEqual([])
})

test('the settlement names hire gear that was packed otherwise than booked', async ({ firm, gear, job }) => {
  const differences = async () => (await firm.call(`GET ${job.at('settlement')}`)).packed_otherwise
  await gear.setStatus(job.event, 'confirmed')
  await gear.pack(job.event, 'Lampe', { amount: 7 })
  expect(await differences()).toEqual([{ name: 'Lampe', booked: 10, packed: 7 }])
  await gear.pack(job.event, 'Lampe', { amount: 3 })
  expect(await differences()).toEqual([])
  await gear.pack(job.event, 'Lampe', { force: true })
  expect(await differences()).toEqual([{ name: 'Lampe', booked: 10, packed: 11 }])
})

test('a further invoice is the difference, and invoices are cancelled newest first, once each', async ({
  firm,
  gear,
  job,
}) => {
  await gear.setStatus(job.event, 'confirmed')
  const first = await job.issue('invoice')
  expect((await job.refusal('invoice')).http).toBe(422)
  await job.change(job.lamps, { amount: 8 })
  const second = await job.issue('invoice')
  expect([first, second].map(grossOf)).toEqual([
    ['invoice', 86_162],
    ['credit_note', -14_619],
  ])
  const xml = (await bytesOf(firm, `documents/${second.id}/xml`)).toString()
  expect(xml).toMatch(new RegExp(`TypeCode>381<.*GrandTotalAmount>146.19<.*${first.number}`, 's'))
  if (hasPoppler) {
    const pdf = await bytesOf(firm, `documents/${first.id}/pdf`)
    expect(pagesOf(pdf)[0]).toMatch(/Markt 2.*Vorausrechnung RE-2027-0001.*614,25.*861,62/)
    expect((await codesOn(pdf, 200)).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^BCD\n.*\nDE02120300000000202051\nEUR861.62\n.*RE-2027-0001/s),
    )
  }

  await firm.call(`PUT ${job.at('billing')}`, { tax_case: 'not_taxable' })
  expect((await job.refusal('invoice')).errors).toHaveProperty('tax_case')
  const cancel = ({ id }) => `POST documents/${id}/cancel`
  expect((await firm.refusal(cancel(first))).error).toBe('cancel_newest_first')
  expect(grossOf(await firm.call(cancel(second)))).toEqual(['invoice', 14_619])
  expect((await firm.refusal(cancel(second))).error).toBe('cancelled_already')
  expect(grossOf(await firm.call(cancel(first)))).toEqual(['credit_note', -86_162])
  expect((await job.issue('invoice')).money).toMatchObject({ tax_cents: 0, gross_cents: 60_120 })
  expect((await firm.call('GET receivables')).meta.total).toBe(1)
})

test('lacking data is named, and many at once, a retry or a crash leave no gap', async ({
  firm,
  gear,
  job,
}) => {
  await gear.setStatus(job.event, 'confirmed')
  await firm.call(`PUT customers/${job.customer.id}`, { tax_case: 'reverse_charge' })
  await firm.call('PUT settings', asSettings({ 'company.street': '' }))
  expect(Object.keys((await job.refusal('invoice')).errors)).toEqual(['company.street', 'vat_id'])
  await firm.call('PUT settings', asSettings({ 'company.street': 'Hafenweg 1' }))
  await firm.call(`PUT customers/${job.customer.id}`, { vat_id: 'at u1234 5678' })

  const jobs = [job]
  for (const name of ['A', 'B']) {
    const event = await gear.event(name, [june(20), june(21)], [[job.lamp, 1]])
    await firm.call(`PUT events/${event.id}`, { customer_id: job.customer.id })
    jobs.push(billingOf(firm, event))
  }
  await Promise.allSettled(
    jobs.flatMap((each, index) =>
      [`k${index}`, `k${index}`, `l${index}`].map((key) => each.issue('invoice', { 'idempotency-key': key })),
    ),
  )
  await firm.server.stop()
  firm.server = await startServer(firm.options)
  const { data } = await firm.call('GET documents?kind=invoice&sort=number')
  expect(data.map(({ number }) => number)).toEqual(['RE-2027-0001', 'RE-2027-0002', 'RE-2027-0003'])
  for (const { id, number } of data)
    expect((await bytesOf(firm, `documents/${id}/xml`)).toString()).toContain(number)
})

test('an overdue invoice is reminded of until it is paid, exported and reported', async ({
  firm,
  gear,
  job,
}) => {
  const server = await startMailServer()
  onTestFinished(server.stop)
  await runWithMishaps({ firm, gear, job })
  const [invoice, claim] = [await job.issue('invoice'), await job.issue('claim')]
  await firm.call('PUT settings', asSettings(server.settings))
  await firm.call(`PUT documents/${claim.id}/payment`, { paid_on: '2027-06-14' })
  await firm.setTime(june(29))
  expect((await firm.call('GET receivables?overdue=1')).data).toMatchObject([{ id: invoice.id }])
  await firm.call(`POST documents/${invoice.id}/reminder`)
  const reminder = expect.objectContaining({ text: expect.stringMatching(/RE-2027-0001.*852,75/s) })
  await vi.waitFor(() => expect(server.mails).toContainEqual(reminder), 40_000)
  await firm.call(`PUT documents/${invoice.id}/payment`, { paid_on: '2027-06-29' })
  expect((await firm.refusal(`POST documents/${invoice.id}/reminder`)).error).toBe('nothing_open')

  const period = 'from=2027-06-01&to=2027-06-30'
  const files = unzipSync(await bytesOf(firm, `exports/invoices?${period}`))
  expect(Object.keys(files).map((name) => name.replace(/.*\//, ''))).toEqual([
    'RE-2027-0001.pdf',
    'RE-2027-0001.xml',
    `${claim.number}.pdf`,
    expect.stringMatching(/csv$/),
  ])
  expect(strFromU8(Object.values(files).at(-1)!)).toMatch(/RE-2027-0001;.*;19;716,6;136,15;852,75;EUR/)

  const rowsOf = async (name, days = period) => (await firm.call(`GET reports?name=${name}&${days}`)).rows
  expect(await rowsOf('revenue_by_month')).toEqual([['2027-06', 71_660, 1]])
  expect(await rowsOf('revenue_by_article')).toEqual([
    ['Lampe', 61_425, 10],
    ['Anlieferung', 8000, 1],
    ['Gaffa', 2235, 3],
  ])
  // Ten of the 19 that are left, for 47 of 720 hours.
  expect(await rowsOf('utilisation')).toEqual([['Lampe', 3.4, 19, 10, 1]])
  expect(await rowsOf('value_by_warehouse')).toEqual([['Lager', 19 * 89_000, 36, 17]])
  expect((await rowsOf('stock_on_day', 'from=2027-06-11&to=2027-06-11')).map(([, pieces]) => pieces)).toEqual(
    [20, 20],
  )
  expect((await rowsOf('stock_on_day')).map(([, pieces]) => pieces)).toEqual([17, 19])
})
