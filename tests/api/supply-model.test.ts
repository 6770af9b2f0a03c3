// Random histories of jobs, transfers and sub-hires, early, late and partial, against a model that counts every slot.
import fc from 'fast-check'
import type { Firm } from '../support/firm'
import { from as source, june, to as target, type Gear, type Place } from '../support/gear'
import { expect, test } from '../support/stocked-firm'
import {
  freeDuring,
  isOpen,
  isWorse,
  owed,
  RESERVING,
  type Booking,
  type Hire,
  type World,
} from '../support/supply-model'

const SLOT_MS = 4 * 3_600_000
const at = (slot: number) => new Date(Date.parse(june(1)) + slot * SLOT_MS).toISOString()
const KINDS =
  'job job transfer transfer pack pack pack depart unload unload cancel hire hire receive receive complete shorten handBack close callOff callOff wait wait'

const stepsOf = fc.array(
  fc.record({
    kind: fc.constantFrom(...KINDS.split(' ')),
    pick: fc.nat(20),
    site: fc.nat(1),
    amount: fc.integer({ min: 1, max: 4 }),
    ahead: fc.nat(4),
    length: fc.integer({ min: 1, max: 4 }),
    force: fc.constantFrom(false, false, true),
  }),
  { minLength: 40, maxLength: 40 },
)
type Step = typeof stepsOf extends fc.Arbitrary<(infer One)[]> ? One : never

/** Chance seldom books gear that is only there because it is hired. */
const COUNTED_ON: Step[] = ['hire', 'job', 'shorten', 'shorten', 'shorten', 'callOff'].map((kind) => {
  return { kind, pick: 0, site: 0, amount: 3, ahead: 1, length: 2, force: false }
})

