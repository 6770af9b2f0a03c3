// What the firm fetches from its other warehouse, hires from colleagues, and has to buy.
import { HOUR_MS } from '@shared/durations'
import type { Seeder } from './seeder'

const SUPPLIERS = {
  light: {
    name: 'Lichtwerk Oldenburg',
    contact: 'Jana Janßen',
    email: 'miete@lichtwerk.example',
    phone: '0441 555 0120',
    address: 'Stau 40\n26122 Oldenburg',
  },
  video: {
    name: 'Bildraum Hamburg',
    contact: 'Mehmet Aydin',
    email: 'dispo@bildraum.example',
    phone: '040 555 0177',
    address: 'Billstraße 9\n20539 Hamburg',
  },
  shop: { name: 'Bühnenbedarf Nord', email: 'bestellung@buehnenbedarf.example', phone: '0421 555 0133' },
}
const MINIMUMS = { 'VM-01': 150, 'VM-06': 24, 'VM-08': 40 }
const [READING, LAUNCH] = ['Lesung „Ebbe und Flut“', 'Produktvorstellung Voltaro']

/** Books one article more often than the firm has it, and orders the rest. */
async function hire(
  seeder: Seeder,
  event: string,
  article: string,
  supplier: keyof typeof SUPPLIERS,
  amount: number,
): Promise<number> {
  const [event_id, article_id] = [seeder.idOf(event), seeder.idOf(article)]
  const { stock } = await seeder.call('GET articles/{id}', { params: { id: article_id } })
  const dates = await seeder.call('GET events/{id}', { params: { id: event_id } })
  const { id } = await seeder.call('POST subhires', {
    body: {
      supplier_id: seeder.idOf(supplier),
      event_id,
      start_at: dates.shipment_to_start_at,
      end_at: dates.shipment_from_end_at,
      lines: [{ article_id, amount, cost_cents: amount * 14_000 }],
    },
  })
  await seeder.call('POST subhires/{id}/order', { params: { id }, body: {} })
  const line = { article_id, action: 'set', amount: (stock?.total ?? 0) + amount } as const
  await seeder.call('POST events/{id}/cart/line', { params: { id: event_id }, body: line })
  return id
}

export async function seedSupply(seeder: Seeder, now: number): Promise<void> {
  seeder.actAs(seeder.idOf('admin'), now - HOUR_MS / 6)
  for (const [key, body] of Object.entries(SUPPLIERS))
    seeder.remember(key, await seeder.call('POST suppliers', { body }))
  for (const [article, amount] of Object.entries(MINIMUMS)) {
    const body = {
      supplier_id: seeder.idOf('shop'),
      minimums: [{ warehouse_id: seeder.idOf('main'), amount }],
    }
    await seeder.call('PUT articles/{id}', { params: { id: seeder.idOf(article) }, body })
  }

  await hire(seeder, LAUNCH, 'LI-12', 'light', 2)
  const id = await hire(seeder, READING, 'VI-03', 'video', 1)
  await seeder.call('POST subhires/{id}/receipts', {
    params: { id },
    body: { article_id: seeder.idOf('VI-03'), codes: ['BR-40417'] },
  })
  await seeder.call('POST subhires/{id}/status', { params: { id }, body: { status: 'received' } })
  await seeder.call('POST events/{id}/transfers', { params: { id: seeder.idOf(READING) }, body: {} })
}
