import type { ScanDirection } from '../api/scan-results'
import type { Scan, Verdict } from '../api/scans'
import type { Clock } from '../availability/demand'
import { hasDeparted } from '../events/status'
import { distinct, mustGet, sum } from '../iterables'
import { holderOf, optionalPlaceRef, placeRefOf } from '../stock-view/place-tree'
import { tallyOf, type CodeOwner, type StockView } from '../stock-view/stock-view'
import { outOf, type MoveReason } from '../stock/moves'
import { eventIdOf, optionalPlaceKey } from '../stock/places'
import { goingBack, hireOf } from './hired-gear'
import type { Mark } from '../trips/loading'
import { notesOn } from './notes'
import { pieceStep, refusal, type ItemStep, type Plan, type Situation, type Step, type Subject } from './plan'
import { ruleOnDefect, ruleOnRepair } from './rule-on-condition'
import { ruleOnLabel } from './rule-on-label'
import { ruleOnLoad, tripOfScan } from './rule-on-load'
import { ruleOnMove } from './rule-on-move'
import { amountsOf, ruleOnPack } from './rule-on-pack'
import { ruleOnReturn } from './rule-on-return'

export interface JudgedScan {
  verdict: Verdict
  steps: Step[]
  reason: MoveReason
  /** The events whose gear this return is mixed with, its own included. */
  truck: number[]
  mark?: Mark
}

export function subjectOf(view: StockView, owner: CodeOwner | null): Subject | null {
  if (!owner) return null
  if ('place' in owner) {
    const place = view.places.get(owner.place)
    return place && !place.archived ? { kind: 'place', place } : null
  }
  const piece = 'entity_id' in owner ? view.pieces.get(owner.entity_id) : undefined
  const article = view.articles.get('article_id' in owner ? owner.article_id : (piece?.article_id ?? 0))
  if (!article) return null
  return piece ? { kind: 'piece', piece, article } : { kind: 'article', article }
}

/** A move onto an event is packing, whatever the station calls it. */
function situationOf(view: StockView, scan: Scan, clock: Clock): [Situation, ScanDirection] {
  const to = optionalPlaceKey(scan.to_packable_type, scan.to_packable_id)
  const targetEventId = scan.direction === 'move' ? eventIdOf(holderOf(view.places, to)) : null
  const direction = targetEventId ? 'pack' : scan.direction
  const eventId = targetEventId ?? scan.event_id ?? null
  const own = optionalPlaceKey('Warehouse', scan.warehouse_id)
  const leavesFrom = direction === 'pack' ? view.events.get(eventId ?? 0)?.warehouse_id : null
  const situation = {
    view,
    clock,
    to,
    from: optionalPlaceKey(scan.from_packable_type, scan.from_packable_id),
    isOnlySource: Boolean(scan.from_only && scan.from_packable_id),
    holders: scan.holders ? distinct(scan.holders) : null,
    // Noon is on that day in any firm's time zone.
    dueBackAt: scan.due_on ? Date.parse(`${scan.due_on}T12:00Z`) : clock.now,
    amount: scan.amount ?? 1,
    force: scan.force ?? false,
    isDefective: scan.direction === 'defect' || (scan.direction === 'return' && scan.defective === true),
    eventId,
    trip: tripOfScan(view, scan),
    warehouse:
      own && view.places.get(own)?.archived === false ? own : optionalPlaceKey('Warehouse', leavesFrom),
  }
  return [situation, direction]
}

function describe(subject: Subject | null): Verdict['subject'] {
  if (!subject) return null
  if (subject.kind === 'place') {
    const { key, name, code, icon } = subject.place
    return { name, code, icon, place: key, article_id: null, entity_id: null }
  }
  const { id, name, icon, code } = subject.article
  const piece = subject.kind === 'piece' ? subject.piece : null
  return { name, icon, code: piece?.code ?? code, place: null, article_id: id, entity_id: piece?.id ?? null }
}

/** The line that the scan concerns, as it stands afterwards. */
function lineAfter(
  { view, eventId }: Situation,
  direction: ScanDirection,
  subject: Subject,
  plan: Plan,
): Verdict['line'] {
  const id = direction === 'return' ? eventIdOf(plan.holder) : direction === 'pack' ? eventId : null
  const event = view.events.get(id ?? 0)
  if (!event || subject.kind === 'place') return null
  const line = tallyOf(event, subject.article.id)
  const change = sum(plan.steps, (step) => {
    const isOn = (key: Step['to']): number => Number(eventIdOf(holderOf(view.places, key)) === event.id)
    return 'amount' in step ? step.amount * (isOn(step.to) - isOn(step.from)) : 0
  })
  return { event_id: event.id, booked: line.booked, out: outOf(line) + change }
}

