// Gear that is seen in a case, and is not recorded there, is moved into it. The question is from where.
import type { ArticleState, PlaceState } from '@shared/api/replica'
import type { Scan } from '@shared/api/scans'
import { amountOf, reportOn } from '@shared/care/case-report'
import { sortBy } from '@shared/iterables'
import { debtsOf } from '@shared/scans/debts'
import { holderOf, isAway } from '@shared/stock-view/place-tree'
import { optionalPlaceKey, placeKey, type PlaceKey } from '@shared/stock/places'
import type { Booking } from '@renderer/station/station'
import { choicesAsked } from '../core/ask'
import type { Desk } from '../core/desk'
import type { Gear } from '../core/desk-state'
import { about, careText, text } from '../core/wording'
import { bookScan, placeFields, scanFor, type Sequel } from '../steps/book-scan'
import { byHolderCode, debtOption } from '../steps/return-uncoded'
import { noteSeen } from './sightings'

type SequelAfter = (alsoBooked: Booking[]) => Sequel

/** The event that an unchecked case came from, and those that shared its truck. */
function truckOfCase({ stock }: Desk, { unchecked, last_event_id: id }: PlaceState): PlaceKey[] {
  if (!unchecked || !id) return []
  return [id, ...(stock.events.get(id)?.truck_mates ?? [])].map((each) => placeKey('Event', each))
}

/** A case that has been checked is being refilled, unless its last event, or the case itself, lacks such pieces. */
function mayBeOwed(desk: Desk, box: PlaceState, article: ArticleState): boolean {
  const debtors = debtsOf(desk.stock, desk.station.clock, article).map(({ holder }) => holder)
  if (box.unchecked) return debtors.length > 0
  const lastEvent = optionalPlaceKey('Event', box.last_event_id)
  return (
    debtors.some((holder) => holder === lastEvent) ||
    (article.losses ?? []).some((loss) => loss.case === box.key)
  )
}

function bringInUncoded(
  desk: Desk,
  box: PlaceState,
  article: ArticleState,
  move: Scan,
  sequel: SequelAfter,
  holders: PlaceKey[],
): void | Promise<void> {
  const surplus = move.amount ?? 1
  const back = { ...move, direction: 'return', holders } as const
  const { result, count } = desk.station.judge(back).verdict
  if (result === 'done') return bookScan(desk, back, sequel([]))

  const owed = count ?? 0
  const fromStock = async (): Promise<void> => {
    const rest = { ...move, amount: surplus - owed }
    const canTake = desk.station.judge(rest).verdict.result === 'done'
    const { booking = null } = owed > 0 && canTake ? await desk.station.scan({ ...back, amount: owed }) : {}
    await bookScan(desk, rest, sequel(booking ? [booking] : []))
  }
  const others = debtsOf(desk.stock, desk.station.clock, article).filter(
    ({ holder }) => !holders.includes(holder),
  )
  if (others.length === 0 || !mayBeOwed(desk, box, article)) return fromStock()
  const add = (holder: PlaceKey): void | Promise<void> =>
    bringInUncoded(desk, box, article, move, sequel, [...holders, holder])
  const likeliest = sortBy(others, ({ holder }) => [holder !== optionalPlaceKey('Event', box.last_event_id)])
  const choices = [
    { label: text('whose.fromStock'), run: fromStock },
    ...likeliest.map((debt) => debtOption(desk, debt, add)),
  ]
  const notice = {
    tone: 'ask',
    title: careText('check.whence', { count: surplus - owed }),
    ...about({ kind: 'article', article }),
  } as const
  desk.tellUnbooked(
    choicesAsked(
      notice,
      choices,
      byHolderCode(
        others.map(({ holder }) => holder),
        add,
      ),
    ),
  )
}

/** Of the `amount` that was seen, the `surplus` is not recorded in the case. */
export function bringIn(
  desk: Desk,
  box: PlaceState,
  gear: Gear,
  code: string,
  surplus: number,
  amount: number,
): void | Promise<void> {
  const target = desk.stock.places.get(desk.state.to ?? box.key) ?? box
  const move = { ...scanFor(desk, code, 'move'), ...placeFields('to', target.key), amount: surplus }
  const sequel: SequelAfter = (alsoBooked) => ({
    async reword(notice) {
      const takeBack = await noteSeen(desk, box, gear, amount)
      if (amountOf(reportOn(desk.stock, box.key, 0).foreign, gear.article.id) === 0)
        return { notice, alsoBooked, takeBack }
      const details = [careText('check.isForeign'), ...(notice.details ?? [])]
      return { notice: { ...notice, tone: 'warn', details }, alsoBooked, takeBack }
    },
  })
  if (gear.kind === 'article' && !move.from_packable_id)
    return bringInUncoded(desk, target, gear.article, move, sequel, truckOfCase(desk, target))
  const isOut = gear.kind === 'piece' && isAway(holderOf(desk.stock.places, gear.piece.place))
  return bookScan(desk, isOut ? { ...move, direction: 'return' } : move, sequel([]))
}
