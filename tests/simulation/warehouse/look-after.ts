// Between the trucks: finds, the workshop, inspections and stocktakes.
import { COMMAND } from '../../support/desk-in-node'
import { destinationOf, handfuls, SHELVES, shuffled, times, UNCODED, type Shift, type Truth } from './crew'
import { isFit, type Loss } from './reality'
import { checkCase } from './take-back'

const whoLost =
  ({ by }: Loss): Truth =>
  () => [by ? by.name : 'Im Lager verloren']
const openLosses = ({ real }: Shift) => real.losses.filter(({ by }) => !by || real.closed.includes(by))

export async function findSomething(shift: Shift) {
  const { real, crew, dice, seen } = shift
  const loss = dice.pick(openLosses(shift))
  if (!loss) return
  seen.add('finds', 1)
  // Under the foam of its case, if that has not been out since.
  if (loss.box && real.lastEventOf.get(loss.box) === loss.by && SHELVES.includes(real.cases.get(loss.box))) {
    real.find(loss, loss.box)
    return checkCase(shift, loss.box, whoLost(loss))
  }
  await crew.scan([COMMAND.move, COMMAND.return])
  const shown = await crew.book([loss.piece?.code ?? loss.article], () => [
    'Lose zurückgekommen',
    ...whoLost(loss)(),
  ])
  real.find(loss, destinationOf(shown))
}

export async function inspectAndMend({ real, crew, dice, seen }: Shift) {
  const atHand = SHELVES.flatMap(real.piecesAt)
  const tested = dice.pick(atHand.filter(({ isHired }) => !isHired))
  if (tested) {
    tested.hasFailed = dice.chance(0.3)
    await crew.scan([COMMAND.inspect, ...(tested.hasFailed ? [COMMAND.defect] : []), tested.code])
    seen.add('inspections', 1)
  }
  await crew.scan([COMMAND.workshop])
  const broken = dice.pick(atHand.filter(({ hasDefect }) => !hasDefect))
  if (broken && dice.chance(0.2)) {
    await crew.book([COMMAND.defect, broken.code])
    await crew.scan([COMMAND.cancel])
    broken.hasDefect = true
  }
  for (const piece of atHand.filter(({ hasDefect }) => hasDefect && dice.chance(0.4))) {
    await crew.book([piece.code], () => ['Repariert'])
    piece.hasDefect = false
    seen.add('repairs', 1)
  }
  for (const [article, amount] of [...real.workshop].filter(() => dice.chance(0.2))) {
    await crew.scan([...times(amount, article), 2])
    await crew.book([COMMAND.confirm])
    real.workshop.add(article, -amount)
  }
}

/** What happens in a warehouse without a scan. Returns what has turned up. */
function disorder(shift: Shift) {
  const { real, dice } = shift
  const [from, to] = shuffled(dice, SHELVES)
  const inCases = SHELVES.flatMap(real.casesAt).flatMap(real.piecesAt)
  const [misplaced, takenOut] = [dice.pick(real.piecesAt(from)), dice.pick(inCases)]
  for (const piece of [misplaced, takenOut]) if (piece && dice.chance(0.6)) piece.at = to
  const gone = dice.pick(real.piecesAt(from).filter((piece) => !isFit(piece) || dice.chance(0.1)))
  if (gone) real.lose({ article: gone.article, piece: gone }, from)
  const article = dice.pick(UNCODED)
  real.carry(article, Math.min(2, real.lotsAt(from).of(article)), from, to)
  const found = dice.pick(openLosses(shift).filter(({ piece }) => !piece || piece !== gone))
  if (found) real.find(found, to)
  return found
}

/** A colleague moves a case and a piece, as the books have them. */
async function workMeanwhile({ real, colleague, dice }: Shift, counted: string[]) {
  const [from, to] = [dice.pick(counted), dice.pick(SHELVES)]
  const [box, piece] = [dice.pick(real.casesAt(from)), dice.pick(real.piecesAt(from))]
  await colleague.at.goOnline()
  await colleague.scan([COMMAND.move, to])
  if (box) await colleague.scan([box]).then(() => real.cases.set(box, to))
  if (piece && from !== to && (await colleague.scan([piece.code])).tone !== 'info') piece.at = to
  await colleague.at.goOnline()
}

export async function takeStock(shift: Shift) {
  const { real, crew, gear, dice, seen } = shift
  const found = disorder(shift)
  const truth: Truth = ({ title }) =>
    /Differenz/.test(title) ? undefined : ['alle sind heil', ...(found ? whoLost(found)() : [])]
  await crew.scan([COMMAND.count, gear.warehouse.code])
  const counted: string[] = []
  for (const shelf of shuffled(dice, SHELVES)) {
    await crew.scan([shelf])
    for (const code of [...real.piecesAt(shelf).map((piece) => piece.code), ...real.casesAt(shelf)])
      await crew.scan([code], truth)
    for (const [article, amount] of real.lotsAt(shelf))
      for (const handful of handfuls(dice, amount)) await crew.book(times(handful, article), truth)
    counted.push(shelf)
    await workMeanwhile(shift, counted)
  }
  const { tone } = await crew.scan([COMMAND.confirm, 3])
  if (tone === 'ask') await crew.book([COMMAND.confirm], truth)
  seen.add('stocktakes', 1)
}
