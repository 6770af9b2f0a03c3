// Uncoded pieces cannot say whose they are. The truck says it, or else the person is asked.
import type { ArticleState, Lot } from '@shared/api/replica'
import type { Scan } from '@shared/api/scans'
import { distinct, sum } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { amountIn, debtsOf, lotsOwedBy, soleDebtor, type Debt } from '@shared/scans/debts'
import { hasOnlyCodedPieces } from '@shared/scans/pick-lots'
import { chainOf, holderOf, isAway, isCase } from '@shared/stock-view/place-tree'
import { tallyOf } from '@shared/stock-view/stock-view'
import { eventIdOf, optionalPlaceKey, placeType, type PlaceKey } from '@shared/stock/places'
import { choicesAsked } from '../core/ask'
import type { Desk } from '../core/desk'
import type { Option, Question } from '../core/desk-state'
import { about, debtorName, nameAt, text } from '../core/wording'
import { bookScan, placeFields, type Sequel } from './book-scan'
import { returnGear } from './return-gear'
import { changeTruck, TRUCK_LIFETIME_MS, truckOf } from './truck'

/** One scan of an article's code, on its way to being booked. */
interface Return {
  desk: Desk
  article: ArticleState
  scan: Scan
  amount: number
  sequel: Sequel
}

export function debtOption(
  desk: Desk,
  { holder, out, lost }: Debt,
  run: (holder: PlaceKey) => void | Promise<void>,
): Option {
  const name = debtorName(desk, holder)
  return {
    label: text(out > 0 ? 'whose.out' : 'whose.lost', { name, count: out || lost }),
    run: () => run(holder),
  }
}

/** Lets an event's or a person's own code stand for its number. */
export function byHolderCode(
  holders: PlaceKey[],
  run: (holder: PlaceKey) => void | Promise<void>,
): Question['onScan'] {
  return (subject) =>
    subject?.kind === 'place' && holders.includes(subject.place.key)
      ? () => run(subject.place.key)
      : undefined
}

function ask(
  { desk, article, amount }: Return,
  title: string,
  choices: Option[],
  onScan?: Question['onScan'],
): void {
  desk.set({ amount: null })
  desk.tellUnbooked(
    choicesAsked({ tone: 'ask', title, ...about({ kind: 'article', article }, amount) }, choices, onScan),
  )
}

/** The article's pieces in cases that have just come back. */
function lotsJustBack({ desk, article }: Return): Lot[] {
  const { places } = desk.stock
  const { holders, cases } = truckOf(desk)
  return article.lots.filter(({ place, condition }) => {
    const box = places.get(place)
    if (!box || !isCase(box) || condition !== 'ok' || isAway(holderOf(places, place))) return false
    const chain = chainOf(places, place)
    const isOfTruck = holders.some((holder) => holder === optionalPlaceKey('Event', box.last_event_id))
    const isFresh = chain.some(({ moved_at }) => desk.now - (moved_at ?? 0) < TRUCK_LIFETIME_MS)
    return chain.some(({ key }) => cases.includes(key)) || (box.unchecked && (isOfTruck || isFresh))
  })
}

function remember({ desk, article }: Return, origin: 'loose' | number): void {
  changeTruck(desk, ({ origins }) => ({ origins: { ...origins, [article.id]: origin } }))
}

/** They were credited with their case. They go back into it, unless the person has chosen another place. */
function takeAsFromCase(back: Return, box: PlaceKey): void | Promise<void> {
  const { desk, article, scan, amount, sequel } = back
  const fromCase = { ...scan, ...placeFields('from', box), from_only: true, defective: undefined }
  if (scan.defective) return bookScan(desk, { ...fromCase, direction: 'defect' }, sequel)
  const origin = truckOf(desk).origins[article.id]
  const isTakenOut =
    scan.to_packable_id && optionalPlaceKey(scan.to_packable_type, scan.to_packable_id) !== box
  remember(back, (typeof origin === 'number' ? origin : 0) + (isTakenOut ? 0 : amount))
  if (isTakenOut) return bookScan(desk, { ...fromCase, direction: 'move' })
  desk.set({ amount: null })
  desk.tellUnbooked({
    tone: 'info',
    title: text('whose.backWith', { code: desk.stock.places.get(box)?.code }),
    ...about({ kind: 'article', article }, amount),
    details: [text('whose.leaveInCase')],
    question: { confirm: { label: text('whose.looseAfterAll'), run: () => takeAsLoose(back) } },
  })
}

function takeAsLoose(back: Return): void | Promise<void> {
  if (!back.scan.defective) remember(back, 'loose')
  return credit(back, truckOf(back.desk).holders)
}

function caseOptions(back: Return): Option[] {
  const { places } = back.desk.stock
  return lotsJustBack(back).map(({ place }) => ({
    label: text('whose.fromCase', { code: places.get(place)?.code }),
    run: () => takeAsFromCase(back, place),
  }))
}

