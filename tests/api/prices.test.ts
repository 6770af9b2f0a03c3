import { expect, test } from '../support/billing'
import { june } from '../support/gear'
import { exported, importing, list } from '../support/importing'
import { asSettings } from '../support/mail-server'

test('a job is priced by days, discount and tax, and keeps its prices until they are updated', async ({
  firm,
  job,
}) => {
  expect(job.lamps).toMatchObject({
    unit_cents: 4550,
    discount_percent: 10,
    tax_percent: 19,
    net_cents: 61_425,
  })
  const totals = { net_cents: 72_405, tax_cents: 13_757, gross_cents: 86_162 }
  expect(await job.totals()).toEqual(totals)
  await firm.call(`PUT articles/${job.lamp.id}`, { day_rate_cents: 5000 })
  await job.change(job.lamps, { note: 'links' })
  expect(await job.totals()).toEqual(totals)

  await firm.call(`PUT ${job.at('prices')}`, { update_prices: true, discount_percent: 50 })
  expect((await job.totals()).net_cents).toBe(37_500 + 2980 + 8000)
  await firm.call(`PUT ${job.at('billing')}`, { factor: 1 })
  const supplier = await firm.call('POST suppliers', { name: 'Verleih' })
  await firm.call('POST subhires', {
    ...{ supplier_id: supplier.id, event_id: job.event.id, start_at: june(9), end_at: june(13) },
    lines: [{ article_id: job.lamp.id, amount: 2, cost_cents: 6000 }],
  })
  expect(await firm.call(`GET ${job.at('billing')}`)).toMatchObject({
    net_cents: 35_980,
    margin_cents: 29_980,
  })
})

test("a bundle costs its own rate or its parts', and what comes along is free", async ({
  firm,
  gear,
  job,
}) => {
  const safety = await gear.article('Safety', 50, gear.shelf, { day_rate_cents: 100 })
  await firm.call(`PUT articles/${job.lamp.id}`, { accessories: [{ article_id: safety.id, amount: 1 }] })
  const articles = [{ article_id: job.lamp.id, amount: 2 }]
  const nets = []
  for (const day_rate_cents of [null, 8000]) {
    const bundle = await firm.call('POST collections', {
      name: `Set ${day_rate_cents}`,
      articles,
      day_rate_cents,
    })
    const before = (await job.totals()).net_cents
    await job.add({ collection_id: bundle.id, amount: 1, discount_percent: 0 })
    nets.push((await job.totals()).net_cents - before)
  }
  expect(nets).toEqual([13_650, 12_000])
})

test("a customer cannot get dearer gear for free in a part's place", async ({ firm, gear, job }) => {
  const desk = await gear.article('Pult', 5, gear.shelf, { day_rate_cents: 20_000 })
  const articles = [{ article_id: (await gear.article('Kabel', 5)).id, amount: 1 }]
  const bundle = await firm.call('POST collections', { name: 'Set', articles, day_rate_cents: 0 })
  const customer = await firm.as('user', { customer_id: job.customer.id })
  const instead = [{ article_id: articles[0].article_id, fewer: 1, replacement_id: desk.id, amount: 2 }]
  await customer.call(`POST ${job.at('cart/line')}`, { collection_id: bundle.id, action: 'add', instead })
  expect((await job.totals()).net_cents).toBe(72_405 + 54_000)
})

test('a line without a price holds up priced documents, and takes no number', async ({ gear, job }) => {
  const line = await job.add({ article_id: (await gear.article('Nebel', 1)).id, amount: 1 })
  expect(await job.refusal('quote')).toMatchObject({
    http: 422,
    errors: { lines: [expect.stringContaining('Nebel')] },
  })
  await job.change(line, { unit_cents: 0 })
  expect((await job.issue('quote')).number).toBe('AN-2027-0001')
})

test('a wrong price, discount or IBAN is refused at its field', async ({ firm, job }) => {
  const fieldsOf = async (route, body) => Object.keys((await firm.refusal(route, body)).errors)
  expect(await fieldsOf(`PUT articles/${job.lamp.id}`, { day_rate_cents: -1 })).toEqual(['day_rate_cents'])
  expect(await fieldsOf(`PUT customers/${job.customer.id}`, { discount_percent: 100.5 })).toEqual([
    'discount_percent',
  ])
  expect(await fieldsOf(`PUT ${job.at(`lines/${job.lamps.id}`)}`, { discount_percent: 1.005 })).toEqual([
    'discount_percent',
  ])
  expect(await fieldsOf('PUT settings', asSettings({ 'billing.iban': 'DE03120300000000202051' }))).toEqual([
    'billing.iban',
  ])
})

test('prices are imported as a German writes them, and an export reads back unchanged', async ({
  firm,
  job,
}) => {
  await importing(
    firm,
    'Artikelnummer;Bezeichnung;Mietpreis;Wiederbeschaffungswert;Kaufdatum\nP;Pult;45,5;"1.234,50 €";03.02.2024',
  )
  const prices = async () =>
    (await list(firm, 'articles')).map((it) => [
      it.name,
      it.day_rate_cents,
      it.sale_price_cents,
      it.replacement_cents,
      it.purchased_on,
    ])
  const before = await prices()
  expect(before).toContainEqual(['Pult', 4550, null, 123_450, '2024-02-03'])
  for (const format of ['csv', 'xlsx']) {
    const file = await exported(firm, `articles?format=${format}`)
    await firm.call(`PUT articles/${job.lamp.id}`, { day_rate_cents: 1 })
    await importing(firm, file)
    expect(await prices()).toEqual(before)
  }
})
