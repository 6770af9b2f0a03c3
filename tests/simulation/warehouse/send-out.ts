// Packing an event, and lending.
import { COMMAND } from '../../support/desk-in-node'
import { daysFromNow } from '../../support/gear'
import { SHELVES, some, times, UNCODED, type Shift } from './crew'
import { loadTrucks } from './load-trucks'
import { Counter, isFit, type Holder } from './reality'

export const newHolder = (type: Holder['type'], { id, code }, name: string): Holder => ({
  ...{ type, id, code, name },
  ...{ took: new Counter(), lost: new Counter(), damaged: new Counter(), trucks: [] },
})

/** What is on the shelves and may go out. */
function pickLoad({ real, dice }: Shift, withCases: boolean) {
  const isSound = (box: string) => real.piecesAt(box).every(isFit)
  return {
    cases: withCases ? some(dice, SHELVES.flatMap(real.casesAt).filter(isSound), 2) : [],
    pieces: some(dice, SHELVES.flatMap(real.piecesAt).filter(isFit), 2),
    lots: some(dice, UNCODED, 3).flatMap((article) => {
      const shelf = dice.pick(SHELVES.filter((each) => real.lotsAt(each).of(article) > 0))
      return shelf
        ? { article, shelf, amount: Math.min(1 + dice.below(6), real.lotsAt(shelf).of(article)) }
        : []
    }),
  }
}

export async function bookEvent(shift: Shift) {
  const { real, gear, articles, dice } = shift
  const load = pickLoad(shift, true)
  const booked = new Counter()
  for (const box of load.cases)
    for (const [article, amount] of real.contentsOf(box)) booked.add(article, amount)
  for (const { article } of load.pieces) booked.add(article, 1)
  for (const { article, amount } of load.lots) booked.add(article, amount)
  if (booked.size === 0) return null
  const name = `Fest-${real.holders.length}.`
  const lines = [...booked].map(([article, amount]) => [articles[article], amount])
  const event = await gear.event(name, daysFromNow(-1, 1 + dice.below(9)), lines, { allow_shortage: true })
  const holder = { ...newHolder('Event', event, name), took: booked }
  real.holders.push(holder)
  return { holder, ...load }
}

export async function packEvent(shift: Shift, { holder, cases, pieces, lots }) {
  const { real, crew, dice, seen } = shift
  await crew.scan([COMMAND.move, holder.code])
  for (const box of cases) {
    await crew.book([box])
    real.cases.set(box, holder.name)
    real.lastEventOf.set(box, holder)
  }
  for (const piece of pieces) {
    await crew.book([piece.code])
    if (dice.chance(0.2)) await crew.scan([COMMAND.undo]).then(() => crew.book([piece.code]))
    piece.at = holder.name
  }
  for (const { article, shelf, amount } of lots) {
    await crew.scan(dice.chance(0.5) ? [shelf] : [COMMAND.take_from, shelf])
    await crew.book(amount > 1 && dice.chance(0.3) ? [article, COMMAND.rest] : times(amount, article))
    real.carry(article, amount, shelf, holder.name)
  }
  if (cases.length > 0 && lots.length > 0 && dice.chance(0.3)) {
    const [{ article, amount }] = lots
    await crew.scan([COMMAND.cancel, COMMAND.open_case, cases[0]])
    await crew.book(times(amount, article), () => ['Schon gepackt'])
    real.carry(article, amount, holder.name, cases[0])
    seen.add('repacked', 1)
  }
  if (dice.chance(0.5)) return loadTrucks(shift, holder)
  await crew.book([COMMAND.depart])
  // At the truck, somebody makes sure that it was scanned.
  if (dice.chance(0.4)) await crew.scan([...cases, ...pieces.map(({ code }) => code)])
}

export async function lend(shift: Shift, person: Holder) {
  const { real, crew, seen } = shift
  const { pieces, lots } = pickLoad(shift, false)
  await crew.scan([COMMAND.move, COMMAND.lend, person.code])
  for (const piece of pieces) {
    await crew.book([piece.code])
    piece.at = person.name
  }
  for (const { article, shelf, amount } of lots) {
    await crew.book([COMMAND.take_from, shelf, ...times(amount, article)])
    real.carry(article, amount, shelf, person.name)
  }
  seen.add('loans', 1)
}
