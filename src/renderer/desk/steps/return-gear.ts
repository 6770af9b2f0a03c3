// Books a return whose holder is known, and keeps the truck up to date.
import type { PlaceState } from '@shared/api/replica'
import type { Scan, Verdict } from '@shared/api/scans'
import { amountOf } from '@shared/care/case-report'
import { sum } from '@shared/iterables'
import type { Step } from '@shared/scans/plan'
import { chainOf, holderOf, isCase, isWithin } from '@shared/stock-view/place-tree'
import { contentsOf } from '@shared/stock-view/stock-view'
import { optionalPlaceKey, placeKey, type PlaceKey } from '@shared/stock/places'
import type { Booking } from '@renderer/station/station'
import type { Desk } from '../core/desk'
import type { Ahead, Notice } from '../core/desk-state'
import { listAmounts, nameAt, shortName, text } from '../core/wording'
import { bookScan, placeFields, type Sequel } from './book-scan'
import { withClosingOffer } from './close-event'
import { changeTruck, truckOf, withHolders } from './truck'

/** The case that gear is recorded in, if it is at home there rather than packed into it for one job. */
function homeCaseOf({ stock }: Desk, [step, other]: Step[]): PlaceState | undefined {
  const box = step && stock.places.get(step.from)
  if (!box || other || !isCase(box) || 'container' in step || step.to_condition !== 'ok') return undefined
  const piece = stock.pieces.get(step.entity_id ?? 0)
  const leftAt = chainOf(stock.places, box.key).filter(isCase).at(-1)?.moved_at ?? 0
  const isAtHome =
    amountOf(box.set_contents, step.article_id) > 0 ||
    stock.articles.get(step.article_id)?.default_containers.includes(box.key) ||
    (piece !== undefined && (piece.moved_at ?? 0) <= leftAt)
  return isAtHome && step.from_condition !== 'missing' ? box : undefined
}

/** Books what came back ahead of a case into it, and says what else the case is recorded to hold. */
async function reunite(
  desk: Desk,
  box: PlaceKey,
  waiting: Ahead[],
  notice: Notice,
): Promise<{ notice: Notice; alsoBooked: Booking[] }> {
  const unscanned = contentsOf(desk.stock, box)
  const alsoBooked: Booking[] = []
  let count = 0
  for (const { code, amount, at, box: target } of waiting) {
    const subject = desk.stock.subjectOf(code)
    if (subject?.kind === 'piece' && subject.piece.place !== at) continue
    const move = {
      code,
      amount,
      direction: 'move',
      ...placeFields('from', at),
      from_only: true,
      ...placeFields('to', target),
    } as const
    if (desk.station.judge(move).verdict.result !== 'done') continue
    const { booking } = await desk.station.scan(move)
    if (booking) alsoBooked.push(booking)
    count += booking ? amount : 0
  }
  const isInDoubt = sum(unscanned, ({ amount }) => amount) > 0
  const details = [
    text('ahead.inside', { count }),
    ...(isInDoubt ? [text('ahead.unscanned', { list: listAmounts(desk, unscanned) })] : []),
    ...(notice.details ?? []),
  ]
  return { notice: { ...notice, tone: isInDoubt ? 'warn' : notice.tone, details }, alsoBooked }
}

/** What comes off a transfer, anywhere but at its source, is not back but has arrived. */
function asArrival({ stock }: Desk, notice: Notice, { holder, to, notes }: Verdict): Notice {
  const event = holder?.type === 'Event' ? stock.events.get(holder.id) : undefined
  if (!event?.to_warehouse_id || !to || notes.some(({ kind }) => kind === 'needed_by')) return notice
  if (holderOf(stock.places, placeKey(to.type, to.id)) === optionalPlaceKey('Warehouse', event.warehouse_id))
    return notice
  return { ...notice, title: text('done.arrived', { place: shortName(to) }) }
}

/** A station that names no warehouse goes by the last shelf, which a transfer may have left behind. */
function withDoubtOfWarehouse({ stock }: Desk, notice: Notice, scan: Scan, { holder, to }: Verdict): Notice {
  if (scan.warehouse_id || scan.to_packable_id || holder?.type !== 'Event' || !to) return notice
  const event = stock.events.get(holder.id)
  const bookedTo = holderOf(stock.places, placeKey(to.type, to.id))
  if (!event?.warehouse_id || event.to_warehouse_id || bookedTo === placeKey('Warehouse', event.warehouse_id))
    return notice
  const doubt = text('otherWarehouse', { name: nameAt(stock, bookedTo) })
  return { ...notice, tone: 'warn', details: [doubt, ...(notice.details ?? [])] }
}

/** `scan.holders` is the truck unless it is given. */
export function returnGear(desk: Desk, request: Scan, sequel: Sequel = {}): Promise<void> {
  const scan = { holders: truckOf(desk).holders, ...request }
  const { steps } = desk.station.judge(scan)
  const sources = steps.map((step) => holderOf(desk.stock.places, step.from))
  const homeCase = scan.to_packable_id ? undefined : homeCaseOf(desk, steps)

  const reword: Sequel['reword'] = async (worded, verdict: Verdict) => {
    const plain = withDoubtOfWarehouse(desk, asArrival(desk, worded, verdict), scan, verdict)
    const box = verdict.subject?.place
    const waiting = box
      ? truckOf(desk).ahead.filter((each) => isWithin(desk.stock.places, each.box, box))
      : []
    const isOnward = verdict.notes.some(({ kind }) => kind === 'needed_by')
    const ahead =
      homeCase && verdict.to && !isOnward && !verdict.goes_back
        ? [
            {
              code: scan.code,
              amount: verdict.amount,
              box: homeCase.key,
              at: placeKey(verdict.to.type, verdict.to.id),
            },
          ]
        : []
    const holder = verdict.holder && placeKey(verdict.holder.type, verdict.holder.id)
    const takeBack = changeTruck(desk, (truck) => ({
      holders: withHolders(truck, [holder, ...scan.holders, ...sources]),
      cases: box ? [...truck.cases, box] : truck.cases,
      ahead: [...truck.ahead.filter((each) => !waiting.includes(each)), ...ahead],
    }))
    const told = box && waiting.length > 0 ? await reunite(desk, box, waiting, plain) : { notice: plain }
    if (homeCase && ahead.length > 0) {
      const details = [text('ahead.scanCase'), ...(plain.details ?? [])]
      told.notice = { ...plain, title: text('done.return', { place: homeCase.code }), details }
    }
    const own = (await sequel.reword?.(told.notice, verdict)) ?? told
    return { ...told, notice: withClosingOffer(desk, own.notice, [holder, ...sources]), takeBack }
  }
  return bookScan(desk, scan, { ...sequel, reword })
}
