// Scans that say where gear comes from or goes to.
import type { PlaceState } from '@shared/api/replica'
import { holderOf, isAway, isCase } from '@shared/stock-view/place-tree'
import { eventIdOf, placeId, placeKey, placeType, type PlaceKey } from '@shared/stock/places'
import { askForPlace } from '../core/ask'
import type { Desk } from '../core/desk'
import { openEvent, switchJob } from '../core/switch-job'
import { careText, nameOf, text } from '../core/wording'
import { bookScan, scanFor } from './book-scan'
import { loanTermText } from './loan-term'
import { returnGear } from './return-gear'

/** A shelf that is merely scanned comes first. */
export function preferSource(desk: Desk, place: PlaceState): void {
  desk.set({ from: place.key, isOnlySource: false })
  desk.tell({ tone: 'info', title: text('place.source'), subject: nameOf(place) })
}

export function setSource(desk: Desk, place: PlaceState): void {
  desk.set({ from: place.key, isOnlySource: true })
  desk.tell({ tone: 'info', title: text('place.onlySource'), subject: nameOf(place) })
}

export function setTarget(desk: Desk, place: PlaceState): void {
  const { job, from, isOnlySource } = desk.state
  const userId = placeType(place.key) === 'User' ? placeId(place.key) : undefined
  if (userId !== job?.userId)
    switchJob(
      desk,
      { mode: 'move', eventId: null, userId },
      job?.mode === 'move' ? { from, isOnlySource } : {},
    )
  desk.set({ to: place.key, fillings: {} })
  const title = userId ? 'place.person' : isCase(place) ? 'place.caseOpen' : 'place.target'
  const details = userId ? [`${loanTermText(desk)}.`, careText('loan.how')] : []
  desk.tell({ tone: 'info', title: text(title), subject: nameOf(place), picture: place.icon, details })
}

export function askForSource(desk: Desk): void {
  askForPlace(desk, text('ask.source'), () => true, setSource)
}

export function askForPerson(desk: Desk): void {
  askForPlace(desk, text('ask.person'), ({ key }) => placeType(key) === 'User', setTarget)
}

export function askForEvent(
  desk: Desk,
  use: (desk: Desk, eventId: number) => void | Promise<void>,
  title = text('ask.event'),
  not?: number,
): void {
  const fits = ({ key }: PlaceState): boolean => eventIdOf(key) !== null && eventIdOf(key) !== not
  askForPlace(desk, title, fits, (desk, { key }) => use(desk, placeId(key)))
}

/** To take gear, a case must be where the gear is going: on the event when packing, back home when returning. */
async function openCase(desk: Desk, box: PlaceState, code: string): Promise<void> {
  const { job, to } = desk.state
  const holder = holderOf(desk.stock.places, box.key)
  const direction = job?.mode === 'return' ? 'return' : job?.eventId ? 'pack' : null
  const isInPlace =
    direction === 'return' ? !isAway(holder) : !direction || eventIdOf(holder) === job?.eventId
  const open = (): void => desk.set({ to: box.key, fillings: {} })
  const takeBack = (): void => desk.set((state) => (state.to === box.key ? { to } : {}))
  if (!direction || isInPlace) {
    if (job?.userId) switchJob(desk, { mode: 'move', eventId: null })
    open()
    return desk.tell(
      { tone: 'info', title: text('place.caseOpen'), subject: nameOf(box), picture: box.icon },
      { booking: null, takeBack },
    )
  }
  desk.set({ to: null, amount: null })
  // The verdict stays, with any warning that it has, and gains a line.
  const afterwards = (): void => {
    const { notice, history } = desk.state
    const undoTruck = history[0]?.takeBack
    open()
    desk.amend({
      details: [text('place.nowOpen'), ...(notice?.details ?? [])],
      takeBack: async () => {
        await undoTruck?.(desk)
        takeBack()
      },
    })
  }
  await (direction === 'return' ? returnGear : bookScan)(desk, scanFor(desk, code, direction), { afterwards })
}

export function askForCase(desk: Desk): void {
  askForPlace(desk, text('ask.case'), isCase, openCase)
}

export function closeCase(desk: Desk): void {
  const { to } = desk.state
  const box = to ? desk.stock.places.get(to) : undefined
  if (!box || !isCase(box)) return desk.tell({ tone: 'error', title: text('place.noCaseOpen') })
  desk.set({ to: null })
  desk.tell({ tone: 'info', title: text('place.caseClosed'), subject: nameOf(box), picture: box.icon })
}

/** Packs the next event straight from the one that is open, or else from one that is scanned first. */
export function askForTransfer(desk: Desk): void {
  const askForNext = (sourceId: number): void => {
    const from: PlaceKey = placeKey('Event', sourceId)
    askForEvent(desk, (desk, id) => openEvent(desk, id, 'pack', { from }), text('ask.nextEvent'), sourceId)
  }
  const current = desk.state.job?.eventId
  if (current) askForNext(current)
  else askForEvent(desk, (_, id) => askForNext(id), text('ask.sourceEvent'))
}
