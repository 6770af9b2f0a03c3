// A truck comes in: what happened on site, unloading, checking the cases and closing.
import { COMMAND } from '../../support/desk-in-node'
import { destinationOf, handfuls, shuffled, times, type Shift, type Truth } from './crew'
import { Counter, type Holder } from './reality'

function mishaps({ real, dice, seen }: Shift, event: Holder) {
  const cases = real.casesAt(event.name)
  const happens = (kind: string, probability: number) => dice.chance(probability) && (seen.add(kind, 1), true)
  for (const spot of [event.name, ...cases]) {
    const box = spot === event.name ? undefined : spot
    for (const piece of real.piecesAt(spot)) {
      if (happens('lostPieces', 0.06)) real.lose({ article: piece.article, piece, by: event, box }, spot)
      else if (cases.length > 0 && happens('strayPieces', 0.1)) piece.at = dice.pick(cases)
    }
    for (const [article, amount] of [...real.lotsAt(spot)]) {
      const lost = happens('lostUncoded', 0.2) ? Math.min(amount, 1 + dice.below(2)) : 0
      for (let n = 0; n < lost; n++) real.lose({ article, by: event, box }, spot)
      const strayed =
        cases.length > 0 && amount > lost && happens('strayUncoded', 0.2) ? 1 + dice.below(amount - lost) : 0
      if (strayed > 0) real.carry(article, strayed, spot, dice.pick(cases))
    }
  }
}

/** Whose a pile is, the crew knows. Where that one is already paid up, it is another's of this truck. */
const truthOf =
  (owner: Holder, truck: Holder[]): Truth =>
  () => [
    'Lose zurückgekommen',
    ...[owner, ...truck.filter(({ type }) => type === owner.type)].flatMap(({ name }) => [
      `${name} (hat`,
      name,
    ]),
  ]

function unloadingSteps({ real, crew, dice, seen }: Shift, holder: Holder, truck: Holder[]) {
  const truth = truthOf(holder, truck)
  const isDamaged = (article: string) => {
    if (holder.type !== 'Event' || !dice.chance(0.08)) return false
    holder.damaged.add(article, 1)
    seen.add('damage', 1)
    return true
  }
  const pieces = real.piecesAt(holder.name).map((piece) => async () => {
    piece.hasDefect = isDamaged(piece.article)
    piece.at = destinationOf(await crew.book(piece.hasDefect ? [COMMAND.defect, piece.code] : [piece.code]))
    if (piece.hasDefect) await crew.scan([1])
  })
  const lots = [...real.lotsAt(holder.name)].flatMap(([article, amount]) =>
    handfuls(dice, amount).map((handful) => async () => {
      if (handful > 1 || !isDamaged(article))
        return real.carry(
          article,
          handful,
          holder.name,
          destinationOf(await crew.book(times(handful, article), truth)),
        )
      await crew.book([COMMAND.defect, article], truth)
      await crew.scan([2])
      real.lotsAt(holder.name).add(article, -1)
      real.workshop.add(article, 1)
    }),
  )
  const cases = real.casesAt(holder.name).map((box) => async () => {
    // Some scan what they see in the open case before its lid.
    for (const piece of dice.chance(0.3) ? real.piecesAt(box) : []) {
      const shown = await crew.scan([piece.code])
      if (shown.title !== 'War nicht draußen') piece.at = destinationOf(shown)
      seen.add('aheadOfCase', 1)
    }
    real.cases.set(box, destinationOf(await crew.book([box])))
  })
  return [...pieces, ...lots, ...cases]
}

export async function checkCase({ real, crew, dice }: Shift, box: string, truth?: Truth) {
  await crew.scan([COMMAND.check, box])
  for (const { code } of real.piecesAt(box)) await crew.book([code])
  for (const [article, amount] of real.lotsAt(box))
    for (const handful of handfuls(dice, amount)) await crew.book(times(handful, article), truth)
  await crew.book([COMMAND.confirm], () => ['Als vermisst buchen'])
}

async function close(
  { real, crew, seen, articles }: Shift,
  event: Holder,
  events: Holder[],
  unchecked: Map<string, Holder>,
) {
  const given = new Counter()
  // The crew knows how many each event really lacks, and reads on the screen how many it is charged with already.
  const uncharged = (holder: Holder, article: string) => {
    const tally = crew.at.station.stock.events
      .get(holder.id)
      ?.lines.find(({ article_id }) => article_id === articles[article].id)
    const idOf = (box: string) => crew.at.station.stock.subjectOf(box).place.key
    const recorded = (box: string) =>
      crew.at.station.stock.articles.get(articles[article].id).lots.find(({ place }) => place === idOf(box))
        ?.amount ?? 0
    // What an unchecked case has too many counts as lacking until its check, and what it lacks does not yet.
    const unseen = [...unchecked].reduce(
      (sum, [box, owner]) => sum + (owner === holder ? real.lotsAt(box).of(article) - recorded(box) : 0),
      0,
    )
    return holder.lost.of(article) + unseen - (tally?.missing ?? 0) - given.of(`${holder.name} ${article}`)
  }
  const truth: Truth = ({ subject: article, choices }) => {
    if (choices.includes('Stück für Stück')) return ['Stück für Stück']
    const loser = events.find((each) => choices.includes(each.name) && uncharged(each, article) > 0) ?? event
    given.add(`${loser.name} ${article}`, 1)
    seen.add('whoseLoss', 1)
    return [loser.name]
  }
  const { title } = await crew.scan([COMMAND.move, event.code])
  const { tone } = await crew.scan([...(title === 'Rücknahme' ? [] : [COMMAND.return]), COMMAND.confirm])
  if (tone === 'error') await crew.book([COMMAND.confirm], truth)
  real.closed.push(event)
}

export async function takeBack(shift: Shift, truck: Holder[]) {
  const { real, crew, dice, seen } = shift
  const events = truck.filter(({ type }) => type === 'Event')
  const loose = () => events.map(({ name }) => [...real.lotsAt(name)]).join()
  const sentLoose = loose()
  for (const event of events) mishaps(shift, event)
  const unchecked = new Map(events.flatMap((event) => real.casesAt(event.name).map((box) => [box, event])))

  await crew.scan([COMMAND.move])
  if (truck.length === 1 && events.length === 1) await crew.scan([events[0].code, COMMAND.return])
  else {
    // Where all comes back, the desk's questions must make up for codes that nobody scans.
    const isComplete =
      events.length === truck.length && loose() === sentLoose && events.every(({ lost }) => lost.size === 0)
    await crew.scan([
      COMMAND.return,
      ...(isComplete && dice.chance(0.6) ? [] : truck.map(({ code }) => code)),
    ])
    seen.add('mixedTrucks', 1)
  }
  for (const step of shuffled(
    dice,
    truck.flatMap((holder) => unloadingSteps(shift, holder, truck)),
  ))
    await step()

  // Loose pieces of an event that nobody scanned may have been credited from a case, which now holds too many.
  // If that event was closed meanwhile, it is offered as missing them.
  const whence: Truth = () => ['(hat', '('].flatMap((state) => truck.map(({ name }) => `${name} ${state}`))
  const checks = [...unchecked.keys()].map(
    (box) => () => checkCase(shift, box, whence).then(() => unchecked.delete(box)),
  )
  const closings = events.map((event) => () => close(shift, event, events, unchecked))
  for (const step of shuffled(dice, [...checks, ...closings])) await step()
}