/** One history, on an article of its own. */
async function play(
  firm: Firm,
  gear: Gear,
  sites: Place[],
  code: string,
  world: World,
  steps: Step[],
  seen: Set<string>,
) {
  await firm.setTime(at(0))
  const article = await gear.article(code, world.lying[0], sites[0])
  await firm.call(`POST articles/${article.id}/stock`, { ...target(sites[1]), amount: world.lying[1] })
  const article_id = article.id

  /** The server must take the change exactly if the model does. Returns its answer if so. */
  async function attempt(change: (world: World) => unknown, force: boolean, route: string, body: object) {
    const after = structuredClone(world)
    change(after)
    const isAllowed = force || !isWorse(world, after)
    const answer = await (await firm.raw(route, { ...body, allow_shortage: force })).json()
    expect(answer.error, `${route} in ${JSON.stringify(world)}`).toBe(isAllowed ? undefined : 'not_available')
    if (isAllowed) change(world)
    else seen.add(`refused ${route.split(/[ /]/)[1]}`)
    return isAllowed && answer
  }

  async function plan({ kind, site, amount, ahead, length, force }: Step) {
    const [from, to] = [world.now + ahead, world.now + ahead + length * (kind === 'hire' ? 2 : 1)]
    const common = {
      start_at: at(from),
      end_at: at(to),
      warehouse_id: sites[site].id,
      lines: [{ article_id, amount }],
    }
    if (kind === 'hire') {
      const { id } = await firm.call('POST subhires', { ...common, supplier_id: 1 })
      const status = force ? 'inquired' : 'ordered'
      await firm.call(`POST subhires/${id}/status`, { status })
      return world.hires.push({ id, site, status, from, to, ordered: amount, came: 0, went: 0 })
    }
    const destination = kind === 'transfer' ? 1 - site : undefined
    const add = ({ bookings }: World) =>
      bookings.push({
        id: 0,
        site,
        destination,
        status: 'confirmed',
        from,
        to,
        booked: amount,
        out: 0,
        returned: 0,
      })
    let answer
    if (kind === 'transfer') {
      answer = await attempt(add, force, 'POST transfers', {
        ...common,
        from_warehouse_id: sites[site].id,
        to_warehouse_id: sites[1 - site].id,
      })
    } else {
      const { id } = await firm.call('POST events', { ...common, name: code })
      await firm.call(`PUT events/${id}/cart`, common)
      answer = await attempt(add, force, `POST events/${id}/status`, { status: 'confirmed' })
    }
    if (answer) world.bookings.at(-1).id = answer.id
  }

  async function handle(booking: Booking, { kind, site }: Step) {
    const event = { type: 'Event', id: booking.id } as const
    const isTransfer = booking.destination !== undefined
    if (kind === 'pack' && world.lying[site] > 0 && booking.out < booking.booked) {
      expect((await gear.pack(event, code, source(sites[site]))).result).toBe('done')
      world.lying[site]--
      booking.out++
    } else if (kind === 'unload') {
      expect((await gear.giveBack(code, { event_id: booking.id, ...target(sites[site]) })).result).toBe(
        'done',
      )
      const hasLeft = isTransfer ? site !== booking.site : world.now >= booking.from
      if (RESERVING.includes(booking.status) && hasLeft)
        booking.status = world.now < booking.to ? 'shipping' : 'returning'
      if (['shipping', 'returning'].includes(booking.status)) booking.returned++
      world.lying[site]++
      booking.out--
      if (isTransfer && hasLeft) seen.add(world.now < booking.to ? 'arrived early' : 'arrived late')
      if (isTransfer && hasLeft && booking.out > 0) seen.add('arrived in part')
    } else if (kind !== 'pack' && booking.status !== 'shipping') {
      booking.status = kind === 'cancel' ? 'cancelled' : 'shipping'
      await gear.setStatus(event, booking.status)
      if (isTransfer) seen.add(`transfer ${booking.status}`)
    }
  }

  async function handleHire(hire: Hire, { kind, site, amount, force }: Step) {
    const path = `subhires/${hire.id}`
    const set = (change: Partial<Hire>) => (each: World) =>
      Object.assign(
        each.hires.find(({ id }) => id === hire.id),
        change,
      )
    const handed = Math.min(amount, owed(hire), world.lying[site])
    if (kind === 'receive') {
      await firm.call(`POST ${path}/receipts`, { article_id, amount, ...target(sites[site]) })
      set({ came: hire.came + amount, status: hire.status === 'inquired' ? 'ordered' : hire.status })(world)
      world.lying[site] += amount
      seen.add(world.now < hire.from ? 'came early' : world.now > hire.from ? 'came late' : 'came')
    } else if (kind === 'handBack' && handed > 0) {
      await firm.call(`POST ${path}/returns`, { article_id, amount: handed, warehouse_id: sites[site].id })
      hire.went += handed
      world.lying[site] -= handed
      seen.add(world.now < hire.to ? 'went early' : 'went late')
    } else if ((kind === 'complete' && hire.status === 'ordered') || (kind === 'close' && hire.came > 0)) {
      if (kind === 'close' ? owed(hire) > 0 : hire.came < hire.ordered) seen.add(`${kind} in part`)
      hire.status = kind === 'close' ? 'returned' : 'received'
      await firm.call(`POST ${path}/status`, { status: hire.status })
    } else if (kind === 'shorten' && hire.to - 1 > Math.max(hire.from, world.now)) {
      await attempt(set({ to: hire.to - 1 }), force, `PUT ${path}`, { end_at: at(hire.to - 1) })
    } else if (kind === 'callOff' && owed(hire) === 0) {
      // The check also looks at instants that are past, which the model does not keep.
      await attempt(set({ status: 'cancelled' }), force || hire.from < world.now, `POST ${path}/status`, {
        status: 'cancelled',
      })
    }
  }

  for (const step of steps) {
    const { kind, pick } = step
    const picked = <Item>(items: Item[]) => items[pick % items.length]
    if (kind === 'wait') {
      world.now = Math.min(30, world.now + step.length)
      await firm.setTime(at(world.now))
    } else if (['job', 'transfer', 'hire'].includes(kind)) {
      await plan(step)
    } else if (['pack', 'depart', 'unload', 'cancel'].includes(kind)) {
      const booking = picked(
        world.bookings.filter(({ status, out }) =>
          kind === 'unload' ? out > 0 : RESERVING.includes(status),
        ),
      )
      if (booking) await handle(booking, step)
    } else {
      const hire = picked(world.hires.filter(isOpen))
      if (hire) await handleHire(hire, step)
    }

    const [from, to] = [world.now + (pick % 8), world.now + (pick % 8) + step.length]
    const free = await Promise.all(
      [undefined, ...sites].map(async (site) => {
        const query = new URLSearchParams({
          from: at(from),
          to: at(to),
          article_id,
          ...(site && { warehouse_id: String(site.id) }),
        })
        return (await firm.call(`GET availability?${query}`)).data[0].available
      }),
    )
    expect(free, `slots ${from} to ${to} of ${JSON.stringify(world)}`).toEqual(
      [undefined, 0, 1].map((site) => freeDuring(world, from, to, site) + 0),
    )
  }
}

test(
  'the firm and each warehouse agree with counting every slot @long',
  { timeout: 480_000 },
  async ({ firm, gear }) => {
    await firm.call('PUT settings', { data: [{ key: 'general.overdueDays', value: '1' }] })
    await firm.call('POST suppliers', { name: 'Lichtwerk' })
    const sites = [
      gear.warehouse,
      { ...(await firm.call('POST warehouses', { name: 'Göttingen' })), type: 'Warehouse' },
    ]
    const seen = new Set<string>()
    let runs = 0
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 1, max: 3 }),
        fc.integer({ min: 1, max: 3 }),
        stepsOf,
        (here, there, steps) =>
          play(
            firm,
            gear,
            sites,
            `A${++runs}`,
            { lying: [here, there], now: 0, bookings: [], hires: [] },
            steps,
            seen,
          ),
      ),
      {
        seed: Number(process.env.SEED ?? 2027),
        numRuns: Number(process.env.RUNS ?? 25),
        endOnFailure: true,
        examples: [[1, 1, COUNTED_ON]],
      },
    )
    expect([...seen].sort()).toEqual([
      'arrived early',
      'arrived in part',
      'arrived late',
      'came',
      'came early',
      'came late',
      'close in part',
      'complete in part',
      'refused events',
      'refused subhires',
      'refused transfers',
      'transfer cancelled',
      'transfer shipping',
      'went early',
      'went late',
    ])
  },
)
