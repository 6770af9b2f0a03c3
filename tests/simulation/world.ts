// The firm that the simulated crew works in, and what the crew does.
import { daysFromNow, stockUp, to } from '../support/gear'
import type { Api } from '../support/served-rampe'
import type { Dice } from './dice'

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index))

export async function buildWorld(api: Api) {
  const gear = await stockUp(api)
  const shelves = [gear.shelf, ...(await Promise.all(times(4, (n) => gear.addShelf(`S${n}`))))]
  const cases = await Promise.all(times(8, (n) => gear.addCase(`C${n}`)))
  const pieceCodes = times(10, (article) => times(30, (n) => `P${article}-${n}`))
  const coded = await Promise.all(
    pieceCodes.map((codes, n) =>
      gear.article(`LAMP${n}`, codes, gear.shelf, { inspection_months: n % 2 ? 12 : null }),
    ),
  )
  const uncoded = await Promise.all(times(6, (n) => gear.article(`CABLE${n}`, 200)))
  const lines = [...coded.map((article) => [article, 8]), ...uncoded.map((article) => [article, 60])]
  const events = await Promise.all(
    times(4, (n) => gear.event(`Event ${n}`, daysFromNow(1, 3), lines, { allow_shortage: true })),
  )
  for (const event of events.slice(2)) await gear.setStatus(event, 'shipping')
  await api(`POST containers/${cases[0].id}/set-contents`, {
    set_contents: [{ article_id: uncoded[0].id, amount: 5 }],
  })
  const person = { ...(await api('GET auth/user')), type: 'User' }
  return {
    warehouse: gear.warehouse,
    shelves,
    cases,
    events,
    person,
    yesterday: daysFromNow(-1)[0].slice(0, 10),
    uncoded,
    pieceCodes: pieceCodes.flat(),
    /** What has been scanned as defective. A repair of any other gear is refused. */
    reported: [] as object[],
    /** How many pieces each article has at first. Only a write-off or a stocktake changes that. */
    totals: new Map([...coded.map(({ id }) => [id, 30]), ...uncoded.map(({ id }) => [id, 200])]),
  }
}
export type World = Awaited<ReturnType<typeof buildWorld>>

function someGear(world: World, dice: Dice) {
  const kind = dice.below(100)
  if (kind < 55) return { code: dice.pick(world.pieceCodes) }
  if (kind < 92) return { code: dice.pick(world.uncoded).code, amount: 1 + dice.below(3) }
  return { code: kind < 99 ? dice.pick(world.cases).code : 'NO-SUCH-CODE' }
}

export function nextScan(world: World, dice: Dice) {
  const kind = dice.below(1000)
  if (kind < 3)
    return { direction: 'label', code: `NEW${dice.below(1e6)}`, article_id: dice.pick(world.uncoded).id }
  const gear = { ...someGear(world, dice), force: dice.chance(0.2) }
  if (kind < 23) world.reported.push(gear)
  if (kind < 13) return { ...gear, direction: 'defect' }
  if (kind < 23) return { ...gear, direction: 'return', defective: true, warehouse_id: world.warehouse.id }
  if (kind < 43) return { ...(dice.pick(world.reported.slice(-10)) ?? gear), direction: 'repair' }
  if (kind < 93) return { ...gear, direction: 'repair' }
  if (kind < 103) return { ...gear, direction: 'move', due_on: world.yesterday, ...to(world.person) }
  if (kind < 460) return { ...gear, direction: 'pack', event_id: dice.pick(world.events).id }
  if (kind < 820) return { ...gear, direction: 'return', warehouse_id: world.warehouse.id }
  return { ...gear, direction: 'move', ...to(dice.pick([...world.shelves, ...world.cases, world.person])) }
}
