// A firm with billing on and one priced job: two days for a customer with 10 % off.
import { BILLING } from './billing-settings'
import { june } from './gear'
import { asSettings } from './mail-server'
import { test as base } from './stocked-firm'

export { expect } from 'vitest'

export const ADDRESS = { street: 'Markt 2', postal_code: '34117', city: 'Kassel', country: 'DE' }

export const bytesOf = async (client, route: string) =>
  Buffer.from(await (await client.raw(`GET ${route}`)).arrayBuffer())

export function billingOf(firm, event) {
  const at = (path: string) => `events/${event.id}/${path}`
  return {
    at,
    add: (line) => firm.call(`POST ${at('lines')}`, line),
    change: (line, fields) => firm.call(`PUT ${at(`lines/${line.id}`)}`, fields),
    totals: () => firm.call(`GET ${at('totals')}`),
    issue: (kind: string, headers?) => firm.call(`POST ${at('documents')}`, { kind }, headers),
    refusal: (kind: string) => firm.refusal(`POST ${at('documents')}`, { kind }),
  }
}

export const test = base.extend({
  job: async ({ firm, gear }, use) => {
    await firm.call('PUT settings', asSettings(BILLING))
    const customer = await firm.call('POST customers', {
      name: 'Stadt Kassel',
      contact: 'roth@example.org',
      discount_percent: 10,
      billing_address: ADDRESS,
    })
    const lamp = await gear.article('Lampe', 20, gear.shelf, {
      day_rate_cents: 4550,
      replacement_cents: 89_000,
    })
    const tape = await gear.article('Gaffa', 20, gear.shelf, { sellable: true, sale_price_cents: 745 })
    await firm.call('POST services', { name: 'Anlieferung', unit_cents: 8000 })
    const event = {
      ...(await firm.call('POST events', {
        name: 'Stadtfest',
        customer_id: customer.id,
        start_at: june(10, '10:00'),
        end_at: june(12, '09:00'),
      })),
      type: 'Event',
    }
    const billing = billingOf(firm, event)
    const lamps = await billing.add({ article_id: lamp.id, amount: 10 })
    await billing.add({ article_id: tape.id, amount: 4 })
    await billing.add({ kind: 'service', name: 'Anlieferung', amount: 1 })
    await use({ ...billing, customer, lamp, tape, event, lamps })
  },
})
