// With RAMPE_KEEP_INVOICES=folder, it tries every kind of buyer, and keeps each XML there for an outside validator.
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { ADDRESS, billingOf, bytesOf, expect, test } from '../support/billing'
import { june } from '../support/gear'
import { asSettings } from '../support/mail-server'
import { hasPoppler, pagesOf } from '../support/read-pdf'

const KEEP = process.env.RAMPE_KEEP_INVOICES
const hundredths = (max: number) => fc.integer({ min: 0, max: max * 100 }).map((value) => value / 100)
const price = fc.record({
  amount: fc.integer({ min: 1, max: 40 }),
  unit_cents: fc.integer({ min: 0, max: 250_000 }),
  discount_percent: fc.oneof(fc.constant(0), hundredths(100)),
  tax_percent: fc.constantFrom(19, 19, 7, 0),
})
const step = fc.record({
  added: fc.array(fc.tuple(fc.constantFrom('hire', 'sale', 'service'), price), { maxLength: 3 }),
  changed: fc.array(fc.tuple(fc.nat(), fc.option(price)), { maxLength: 2 }),
  factor: fc.option(hundredths(9).filter(Boolean), { freq: 2 }),
  cancels: fc.nat(3).map((roll) => roll === 0),
})

const BUYERS = {
  domestic: {},
  xrechnung: { buyer_reference: '04011000-12345-03' },
  private: { is_private: true },
  reverse_charge: {
    tax_case: 'reverse_charge',
    vat_id: 'ATU12345678',
    billing_address: { ...ADDRESS, country: 'AT' },
  },
  not_taxable: { tax_case: 'not_taxable', billing_address: { ...ADDRESS, country: 'CH' } },
  small_business: {},
}
const NAME = 'A&B; <b>&lt;"Köln"</b>'

const centsIn = (xml: string, tag: string) =>
  [...xml.matchAll(new RegExp(`<ram:${tag}[^>]*>([-\\d.]+)<`, 'g'))].map(([, text]) =>
    Math.round(+text * 100),
  )
const sum = (numbers: number[]) => numbers.reduce((all, one) => all + one, 0)

async function checkFiles(firm, { id, kind, number, money }, name: string) {
  const xml = (await bytesOf(firm, `documents/${id}/xml`)).toString()
  if (KEEP) writeFileSync(path.join(KEEP, `${name}-${number}.xml`), xml)
  const [net, tax, gross] = [money.net_cents, money.tax_cents, money.gross_cents].map((cents) =>
    kind === 'credit_note' ? 0 - cents : cents,
  )
  const lines = centsIn(xml, 'LineTotalAmount')
  expect([lines.pop(), sum(lines), sum(centsIn(xml, 'BasisAmount'))]).toEqual([net, net, net])
  expect([...centsIn(xml, 'TaxTotalAmount'), sum(centsIn(xml, 'CalculatedAmount'))]).toEqual([tax, tax])
  expect([...centsIn(xml, 'GrandTotalAmount'), net + tax]).toEqual([gross, gross])
  expect(xml).toContain('A&amp;B; &lt;b&gt;&amp;lt;"Köln"&lt;/b&gt;')
  if (!hasPoppler) return
  const text = pagesOf(await bytesOf(firm, `documents/${id}/pdf`)).join(' ')
  for (const cents of [...lines, gross])
    expect(text).toContain((cents / 100).toLocaleString('de', { minimumFractionDigits: 2 }))
}

test.for(KEEP ? Object.keys(BUYERS) : ['domestic', 'reverse_charge'])(
  'PDF, XML and totals agree, and what is not cancelled sums to the total: %s @long',
  { timeout: KEEP ? 0 : 90_000 },
  async (name, { firm, gear, job }) => {
    await firm.call(`PUT customers/${job.customer.id}`, { name: NAME, ...BUYERS[name] })
    if (name === 'small_business')
      await firm.call(
        'PUT settings',
        asSettings({
          'billing.smallBusiness': '1',
          'company.vatId': '',
          'billing.taxNumber': '60/123/45678',
        }),
      )
    const subjects = {
      hire: { article_id: (await gear.article('Kabel', 90_000)).id },
      sale: { article_id: (await gear.article('Batterie', 90_000, gear.shelf, { sellable: true })).id },
      service: { kind: 'service', name: NAME },
    }
    let checked = 0
    const property = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 4 }), async (steps) => {
      const event = await gear.event('Fest', [june(10), june(13)], [])
      await firm.call(`PUT events/${event.id}`, { customer_id: job.customer.id })
      const { at, add, change, totals, issue } = billingOf(firm, event)
      const [lines, standing] = [[await add({ ...subjects.hire, amount: 3, unit_cents: 333 })], []]
      for (const { added, changed, factor, cancels } of steps) {
        for (const [charge, fields] of added) lines.push(await add({ ...subjects[charge], ...fields }))
        for (const [index, fields] of changed) {
          if (fields) await change(lines[index % lines.length], fields)
          else if (lines.length > 1)
            await firm.call(`DELETE ${at(`lines/${lines.splice(index % lines.length, 1)[0].id}`)}`)
        }
        const issued =
          cancels && standing.length > 0
            ? [await firm.call(`POST documents/${standing.pop().id}/cancel`)]
            : []
        if (
          (await firm.call(`PUT ${at('billing')}`, { factor, exempt_reason: '§ 4 Nr. 20 UStG' })).has_unbilled
        ) {
          standing.push(await issue('invoice'))
          issued.push(standing.at(-1))
        }
        for (const [field, cents] of Object.entries(await totals()))
          expect(sum(standing.map(({ money }) => money[field]))).toBe(cents)
        for (const document of issued) await checkFiles(firm, document, name)
        checked += issued.length
      }
    })
    await fc.assert(property, {
      numRuns: KEEP ? 2 : 1,
      seed: Object.keys(BUYERS).indexOf(name),
      endOnFailure: true,
    })
    expect(checked).toBeGreaterThan(1)
  },
)
