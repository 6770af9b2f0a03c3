// Random histories of bookings, scans and passing time, played against the server and against a model that
// shares no code with it and simply counts every time slot.
import fc from 'fast-check'
import type { Firm } from '../support/firm'
import { june, type Gear } from '../support/gear'
import { asSettings } from '../support/mail-server'
import { expect, test } from '../support/stocked-firm'

const SLOT_MS = 4 * 3_600_000
const OVERDUE_SLOTS = 6
const SLOTS = Array.from({ length: 60 }, (_, slot) => slot)
const RESERVING = ['requested', 'confirmed', 'packing', 'shipping']

interface Booking {
  id: number
  status: string
  from: number
  to: number
  booked: number
  out: number
  returned: number
}

interface World {
  stock: number
  sellable: boolean
  now: number
  bookings: Booking[]
}

function demandAt({ now, sellable }: World, booking: Booking, slot: number) {
  const { from, to, out } = booking
  const owed = RESERVING.includes(booking.status) ? Math.max(out, booking.booked - booking.returned) : out
  if (slot < from) return slot >= now ? out : 0
  if (slot < to) return owed
  if (now < to) return sellable ? owed : 0
  return sellable || slot < now + OVERDUE_SLOTS ? out : 0
}

const freeAt = (world: World, slot: number) =>
  world.bookings.reduce((free, booking) => free - demandAt(world, booking, slot), world.stock)

const freeDuring = (world: World, from: number, to: number) =>
  Math.min(...SLOTS.slice(from, world.sellable ? undefined : to).map((slot) => freeAt(world, slot)))

const isWorse = (before: World, after: World) =>
  SLOTS.some((slot) => freeAt(after, slot) < Math.min(0, freeAt(before, slot)))

const stepsOf = fc.array(
  fc.record({
    kind: fc.constantFrom(
      'book',
      'book',
      'resize',
      'move',
      'cancel',
      'pack',
      'pack',
      'depart',
      'return',
      'wait',
    ),
    pick: fc.nat(20),
    amount: fc.integer({ min: 1, max: 4 }),
    ahead: fc.nat(6),
    length: fc.integer({ min: 1, max: 4 }),
    force: fc.constantFrom(false, false, false, true),
  }),
  { minLength: 24, maxLength: 24 },
)
type Step = typeof stepsOf extends fc.Arbitrary<(infer One)[]> ? One : never

/** One history, on an article of its own. Returns how its steps ended. */
async function play(firm: Firm, gear: Gear, code: string, world: World, steps: Step[]) {
  const at = (slot: number) => new Date(Date.parse(june(1)) + slot * SLOT_MS).toISOString()
  await firm.setTime(at(0))
  const article = await gear.article(code, world.stock, gear.shelf, { sellable: world.sellable })
  const outcomes: string[] = []

  /** The server must take the change exactly if the model does. */
  async function attempt(
    booking: Booking,
    change: Partial<Booking>,
    force: boolean,
    route: string,
    body: object,
  ) {
    const bookings = world.bookings.map((each) => (each === booking ? { ...each, ...change } : each))
    const isAllowed = force || !isWorse(world, { ...world, bookings })
    const answer = await (await firm.raw(route, { ...body, allow_shortage: force })).json()
    expect(answer.error, route).toBe(isAllowed ? undefined : 'not_available')
    if (isAllowed) Object.assign(booking, change)
    outcomes.push(isAllowed ? 'accepted' : 'refused')
  }

  async function take({ kind, pick, amount, ahead, length, force }: Step) {
    const [from, to] = [world.now + ahead, world.now + ahead + length]
    if (kind === 'wait') {
      world.now = Math.min(30, world.now + length)
      return firm.setTime(at(world.now))
    }
    const open = world.bookings.filter(({ status, out }) =>
      kind === 'return' ? out > 0 : RESERVING.includes(status),
    )
    const booking = open[pick % open.length]
    if (kind === 'book' || !booking) {
      const { id } = await gear.event(code, [at(from), at(to)], [[article, amount]], { status: 'draft' })
      const draft = { id, status: 'draft', from, to, booked: amount, out: 0, returned: 0 }
      world.bookings.push(draft)
      return attempt(draft, { status: 'confirmed' }, force, `POST events/${id}/status`, {
        status: 'confirmed',
      })
    }

    const { id, status } = booking
    if (kind === 'resize') {
      const body = { article_id: article.id, action: 'set', amount }
      await attempt(booking, { booked: amount }, force, `POST events/${id}/cart/line`, body)
    } else if (kind === 'move') {
      await attempt(booking, { from, to }, force, `PUT events/${id}`, { start_at: at(from), end_at: at(to) })
    } else if ((kind === 'cancel' || kind === 'depart') && status !== 'shipping') {
      booking.status = kind === 'cancel' ? 'cancelled' : 'shipping'
      await gear.setStatus({ type: 'Event', id }, booking.status)
    } else if (kind === 'pack') {
      const { result } = await gear.pack({ type: 'Event', id }, code)
      if (result === 'done') booking.out++
    } else if (kind === 'return') {
      expect((await gear.giveBack(code, { event_id: id })).result).toBe('done')
      outcomes.push(world.now >= booking.to ? 'returned late' : 'returned')
      if (RESERVING.includes(status) && world.now >= booking.from)
        booking.status = world.now < booking.to ? 'shipping' : 'returning'
      booking.out--
      if (['shipping', 'returning'].includes(booking.status)) booking.returned++
    }
  }

  for (const step of steps) {
    await take(step)
    const from = world.now + (step.pick % 10)
    const { available } = await gear.available(article, at(from), at(from + step.length))
    expect(available, `slots ${from}+${step.length} of ${JSON.stringify(world)}`).toBe(
      freeDuring(world, from, from + step.length),
    )
    if (available < 0) outcomes.push('overbooked')
  }
  return outcomes
}

test(
  'availability and refusals agree with counting every slot',
  { timeout: 120_000 },
  async ({ firm, gear }) => {
    await firm.call('PUT settings', asSettings({ 'general.overdueDays': '1' }))
    const seen = new Set<string>()
    let runs = 0
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 1, max: 6 }),
        fc.constantFrom(false, false, true),
        stepsOf,
        async (stock, sellable, steps) => {
          const outcomes = await play(
            firm,
            gear,
            `A${++runs}`,
            { stock, sellable, now: 0, bookings: [] },
            steps,
          )
          for (const outcome of outcomes) seen.add(outcome)
        },
      ),
      { seed: Number(process.env.SEED ?? 2027), numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true },
    )
    expect([...seen].sort()).toEqual(['accepted', 'overbooked', 'refused', 'returned', 'returned late'])
  },
)
