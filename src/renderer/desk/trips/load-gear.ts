import type { EventState, TripState } from '@shared/api/replica'
import type { Scan, Verdict } from '@shared/api/scans'
import { tallyOf } from '@shared/stock-view/stock-view'
import { placeKey } from '@shared/stock/places'
import { lotKey } from '@shared/stock/things'
import { hereOf } from '@shared/trips/event-cargo'
import { freeFor, NO_LOADING } from '@shared/trips/loading'
import type { Desk } from '../core/desk'
import type { Notice, Question } from '../core/desk-state'
import { isLoadingPhase } from '../core/job'
import { wordVerdict } from '../core/word-verdict'
import { text, tripText } from '../core/wording'
import { bookScan, scanFor } from '../steps/book-scan'
import { toPackOf } from '../steps/open-event'
import { askForTrip, chosenTrip } from './choose-trip'

/** Also if the chosen trip has just left, which the person must hear. An open case is filled, as when packing. */
export function isLoading({ state }: Desk, event: EventState | undefined): event is EventState {
  if (!event || state.job?.mode !== 'ship' || state.to) return false
  return isLoadingPhase(state.job, event) || chosenTrip(event, state.trip) !== undefined
}

/** What is not packed yet is packed on the way, under the rules of packing. */
function packAndLoad(desk: Desk, pack: Scan, load: Scan): Promise<void> {
  return bookScan(desk, pack, {
    async reword(packed, { notes }) {
      const { verdict, booking } = await desk.station.scan(load)
      const loaded = wordVerdict(verdict, load.code)
      const warnings = packed.details?.filter((detail) => detail !== text('notOnNote')) ?? []
      const isWarned = notes.length > 0 && packed.tone === 'warn'
      const notice: Notice = {
        ...loaded,
        tone: booking && isWarned ? 'warn' : loaded.tone,
        details: [...loaded.details, tripText('packedToo'), ...(isWarned ? warnings : [])],
      }
      return { notice, alsoBooked: booking ? [booking] : [] }
    },
  })
}

function questionOn({ cause }: Verdict, pack: Scan, load: Scan): Question | undefined {
  if (cause === 'other_trip')
    return {
      confirm: { label: tripText('reload'), run: (desk) => bookLoad(desk, pack, { ...load, force: true }) },
    }
  if (cause === 'other_holder')
    return {
      confirm: {
        label: tripText('takeOver'),
        run: (desk) => packAndLoad(desk, { ...pack, force: true }, load),
      },
    }
  return undefined
}

async function bookLoad(desk: Desk, pack: Scan, load: Scan): Promise<void> {
  const { verdict, booking } = await desk.station.scan(load)
  if (verdict.cause === 'trip_departed' || verdict.cause === 'no_trip') desk.set({ trip: null })
  desk.tell({ ...wordVerdict(verdict, load.code), question: questionOn(verdict, pack, load) }, { booking })
}

function needsPacking(desk: Desk, pack: Scan, load: Scan): boolean {
  const { cause, count } = desk.station.judge(load).verdict
  if (cause === 'not_packed') return true
  return cause === 'fewer_loose' && count === 0 && desk.station.judge(pack).verdict.result === 'done'
}

async function loadOnto(desk: Desk, trip: TripState, code: string): Promise<void> {
  const pack = scanFor(desk, code, 'pack')
  const load: Scan = {
    code,
    direction: 'load',
    event_id: pack.event_id,
    amount: pack.amount,
    trip_code: trip.code,
  }
  desk.set({ amount: null, trip: trip.code })
  if (needsPacking(desk, pack, load)) await desk.station.catchUp()
  await (needsPacking(desk, pack, load) ? packAndLoad : bookLoad)(desk, pack, load)
}

export function loadGear(desk: Desk, event: EventState, code: string): void | Promise<void> {
  const trip = chosenTrip(event, desk.state.trip)
  if (trip) return loadOnto(desk, trip, code)
  askForTrip(desk, event, () => loadGear(desk, desk.stock.events.get(event.id) ?? event, code), code)
}

/** Of the article whose code was scanned last: what lies loose on the floor, or else what is still to pack. */
export function loadRest(desk: Desk, event: EventState): void | Promise<void> {
  const { articleId, articleCode, subject } = desk.state.notice ?? {}
  if (!articleId || !articleCode) return desk.tell({ tone: 'error', title: text('rest.articleFirst') })
  const onFloor = freeFor(hereOf(desk.stock, event), event.loading ?? NO_LOADING, null)
  const amount =
    onFloor[lotKey(articleId, placeKey('Event', event.id))] || toPackOf(tallyOf(event, articleId))
  if (amount <= 0) return desk.tell({ tone: 'info', title: tripText('noRest'), subject, articleId })
  desk.set({ amount })
  return loadGear(desk, event, articleCode)
}