function sourcesOf({ places }: StockView, steps: Step[]): NonNullable<Verdict['sources']> {
  return steps.map((step) => ({
    place: placeRefOf(mustGet(places, step.from)),
    holder: placeRefOf(mustGet(places, holderOf(places, step.from) ?? step.from)),
    amount: 'amount' in step ? step.amount : 1,
  }))
}

function isAfterDeparture({ view, eventId }: Situation, step: Step | undefined): boolean {
  const event = view.events.get(eventId ?? 0)
  return Boolean(
    step && event && hasDeparted(event.status) && eventIdOf(holderOf(view.places, step.from)) !== event.id,
  )
}

const RULES = {
  pack: ruleOnPack,
  return: ruleOnReturn,
  move: ruleOnMove,
  defect: ruleOnDefect,
  repair: ruleOnRepair,
  load: ruleOnLoad,
}

/** The one answer to a scan, on the server and on a station alike. `owner` is what its code stands for. */
export function judgeScan(view: StockView, scan: Scan, owner: CodeOwner | null, clock: Clock): JudgedScan {
  const [situation, direction] = situationOf(view, scan, clock)
  let subject = subjectOf(view, owner)
  let plan = refusal('unknown_code')
  if (direction === 'label') {
    const article = view.articles.get(scan.article_id ?? 0)
    if (article) plan = ruleOnLabel(situation, scan.code, article, subject)
    if (article) subject ??= { kind: 'article', article }
  } else if (subject) {
    plan = RULES[direction](situation, subject)
  }

  const [step] = plan.steps
  const recorded =
    subject?.kind === 'piece' ? subject.piece.place : subject?.kind === 'place' ? subject.place.parent : null
  const supplier = subject?.kind === 'piece' && hireOf(subject.article, subject.piece)?.supplier
  const goes_back = subject && direction === 'return' ? goingBack(situation, subject, plan.steps) : []
  const verdict: Verdict = {
    result: plan.result,
    direction,
    cause: plan.cause ?? null,
    subject: describe(subject),
    amount:
      subject && direction !== 'label' ? sum(amountsOf(view, subject, situation.amount).values(), Number) : 1,
    count: plan.count ?? null,
    from: optionalPlaceRef(view.places, step?.from ?? recorded),
    to: optionalPlaceRef(view.places, step?.to),
    holder: optionalPlaceRef(view.places, plan.holder),
    line: subject && lineAfter(situation, direction, subject, plan),
    problems: plan.problems ?? [],
    notes: plan.notes ?? (subject ? notesOn(situation, direction, subject, plan.steps) : []),
    ...(plan.trip && { trip: plan.trip }),
    ...(plan.other_trip !== undefined && { other_trip: plan.other_trip }),
    ...(plan.steps.length > 1 && { sources: sourcesOf(view, plan.steps) }),
    ...(supplier && { supplier }),
    ...(goes_back.length > 0 && { goes_back }),
    ...(plan.guessed !== undefined && { guessed: plan.guessed }),
    ...(direction === 'pack' && isAfterDeparture(situation, step) && { after_departure: true }),
  }
  const holders =
    direction === 'return' && scan.holders
      ? [...scan.holders, ...plan.steps.map(({ from }) => holderOf(view.places, from))]
      : []
  return {
    verdict,
    truck: distinct(holders.map(eventIdOf)),
    steps: plan.steps,
    reason: situation.isDefective ? 'defect' : direction === 'load' ? 'move' : direction,
    ...(plan.mark && { mark: plan.mark }),
  }
}

/** The defective pieces that a scan means, as a repair would pick them. None if there are too few. */
export function judgeWriteOff(view: StockView, scan: Scan, owner: CodeOwner | null): ItemStep[] {
  const subject = subjectOf(view, owner)
  if (subject?.kind === 'piece') {
    const { piece } = subject
    return piece.place && piece.condition === 'defective' ? [pieceStep(piece, piece.place, piece.place)] : []
  }
  const [situation] = situationOf(view, scan, { now: 0, overdueMs: 0 })
  return subject ? ruleOnRepair(situation, subject).steps.filter((step) => 'amount' in step) : []
}
