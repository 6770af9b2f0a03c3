// Loading an event onto several trucks. Each driver's note must name what is really on that truck.
import { COMMAND } from '../../support/desk-in-node'
import { handfuls, shuffled, times, type Shift } from './crew'
import { Counter, type Holder } from './reality'

export async function loadTrucks({ real, crew, dice, seen, vehicles }: Shift, event: Holder) {
  const trucks = shuffled(dice, vehicles).slice(0, 1 + dice.below(vehicles.length))
  const things = [
    ...real.casesAt(event.name).map((box) => ({ codes: [box], gear: real.contentsOf(box), isOne: true })),
    ...real
      .piecesAt(event.name)
      .map(({ code, article }) => ({ codes: [code], gear: new Counter([[article, 1]]), isOne: true })),
    ...[...real.lotsAt(event.name)].flatMap(([article, all]) => {
      const first = dice.below(all + 1)
      return [first, all - first]
        .flatMap((part) => handfuls(dice, part))
        .map((amount) => ({
          codes: times(amount, article),
          gear: new Counter([[article, amount]]),
          isOne: false,
        }))
    }),
  ]
  const aboard = new Map(trucks.map((truck) => [truck, []]))
  let forgotten = dice.chance(0.4) && things.length > 1 ? things.pop() : undefined

  for (const thing of shuffled(dice, things)) {
    const [truck, wrong] = shuffled(dice, trucks)
    if (wrong && thing.isOne && dice.chance(0.3)) {
      await crew.book([wrong.code, ...thing.codes])
      if ((await crew.scan([truck.code, ...thing.codes])).tone !== 'error')
        throw new Error('No word of the other trip.')
      await crew.book([COMMAND.confirm])
      seen.add('reloaded', 1)
    } else await crew.book([truck.code, ...thing.codes])
    if (dice.chance(0.15) && !thing.isOne) await crew.scan([COMMAND.undo]).then(() => crew.book(thing.codes))
    aboard.get(truck).push(thing)
  }

  async function sendOff(truck, load) {
    const shown = await crew.scan([truck.code, COMMAND.depart])
    if (shown.text.includes('Bleibt hier') !== Boolean(forgotten))
      throw new Error(`Wrong about what stays: ${shown.text}`)
    if (shown.question) await crew.book([COMMAND.confirm])
    const gear = new Counter()
    for (const [article, amount] of load.flatMap((thing) => [...thing.gear])) gear.add(article, amount)
    event.trucks.push(gear)
    seen.add('trucks', 1)
  }

  for (const [truck, load] of aboard) if (load.length > 0) await sendOff(truck, load)
  if (!forgotten) return
  const late = forgotten
  forgotten = undefined
  await crew.book([trucks[0].code, ...late.codes])
  await sendOff(trucks[0], [late])
  seen.add('lateTrucks', 1)
}
