// Nothing is charged twice, and what was agreed or billed does not change by itself.
import { expect, test } from '../support/billing'
import { asSettings } from '../support/mail-server'

test.for([
  ['claim', 'invoice'],
  ['invoice', 'claim'],
])('a loss on a standing %s cannot go on the %s as well', async ([first, second], { firm, gear, job }) => {
  await gear.setStatus(job.event, 'confirmed')
  await gear.pack(job.event, 'Lampe')
  await gear.setStatus(job.event, 'shipping')
  await gear.setStatus(job.event, 'closed', { settle_remaining: true })
  const decide = (decision: string) =>
    firm.call(`PUT ${job.at('settlement')}`, { key: `missing:${job.lamp.id}`, decision })
  await decide(first)
  const { number } = await job.issue(first)
  await decide(second)
  expect((await job.refusal(second)).errors.settlement).toEqual([expect.stringContaining(number)])
  expect((await job.issue(first)).money.net_cents).toBe(-89_000)
  expect((await job.issue(second)).money.net_cents).toBeGreaterThanOrEqual(89_000)
})

test('a quoted event keeps its table of factors until its prices are updated', async ({ firm, job }) => {
  await job.issue('quote')
  await firm.call('PUT settings', asSettings({ 'billing.furtherDay': '1' }))
  expect((await job.totals()).net_cents).toBe(72_405)
  await firm.call(`PUT ${job.at('prices')}`, { update_prices: true })
  expect((await job.totals()).net_cents).toBe(81_900 + 2980 + 8000)
})

test('a consumable that nobody booked keeps the price at which it was billed', async ({
  firm,
  gear,
  job,
}) => {
  const fluid = await gear.article('Fluid', 5, gear.shelf, { sellable: true, sale_price_cents: 2000 })
  await gear.setStatus(job.event, 'confirmed')
  await gear.pack(job.event, 'Fluid', { force: true })
  await gear.setStatus(job.event, 'shipping')
  await gear.setStatus(job.event, 'closed', { settle_remaining: true })
  expect((await job.issue('invoice')).money.net_cents).toBe(61_425 + 8000 + 2000)
  await firm.call(`PUT articles/${fluid.id}`, { sale_price_cents: 2500 })
  expect((await firm.call(`GET ${job.at('billing')}`)).has_unbilled).toBe(false)
})

test("a replacement for part of a line has that line's discount", async ({ firm, gear, job }) => {
  const spot = await gear.article('Spot', 5, gear.shelf, { day_rate_cents: 5000 })
  await job.change(job.lamps, { discount_percent: 30 })
  await job.change(job.lamps, {
    instead: [{ article_id: job.lamp.id, fewer: 2, replacement_id: spot.id, amount: 2 }],
  })
  expect((await firm.call(`GET ${job.at('lines')}`)).lines[1]).toMatchObject({
    unit_cents: 5000,
    discount_percent: 30,
  })
})
