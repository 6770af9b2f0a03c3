// Scans that say where gear comes from or goes to.
import type { PlaceState } from '@shared/api/replica'
import type { Subject } from '@shared/scans/plan'
import { holderOf, isAway, isCase } from '@shared/stock-view/place-tree'
import { eventIdOf, placeId, placeKey, placeType, type PlaceKey } from '@shared/stock/places'
import { bookScan, scanFor } from './book-scan'
import { loanTermText } from './care/loan-term'
import { askForScan, careText, tell, text, useDesk, type Desk, type DeskStep } from './desk-state'
import { openEvent, switchJob } from './switch-job'
import { nameOf } from './wording'

export function askForPlace(
  title: string,
  fits: (place: PlaceState) => boolean,
  use: (desk: Desk, place: PlaceState, code: string) => void | Promise<void>,
  subject?: string,
): void {
  const stepFor = (scanned: Subject | null, code: string): DeskStep | undefined =>
    scanned?.kind === 'place' && fits(scanned.place) ? (desk) => use(desk, scanned.place, code) : undefined
  askForScan(title, stepFor, subject)
}

export function setSource(place: PlaceState): void {
  useDesk.setState({ from: place.key })
  tell({ tone: 'info', title: text('place.source'), subject: nameOf(place) })
}

export function setTarget(place: PlaceState): void {
  const { job, from } = useDesk.getState()
  const userId = placeType(place.key) === 'User' ? placeId(place.key) : undefined
  if (userId !== job?.userId)
    switchJob({ mode: 'move', eventId: null, userId }, job?.mode === 'move' ? { from } : {})
  useDesk.setState({ to: place.key })
  const title = userId ? 'place.person' : isCase(place) ? 'place.caseOpen' : 'place.target'
  const details = userId ? [`${loanTermText()}.`, careText('loan.how')] : []
  tell({ tone: 'info', title: text(title), subject: nameOf(place), picture: place.icon, details })
}

export function askForSource(): void {
  askForPlace(
    text('ask.source'),
    () => true,
    (_, place) => setSource(place),
  )
}

export function askForPerson(): void {
  askForPlace(
    text('ask.person'),
    ({ key }) => placeType(key) === 'User',
    (_, place) => setTarget(place),
  )
}

export function askForEvent(
  use: (desk: Desk, eventId: number) => void | Promise<void>,
  title = text('ask.event'),
  not?: number,
): void {
  const fits = ({ key }: PlaceState): boolean => eventIdOf(key) !== null && eventIdOf(key) !== not
  askForPlace(title, fits, (desk, { key }) => use(desk, placeId(key)))
}

/** To take gear, a case must be where the gear is going: on the event when packing, back home when returning. */
async function openCase(desk: Desk, box: PlaceState, code: string): Promise<void> {
  const { job } = useDesk.getState()
  const holder = holderOf(desk.stock.places, box.key)
  const direction = job?.mode === 'return' ? 'return' : job?.eventId ? 'pack' : null
  const isInPlace =
    direction === 'return' ? !isAway(holder) : !direction || eventIdOf(holder) === job?.eventId
  if (!direction || isInPlace) return setTarget(box)
  useDesk.setState({ to: null, amount: null })
  await bookScan(desk, scanFor(code, direction), () => {
    // The verdict stays, with any warning that it has, and gains a line.
    const details = [text('place.nowOpen'), ...(useDesk.getState().answer?.details ?? [])]
    useDesk.setState(({ answer }) => ({ to: box.key, answer: answer && { ...answer, details } }))
  })
}

export function askForCase(): void {
  askForPlace(text('ask.case'), isCase, openCase)
}

export function closeCase({ stock }: Desk): void {
  const { to } = useDesk.getState()
  const box = to ? stock.places.get(to) : undefined
  if (!box || !isCase(box)) return tell({ tone: 'error', title: text('place.noCaseOpen') })
  useDesk.setState({ to: null })
  tell({ tone: 'info', title: text('place.caseClosed'), subject: nameOf(box), picture: box.icon })
}

/** Packs the next event straight from the one that is open, or else from one that is scanned first. */
export function askForTransfer(): void {
  const askForNext = (sourceId: number): void => {
    const from: PlaceKey = placeKey('Event', sourceId)
    askForEvent((desk, id) => openEvent(desk, id, 'pack', { from }), text('ask.nextEvent'), sourceId)
  }
  const current = useDesk.getState().job?.eventId
  if (current) askForNext(current)
  else askForEvent((_, id) => askForNext(id), text('ask.sourceEvent'))
}
