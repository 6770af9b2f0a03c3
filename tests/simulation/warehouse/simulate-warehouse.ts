// A crew works by the manual at two real desks, while things happen as in life. After each day, the books must be true.
import { openDesk } from '../../support/desk-in-node'
import type { Firm } from '../../support/firm'
import { daysFromNow, stockUp, to } from '../../support/gear'
import { dice as seededDice } from '../dice'
import { compareBooks } from './compare'
import { Crew, SHELVES, shuffled, some, UNCODED, type Shift } from './crew'
import { findSomething, inspectAndMend, takeStock } from './look-after'
import { Counter, Reality, type Holder } from './reality'
import { bookEvent, lend, newHolder, packEvent } from './send-out'
import {
  BRANCH,
  handBackHired,
  orderHire,
  packTransfer,
  planTransfer,
  takeInHired,
  unloadTransfer,
} from './supply'
import { takeBack } from './take-back'

const SET_CONTENTS = { C1: { LAMP: 4 }, C2: { LAMP: 4 }, C3: { DMX: 4 }, C4: { DMX: 6, CLAMP: 2 }, C5: {} }
const LOOSE = { LAMP: 4, SPEAKER: 14, DMX: 60, STAND: 30, CLAMP: 40 }

async function setUp(firm: Firm, real: Reality) {
  const gear = await stockUp(firm.call)
  const places = { R1: gear.shelf, R2: await gear.addShelf('R2'), R3: await gear.addShelf('R3') }
  const articles = {}
  const receive = async (article: string, amount: number, at: string) => {
    const codes = Array.from({ length: amount }, (_, n) => `${article[0]}${real.pieces.length + n}`)
    await firm.call(`POST articles/${articles[article].id}/stock`, {
      ...to(places[at]),
      ...(UNCODED.includes(article) ? { amount } : { codes }),
    })
    if (UNCODED.includes(article)) real.lotsAt(at).add(article, amount)
    else real.pieces.push(...codes.map((code) => ({ code, article, at, hasDefect: false, hasFailed: false })))
  }
  for (const [index, [article, amount]] of Object.entries(LOOSE).entries()) {
    articles[article] = await gear.article(article, 0)
    await receive(article, amount, SHELVES[index % SHELVES.length])
  }
  for (const [box, contents] of Object.entries(SET_CONTENTS)) {
    places[box] = await gear.addCase(box)
    real.cases.set(box, 'R1')
    for (const [article, amount] of Object.entries(contents)) await receive(article, amount, box)
    const set_contents = Object.entries(contents).map(([article, amount]) => ({
      article_id: articles[article].id,
      amount,
    }))
    await firm.call(`POST containers/${places[box].id}/set-contents`, { set_contents })
  }
  for (const lastname of ['Berg', 'Tal']) {
    const user = await firm.call('POST users', {
      firstname: 'Kim',
      lastname,
      role: 'staff',
      email: `${lastname}@example.org`,
    })
    real.holders.push(newHolder('User', user, `Kim ${lastname}`))
  }
  const branch = await firm.call('POST warehouses', { name: BRANCH })
  await firm.call('POST suppliers', { name: 'Lichtwerk' })
  return { gear, articles, receive, branch }
}

/** It goes on past `days`, for as long again twice at most, until the dice have brought all that must happen. */
export async function simulateWarehouse(
  firm: Firm,
  { days, seed, mustHappen }: { days: number; seed: number; mustHappen: string[] },
) {
  const [real, dice, seen] = [new Reality(), seededDice(seed), new Counter()]
  const { gear, articles, receive, branch } = await setUp(firm, real)
  const vehicles = []
  for (const name of ['LKW', 'Bus', 'Kombi']) vehicles.push(await firm.call('POST vehicles', { name }))
  const crews = [new Crew(await openDesk(firm), seen), new Crew(await openDesk(firm), seen)]
  const firstShift: Shift = {
    firm,
    gear,
    real,
    dice,
    articles,
    vehicles,
    seen,
    crew: crews[0],
    colleague: crews[1],
  }
  const hasGear = ({ name }) => real.contentsOf(name).size + real.casesAt(name).length > 0
  let log: string[] = []

  /** At either desk, and now and then without the server. */
  async function job(work: (shift: Shift) => Promise<unknown>, { needsServer = false } = {}) {
    const [crew, colleague] = shuffled(dice, crews)
    crew.log = log
    await crew.at.goOnline()
    if (!needsServer && dice.chance(0.3)) await crew.at.goOffline().then(() => seen.add('offlineSpells', 1))
    await work({ ...firstShift, crew, colleague }).finally(() => (log = crew.log))
    await crew.at.goOnline()
  }

  async function supply() {
    if (real.onTheRoad) await job(unloadTransfer)
    const load = dice.chance(0.5) && (await planTransfer(firstShift, branch.id))
    if (load) await job((shift) => packTransfer(shift, load))
    if (!dice.chance(0.5)) return
    if (real.hire) return job(handBackHired)
    const ordered = await orderHire(firstShift)
    await job((shift) => takeInHired(shift, ordered))
  }

  async function day() {
    const lossesOf = (event: Holder) => String([...event.lost])
    const before = new Map(real.closed.map((event) => [event, lossesOf(event)]))
    await supply()
    for (let n = dice.below(3); n >= 0; n--) {
      const booking = await bookEvent(firstShift)
      if (booking) await job((shift) => packEvent(shift, booking))
    }
    if (dice.chance(0.3)) await job((shift) => lend(shift, dice.pick(real.holders.slice(0, 2))))

    const out = real.holders.filter((holder) => hasGear(holder))
    const truck = out.length > 4 ? shuffled(dice, out).slice(0, 3) : some(dice, out, 3)
    const events = truck.filter(({ type }) => type === 'Event')
    // Others are over too, and some of these come back early.
    const [start_at, end_at] = daysFromNow(-9, -1 - dice.below(7))
    for (const { id } of out.filter(
      (each) => each.type === 'Event' && dice.chance(truck.includes(each) ? 0.7 : 0.2),
    ))
      await firm.call(`PUT events/${id}`, { start_at, end_at, allow_shortage: true })
    if (truck.length > 0) await job((shift) => takeBack(shift, truck))

    for (let n = dice.below(3); n > 0; n--) await job(findSomething)
    if (dice.chance(0.5)) await job(inspectAndMend)
    if (dice.chance(0.25)) await job(takeStock, { needsServer: true })
    for (const article of UNCODED.filter((each) => SHELVES.every((shelf) => real.lotsAt(shelf).of(each) < 6)))
      await receive(article, 20, 'R1')
    // All events are compared again at the end.
    const changed = real.closed.filter((event) => before.get(event) !== lossesOf(event))
    return compareBooks(firstShift, [...new Set([...events, ...changed])])
  }

  try {
    const lastDay = () => (mustHappen.every((what) => seen.of(what) > 0) ? days : 3 * days)
    for (let today = 1; today <= lastDay(); today++) {
      const problems = await day().catch((error) => [String(error.stack)])
      if (problems.length > 0)
        return { problems: [`On day ${today}:`, ...problems], log, seen: Object.fromEntries(seen) }
    }
    return {
      problems: await compareBooks(firstShift, real.closed),
      log: [],
      seen: { ...Object.fromEntries(seen), events: real.closed.length },
    }
  } finally {
    for (const { at } of crews) at.station.close()
  }
}
