import { DateTime } from 'luxon'
import type { ScanRequest } from '@shared/api/scans'
import { dayAfter, dayOf } from '@shared/care/days'
import { MINUTE_MS } from '@shared/durations'
import { hasDeparted, type EventStatus } from '@shared/events/status'
import { USUAL_TIME_ZONE } from '@shared/limits'
import { BUNDLES } from './data/bundles'
import { EVENTS, type DemoEvent } from './data/events'
import type { Amounts } from './data/places'
import type { Seeder } from './seeder'

const SCAN_GAP_MS = 20_000
const LEFT_UNCHECKED = 'CASE-02'

interface Step {
  at: number
  /** A key of `PEOPLE`. */
  by: string
  run(): Promise<unknown>
}

type Load = Pick<ScanRequest, 'code' | 'amount'>

async function scan(seeder: Seeder, body: ScanRequest): Promise<void> {
  seeder.tx = { ...seeder.tx, now: seeder.tx.now + SCAN_GAP_MS }
  await seeder.scan(body)
}

export function gearLines(seeder: Seeder, amounts: Amounts): { amount: number }[] {
  return Object.entries(amounts).map(([name, amount]) => ({
    [BUNDLES.some((bundle) => bundle.name === name) ? 'collection_id' : 'article_id']: seeder.idOf(name),
    amount,
  }))
}

/** What a packer would scan for the open lines: loose pieces from the shelves. */
async function pickList(seeder: Seeder, id: number): Promise<Load[]> {
  const { lines } = await seeder.call('GET events/{id}/packing-list', { params: { id } })
  const loads: Load[] = []
  for (const { article, booked, out } of lines.filter((line) => line.out < line.booked)) {
    const { data } = await seeder.call('GET stock', { query: { article_id: article.id, coded: true } })
    const labels = data.flatMap(({ code, packable }) => (code && packable?.is_shelf ? [code] : []))
    loads.push(
      ...(data.length > 0
        ? labels.slice(0, booked - out)
        : [{ code: article.code ?? '', amount: booked - out }]),
    )
  }
  return loads
}

function stepsOf(seeder: Seeder, event: DemoEvent, bookedAt: number, now: DateTime): Step[] {
  const { status, days, cart, cases = [], customer, ...details } = event
  const [first, last] = days
  const on = (day: number, hour: number): DateTime => now.startOf('day').plus({ days: day }).set({ hour })
  const iso = (day: number, hour: number): string => on(day, hour).toISO() ?? ''
  const id = (): number => seeder.idOf(event.name)
  const setStatus = (next: EventStatus): Promise<unknown> =>
    seeder.call('POST events/{id}/status', {
      params: { id: id() },
      body: { status: next, allow_shortage: true, settle_remaining: true },
    })
  const onTruck: Load[] = []

  async function book(): Promise<void> {
    const dates = {
      shipment_to_start_at: iso(first - 1, 16),
      assembling_start_at: iso(first, 8),
      start_at: iso(first, 17),
      end_at: iso(last, 22),
      dismantling_end_at: iso(last, 23),
      shipment_from_end_at: iso(last + 1, 16),
    }
    const body = { ...details, ...dates, customer_id: seeder.idOf(customer) }
    seeder.remember(event.name, await seeder.call('POST events', { body }))
    const lines = gearLines(seeder, cart)
    await seeder.call('PUT events/{id}/cart', { params: { id: id() }, body: { lines } })
    if (status !== 'draft') await setStatus('requested')
    if (status !== 'draft' && status !== 'requested')
      await setStatus(status === 'cancelled' ? status : 'confirmed')
  }

  async function pack(share: number): Promise<void> {
    const packAll = async (loads: Load[]): Promise<void> => {
      for (const load of loads) await scan(seeder, { ...load, direction: 'pack', event_id: id() })
      onTruck.push(...loads)
    }
    await packAll(cases.map((code) => ({ code })))
    const loose = await pickList(seeder, id())
    await packAll(loose.slice(0, loose.length * share))
  }

  /** Consumables stay out, and count as sold on closing. */
  async function takeBack(share: number): Promise<void> {
    const gear = onTruck.filter(({ code }) => !code.startsWith('VM-'))
    for (const load of gear.slice(0, gear.length * share)) {
      await scan(seeder, { ...load, direction: 'return', event_id: id() })
    }
  }

  async function checkAndClose(): Promise<void> {
    for (const code of cases.filter((box) => box !== LEFT_UNCHECKED))
      await seeder.call('POST containers/{id}/confirm', { params: { id: seeder.idOf(code) } })
    await setStatus('closed')
  }

  const steps: Step[] = [{ at: bookedAt, by: 'admin', run: book }]
  if (status === 'packing') steps.push({ at: +now - 90 * MINUTE_MS, by: 'crew', run: () => pack(0.3) })
  if (hasDeparted(status)) {
    steps.push({ at: +on(first - 1, 10), by: 'crew', run: () => pack(1) })
    steps.push({ at: +on(first - 1, 16), by: 'driver', run: () => setStatus('shipping') })
  }
  if (status === 'returning')
    steps.push({ at: +now - 30 * MINUTE_MS, by: 'technician', run: () => takeBack(0.5) })
  if (status === 'closed') {
    steps.push({ at: +on(last + 1, 13), by: 'technician', run: () => takeBack(1) })
    steps.push({ at: +on(last + 1, 15), by: 'technician', run: checkAndClose })
  }
  return steps
}

async function lendGear(seeder: Seeder): Promise<void> {
  for (const [code, person] of [
    ['BOX-04', 'technician'],
    ['TO-08-01', 'customer'],
  ] as const) {
    await scan(seeder, {
      code,
      direction: 'move',
      ...(person === 'customer' && { due_on: dayAfter(dayOf(seeder.tx.now, USUAL_TIME_ZONE), { days: 1 }) }),
      to_packable_type: 'User',
      to_packable_id: seeder.idOf(person),
    })
  }
}

/** Plays the last weeks through in the order in which they happened, so that every history reads true. */
export async function seedEvents(seeder: Seeder, now: number): Promise<void> {
  const today = DateTime.fromMillis(now, { zone: USUAL_TIME_ZONE })
  const morningAgo = (days: number): number => +today.minus({ days }).set({ hour: 9, minute: 0 })
  const steps = EVENTS.flatMap((event, index) => stepsOf(seeder, event, morningAgo(38 - index * 3), today))
  steps.push({ at: morningAgo(3), by: 'crew', run: () => lendGear(seeder) })
  for (const { at, by, run } of steps.sort((a, b) => a.at - b.at)) {
    seeder.actAs(seeder.idOf(by), at)
    await run()
  }
}