/** For pieces that are found defective after their return was booked, or that were never out. */
function alreadyBackOptions({ desk, article, scan, sequel }: Return): Option[] {
  if (!scan.defective) return []
  const mark = (holders: PlaceKey[]) => () =>
    bookScan(desk, { ...scan, direction: 'defect', defective: undefined, holders }, sequel)
  return [
    ...returnersOf(desk, article).map((key) => ({
      label: text('whose.alreadyBack', { name: nameAt(desk.stock, key) }),
      run: mark([key]),
    })),
    { label: text('whose.fromStock'), run: mark([]) },
  ]
}

function returnersOf(desk: Desk, article: ArticleState): PlaceKey[] {
  return truckOf(desk).holders.filter((key) => {
    const event = desk.stock.events.get(eventIdOf(key) ?? 0)
    return event && tallyOf(event, article.id).returned > 0
  })
}

/** Closing sorts out what events of one truck lack. It cannot do that for a loan, nor for damage. */
function creditWithin(back: Return, holders: PlaceKey[], debts: Debt[]): void | Promise<void> {
  const { desk, article, scan, amount, sequel } = back
  const book = (named: PlaceKey | undefined): Promise<void> => {
    const isEvent = (holder: PlaceKey): boolean => placeType(holder) === 'Event'
    const alike = named ? distinct([named, ...(isEvent(named) ? holders.filter(isEvent) : [])]) : []
    const isEnough = amountIn(lotsOwedBy(desk.stock, desk.station.clock, article, alike)) >= amount
    return returnGear(desk, { ...scan, holders: isEnough ? alike : distinct([...alike, ...holders]) }, sequel)
  }
  const owing = debts.filter(({ holder, out }) => out > 0 && holders.includes(holder))
  const candidates = distinct([
    ...owing.map(({ holder }) => holder),
    ...(scan.defective ? returnersOf(desk, article) : []),
  ])
  const isAll = amount >= sum(owing, ({ out }) => out)
  const isOpen = scan.defective || (!isAll && candidates.some((holder) => placeType(holder) === 'User'))
  if (candidates.length < 2 || !isOpen) return book(scan.defective ? candidates[0] : undefined)
  const choices = candidates.map((holder) => ({ label: debtorName(desk, holder), run: () => book(holder) }))
  ask(back, text('whose.all', { count: amount }), choices, byHolderCode(candidates, book))
}

function credit(back: Return, holders: PlaceKey[]): void | Promise<void> {
  const { desk, article, scan, amount, sequel } = back
  const { stock, station } = desk
  const debts = debtsOf(stock, station.clock, article)
  const owed = amountIn(lotsOwedBy(stock, station.clock, article, holders))
  if (owed >= amount) return creditWithin(back, holders, debts)

  const add = (holder: PlaceKey): void | Promise<void> => credit(back, [...holders, holder])
  const others = debts.filter(({ holder }) => !holders.includes(holder))
  const notReturns = [...caseOptions(back), ...alreadyBackOptions(back)]
  const sole = soleDebtor(stock, station.clock, debts)
  const isPlain = notReturns.length === 0 && !desk.state.job?.eventId && (sole?.out || holders.length === 0)
  if (sole && isPlain && others.includes(sole)) return add(sole.holder)
  const canBeOwed =
    amountIn(
      lotsOwedBy(
        stock,
        station.clock,
        article,
        debts.map(({ holder }) => holder),
      ),
    ) >= amount
  const choices = [...(canBeOwed ? others : []).map((debt) => debtOption(desk, debt, add)), ...notReturns]
  // The verdict then says how many are out at all.
  if (choices.length === 0)
    return returnGear(
      desk,
      { ...scan, holders: debts.map(({ holder }) => holder).slice(0, LIMITS.truckHolders) },
      sequel,
    )
  const title = text(owed > 0 ? 'whose.rest' : 'whose.all', { count: amount - owed })
  ask(
    back,
    title,
    choices,
    byHolderCode(
      others.map(({ holder }) => holder),
      add,
    ),
  )
}

export async function returnUncoded(
  desk: Desk,
  articleId: number,
  scan: Scan,
  sequel: Sequel = {},
): Promise<void> {
  await desk.station.catchUp()
  const article = desk.stock.articles.get(articleId)
  if (!article || hasOnlyCodedPieces(article) || scan.from_packable_id) return returnGear(desk, scan, sequel)
  const back = { desk, article, scan, amount: scan.amount ?? 1, sequel }
  const inCases = lotsJustBack(back)
  const origin = scan.defective ? undefined : truckOf(desk).origins[articleId]
  const [first] = inCases
  if (!first || origin === 'loose') return credit(back, truckOf(desk).holders)
  if (origin === undefined)
    return ask(back, text('whose.looseOrCase'), [
      { label: text('whose.loose'), run: () => takeAsLoose(back) },
      ...caseOptions(back),
    ])
  return origin + back.amount <= amountIn(inCases) ? takeAsFromCase(back, first.place) : takeAsLoose(back)
}
