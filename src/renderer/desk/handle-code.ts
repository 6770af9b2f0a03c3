// What a scanned code means, given the job and what was scanned before.
import type { PlaceState } from '@shared/api/replica'
import { commandOf } from '@shared/codes/commands'
import { hasDeparted } from '@shared/events/status'
import { LIMITS } from '@shared/limits'
import type { Subject } from '@shared/scans/plan'
import { isCase } from '@shared/stock-view/place-tree'
import { tallyOf } from '@shared/stock-view/stock-view'
import { placeId, placeType } from '@shared/stock/places'
import { bookScan, scanFor } from './book-scan'
import { careJob } from './care/care-jobs'
import { markDefect } from './care/mark-defect'
import { setSource, setTarget } from './choose-place'
import { COMMANDS, enterDigit, isAmount, refuseAmount } from './commands'
import { tell, tellUnbooked, text, useDesk, type Desk } from './desk-state'
import { offerClosing } from './event-steps'
import { openEvent, switchJob } from './switch-job'

/** A place that is not gear to be booked, but says where the next gear comes from or goes to. */
function choosePlace(desk: Desk, place: PlaceState): void | Promise<void> {
  const mode = useDesk.getState().job?.mode
  const type = placeType(place.key)
  if (type === 'Event') return openEvent(desk, placeId(place.key))
  const isTarget = type === 'User' ? mode !== 'return' : mode === 'return' || mode === 'move'
  return isTarget ? setTarget(place) : setSource(place)
}

/** Once an event has left, its own gear is coming back, and anything still on its list is going after it. */
function isComingBack({ station, stock }: Desk, code: string, subject: Subject | null): boolean {
  const event = stock.events.get(useDesk.getState().job?.eventId ?? 0)
  if (!event || !hasDeparted(event.status)) return false
  const line = subject?.kind === 'article' ? tallyOf(event, subject.article.id) : undefined
  if (line && line.packed < line.booked && station.clock.now < event.start_at) return false
  const { holder } = station.judge({ code, direction: 'return', event_id: event.id }).verdict
  return holder?.type === 'Event' && holder.id === event.id
}

function label(desk: Desk, code: string, subject: Subject | null): void | Promise<void> {
  if (subject?.kind === 'article') {
    const { id, name, icon } = subject.article
    useDesk.setState({ articleId: id })
    return tell({ tone: 'info', title: text('label.next'), subject: name, picture: icon })
  }
  if (!useDesk.getState().articleId)
    return tell({ tone: 'error', title: text('label.articleFirst'), subject: code })
  return bookScan(desk, scanFor(code, 'label'))
}

function handleGear(desk: Desk, code: string, subject: Subject | null): void | Promise<void> {
  const { job, to, amount } = useDesk.getState()
  switch (job?.mode) {
    case 'label':
      return label(desk, code, subject)
    case 'move':
      if (!to) return tell({ tone: 'error', title: text('place.targetFirst'), subject: code })
      return bookScan(desk, scanFor(code, 'move'))
    case 'return':
      return bookScan(desk, scanFor(code, 'return'), offerClosing)
    case 'ship':
      if (!isComingBack(desk, code, subject)) return bookScan(desk, scanFor(code, 'pack'))
      switchJob({ ...job, mode: 'return' }, { amount })
      return handleGear(desk, code, subject)
    case 'pack':
      return bookScan(desk, scanFor(code, 'pack'))
    default:
      return tell({ tone: 'error', title: text('needsEvent'), subject: code })
  }
}

function tellUnknown(desk: Desk, code: string): void {
  tellUnbooked(desk, { tone: 'error', title: text('result.unknown_code'), subject: code })
}

export async function handleCode(desk: Desk, code: string): Promise<void> {
  if (code.length > LIMITS.scanLength) return tell({ tone: 'error', title: text('tooLong') })
  // The amount's field holds whatever was typed, so that a slip is refused rather than booked as another amount.
  if (!isAmount(useDesk.getState().amount ?? 1)) return refuseAmount()
  const command = commandOf(code)
  if (command)
    return command.name === 'digit' ? enterDigit(desk, command.digit) : COMMANDS[command.name](desk)

  const { job, to, answer } = useDesk.getState()
  if (job?.mode !== 'label' && !desk.stock.ownerOf(code)) await desk.station.catchUp()
  const subject = desk.stock.subjectOf(code)
  const awaited = answer?.question?.onScan?.(subject, code)
  if (awaited) return awaited(desk)

  const isDefect = useDesk.getState().isDefect && job?.mode !== 'inspect'
  if (isDefect) return subject ? markDefect(desk, subject, code) : tellUnknown(desk, code)
  const care = careJob()
  const isEvent = subject?.kind === 'place' && placeType(subject.place.key) === 'Event'
  if (care && !isEvent) return subject ? care.scan(desk, subject, code) : tellUnknown(desk, code)

  if (subject?.kind !== 'place') return handleGear(desk, code, subject)
  const isGear = isCase(subject.place) && job?.mode !== 'label' && (job?.mode !== 'move' || to !== null)
  return isGear ? handleGear(desk, code, subject) : choosePlace(desk, subject.place)
}
