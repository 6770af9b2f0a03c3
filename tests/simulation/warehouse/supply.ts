// Gear goes to the firm's other warehouse and back, and is hired from a colleague.
import { COMMAND } from '../../support/desk-in-node'
import { daysFromNow } from '../../support/gear'
import { destinationOf, handfuls, SHELVES, shuffled, some, times, UNCODED, type Shift } from './crew'
import { Counter, isFit, LOST } from './reality'

export const BRANCH = 'Fulda'

/** Out from the shelves, or back with all that lies at the branch. */
export async function planTransfer({ firm, gear, real, dice, articles }: Shift, branchId: number) {
  const isHomeward = real.contentsOf(BRANCH).size + real.casesAt(BRANCH).length > 0
  const spots = isHomeward ? [BRANCH] : SHELVES
  const take = <Item>(items: Item[]) => (isHomeward ? items : some(dice, items, 2))
  const load = {
    cases: take(spots.flatMap(real.casesAt).filter((box) => real.piecesAt(box).every(isFit))).slice(0, 1),
    pieces: take(spots.flatMap(real.piecesAt).filter(isFit)),
    lots: take(
      spots.flatMap((spot) =>
        [...real.lotsAt(spot)].map(([article, amount]) => ({ spot, article, amount: Math.min(amount, 5) })),
      ),
    ),
  }
  const amounts = [
    ...load.cases.flatMap((box) => [...real.contentsOf(box)]),
    ...load.pieces.map(({ article }) => [article, 1] as const),
    ...load.lots.map(({ article, amount }) => [article, amount] as const),
  ]
  if (amounts.length === 0) return null
  const [from_warehouse_id, to_warehouse_id] = isHomeward
    ? [branchId, gear.warehouse.id]
    : [gear.warehouse.id, branchId]
  // Some are late by the time they arrive.
  const [start_at, end_at] = daysFromNow(-2, dice.chance(0.5) ? -1 : 1)
  const lines = amounts.map(([article, amount]) => ({ article_id: articles[article].id, amount }))
  const transfer = await firm.call('POST transfers', {
    from_warehouse_id,
    to_warehouse_id,
    start_at,
    end_at,
    lines,
    allow_shortage: true,
  })
  return { transfer, ...load }
}

export async function packTransfer({ real, crew }: Shift, { transfer, cases, pieces, lots }) {
  await crew.scan([COMMAND.move, transfer.code])
  for (const box of cases) await crew.book([box]).then(() => real.cases.set(box, transfer.name))
  for (const piece of pieces) await crew.book([piece.code]).then(() => (piece.at = transfer.name))
  for (const { spot, article, amount } of lots) {
    // At the branch nobody says where they lie: the transfer's own warehouse comes first.
    await crew.book([...(spot === BRANCH ? [] : [spot]), ...times(amount, article)])
    real.carry(article, amount, spot, transfer.name)
  }
  await crew.book([COMMAND.depart])
  real.onTheRoad = transfer
}

export async function unloadTransfer({ real, crew, dice, seen }: Shift) {
  const { code, name } = real.onTheRoad
  await crew.scan([COMMAND.move, code])
  const steps = [
    ...real
      .casesAt(name)
      .map((box) => async () => real.cases.set(box, destinationOf(await crew.book([box])))),
    ...real
      .piecesAt(name)
      .map((piece) => async () => (piece.at = destinationOf(await crew.book([piece.code])))),
    ...[...real.lotsAt(name)].flatMap(([article, amount]) =>
      handfuls(dice, amount).map((handful) => async () => {
        const shown = await crew.book(times(handful, article), () => ['Lose zurückgekommen'])
        real.carry(article, handful, name, destinationOf(shown))
      }),
    ),
  ]
  for (const step of shuffled(dice, steps)) await step()
  await crew.book([COMMAND.confirm])
  real.onTheRoad = undefined
  seen.add('transfers', 1)
}

export async function orderHire({ firm, real, dice, articles }: Shift) {
  const ordered = new Counter([
    ['SPEAKER', 1 + dice.below(3)],
    [dice.pick(UNCODED), 2 + dice.below(6)],
  ])
  const [start_at, end_at] = daysFromNow(-1, 1 + dice.below(5))
  const lines = [...ordered].map(([article, amount]) => ({ article_id: articles[article].id, amount }))
  const { id } = await firm.call('POST subhires', { supplier_id: 1, start_at, end_at, lines })
  await firm.call(`POST subhires/${id}/status`, { status: 'ordered' })
  real.hire = { id, owed: new Counter() }
  return ordered
}

/** The speakers carry their owner's labels. Now and then a piece too few is delivered. */
export async function takeInHired({ real, crew, dice, seen }: Shift, ordered: Counter) {
  const shelf = dice.pick(SHELVES)
  await crew.scan([COMMAND.move, COMMAND.hire], () => ['Von '])
  await crew.scan([shelf])
  for (const [article, wanted] of ordered) {
    const amount = wanted > 1 && dice.chance(0.3) ? wanted - 1 : wanted
    real.hire.owed.add(article, amount)
    if (UNCODED.includes(article)) {
      for (const handful of handfuls(dice, amount)) await crew.book(times(handful, article))
      real.lotsAt(shelf).add(article, amount)
      continue
    }
    for (let n = 0; n < amount; n++) {
      const code = `H${real.hire.id}-${n}`
      await crew.book([code], () => [article])
      real.pieces.push({ code, article, at: shelf, hasDefect: false, hasFailed: false, isHired: true })
    }
  }
  if ((await crew.scan([COMMAND.confirm])).tone === 'error') await crew.book([COMMAND.confirm])
  seen.add('hires', 1)
}

/** What is at hand goes back. Once all that is left is lost, the sub-hire is closed without it. */
export async function handBackHired({ real, crew, seen }: Shift) {
  const { owed } = real.hire
  await crew.scan([COMMAND.move, COMMAND.hire], () => ['Zurück an '])
  for (const piece of SHELVES.flatMap(real.piecesAt).filter(({ isHired }) => isHired)) {
    await crew.book([piece.code])
    real.pieces.splice(real.pieces.indexOf(piece), 1)
    owed.add(piece.article, -1)
  }
  for (const shelf of SHELVES) {
    for (const article of UNCODED) {
      const amount = Math.min(owed.of(article), real.lotsAt(shelf).of(article))
      if (amount === 0) continue
      await crew.book([shelf, ...times(amount, article)])
      real.lotsAt(shelf).add(article, -amount)
      owed.add(article, -amount)
    }
  }

  const left = real.pieces.filter(({ isHired }) => isHired)
  if (left.some(({ at }) => at !== LOST) || UNCODED.some((article) => owed.of(article) > 0)) return
  if ((await crew.scan([COMMAND.confirm])).tone === 'error') await crew.book([COMMAND.confirm])
  for (const piece of left) piece.isHired = false
  real.hire = undefined
  seen.add('hiresClosed', 1)
}
