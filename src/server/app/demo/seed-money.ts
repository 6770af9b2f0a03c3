import { DAY_MS } from '@shared/durations'
import { GROUPS } from './data/articles'
import { FESTIVAL } from './data/festival'
import type { Seeder } from './seeder'

const SERVICES = {
  'Tontechnik, Tag': 42_000,
  'Lichttechnik, Tag': 42_000,
  'Auf- und Abbau, Stunde': 3_800,
  Anlieferung: 8_000,
}
const DISCOUNTS = { agency: 10, theatre: 15 }
/** By group: what a piece costs new, and each of its kilograms. Gear with its own labels costs more. */
const VALUES: Record<string, [piece: number, kilogram: number]> = {
  LI: [90, 45],
  TO: [150, 45],
  MI: [90, 20],
  VI: [200, 70],
  RI: [10, 22],
  BU: [40, 12],
  ST: [15, 14],
  KA: [9, 18],
  VM: [4, 3],
}

const rounded = (euros: number, toCents: number): number =>
  Math.max(1, Math.round((euros * 100) / toCents)) * toCents

/** Before any event is booked, so that their lines have prices. */
export async function seedPrices(seeder: Seeder): Promise<void> {
  for (const { prefix, articles, sellable } of GROUPS) {
    const [piece = 0, kilogram = 0] = VALUES[prefix] ?? []
    for (const [index, [, , kind, weight]] of articles.entries()) {
      const value = (piece + kilogram * weight) * (kind === 'coded' ? 2.5 : 1)
      const body = sellable
        ? { sale_price_cents: rounded(value * 1.5, 10), purchase_cents: rounded(value, 10) }
        : {
            day_rate_cents: rounded(value * 0.025, 50),
            replacement_cents: rounded(value, 500),
            purchase_cents: rounded(value * 0.8, 500),
          }
      await seeder.call('PUT articles/{id}', {
        params: { id: seeder.idOf(`${prefix}-${String(index + 1).padStart(2, '0')}`) },
        body,
      })
    }
  }
  for (const [name, unit_cents] of Object.entries(SERVICES))
    await seeder.call('POST services', { body: { name, unit_cents } })
  for (const [customer, discount_percent] of Object.entries(DISCOUNTS))
    await seeder.call('PUT customers/{id}/billing', {
      params: { id: seeder.idOf(customer) },
      body: { discount_percent },
    })
}

/** One job that is paid, one whose payment is late, one that is not billed, and two quotes. */
export async function seedBills(seeder: Seeder, now: number): Promise<void> {
  async function issue(
    event: string,
    kind: 'quote' | 'confirmation' | 'invoice',
    daysAgo: number,
  ): Promise<number> {
    seeder.actAs(seeder.idOf('admin'), now - daysAgo * DAY_MS)
    return (
      await seeder.call('POST events/{id}/documents', { params: { id: seeder.idOf(event) }, body: { kind } })
    ).id
  }
  const billed = 'Jazznacht im Kesselhaus'
  await issue(billed, 'quote', 37)
  await issue(billed, 'confirmation', 36)
  const id = await issue(billed, 'invoice', 23)
  await issue('Hafenfest, Hauptbühne', 'invoice', 12)
  seeder.actAs(seeder.idOf('admin'), now - 11 * DAY_MS)
  await seeder.call('PUT documents/{id}/payment', {
    params: { id },
    body: { paid_on: new Date(now - 12 * DAY_MS).toISOString().slice(0, 10) },
  })
  await issue('Bandwettbewerb', 'quote', 1)
  await issue(FESTIVAL.name, 'quote', 0)
}
