// What a scanned code means, given the job and what was scanned before.
import type { PlaceState } from '@shared/api/replica'
import { commandOf } from '@shared/codes/commands'
import { hasDeparted } from '@shared/events/status'
import { LIMITS } from '@shared/limits'
import type { Subject } from '@shared/scans/plan'
import { isCase } from '@shared/stock-view/place-tree'
import { tallyOf } from '@shared/stock-view/stock-view'
import { placeId, placeType } from '@shared/stock/places'
import { careJob } from './care/care-jobs'
import { markDefect } from './care/mark-defect'
import { COMMANDS, enterDigit, isAmount, refuseAmount } from './commands'
import type { Desk } from './core/desk'
import { openEvent, switchJob } from './core/switch-job'
import { text } from './core/wording'
import { bookScan, scanFor } from './steps/book-scan'
import { setSource, setTarget } from './steps/choose-place'
import { offerClosing } from './steps/event-steps'

/** A place that is not gear to be booked, but says where the next gear comes from or goes to. */
function choosePlace(desk: Desk, place: PlaceState): void | Promise<void> {
  const mode = desk.state.job?.mode
  const type = placeType(place.key)
  if (type === 'Event') return openEvent(desk, placeId(place.key))
  const isTarget = type === 'User' ? mode !== 'return' : mode === 'return' || mode === 'move'
  return isTarget ? setTarget(desk, place) : setSource(desk, place)
}

/** Once an event has left, its own gear is coming back, and anything still on its list is going after it. */
function isComingBack(desk: Desk, code: string, subject: Subject | null): boolean {
  const event = desk.stock.events.get(desk.state.job?.eventId ?? 0)
  if (!event || !hasDeparted(event.status)) return false
  const line = subject?.kind === 'article' ? tallyOf(event, subject.article.id) : undefined
  if (line && line.packed < line.booked && desk.now < event.start_at) return false
  const { holder } = desk.station.judge({ code, direction: 'return', event_id: event.id }).verdict
  return holder?.type === 'Event' && holder.id === event.id
}

function label(desk: Desk, code: string, subject: Subject | null): void | Promise<void> {
  if (subject?.kind === 'article') {
    const { id, name, icon } = subject.article
    desk.set({ articleId: id })
    return desk.tell({ tone: 'info', title: text('label.next'), subject: name, picture: icon })
  }
  if (!desk.state.articleId)
    return desk.tell({ tone: 'error', title: text('label.articleFirst'), subject: code })
  return bookScan(desk, scanFor(desk, code, 'label'))
}

function handleGear(desk: Desk, code: string, subject: Subject | null): void | Promise<void> {
  const { job, to, amount } = desk.state
  switch (job?.mode) {
    case 'label':
      return label(desk, code, subject)
    case 'move':
      if (!to) return desk.tell({ tone: 'error', title: text('place.targetFirst'), subject: code })
      return bookScan(desk, scanFor(desk, code, 'move'))
    case 'return':
      return bookScan(desk, scanFor(desk, code, 'return'), offerClosing)
    case 'ship':
      if (!isComingBack(desk, code, subject)) return bookScan(desk, scanFor(desk, code, 'pack'))
      switchJob(desk, { ...job, mode: 'return' }, { amount })
      return handleGear(desk, code, subject)
    case 'pack':
      return bookScan(desk, scanFor(desk, code, 'pack'))
    default:
      return desk.tell({ tone: 'error', title: text('needsEvent'), subject: code })
  }
}

function tellUnknown(desk: Desk, code: string): void {
  desk.tellUnbooked({ tone: 'error', title: text('result.unknown_code'), subject: code })
}

export async function handleCode(desk: Desk, code: string): Promise<void> {
  if (code.length > LIMITS.scanLength) return desk.tell({ tone: 'error', title: text('tooLong') })
  // The amount's field holds whatever was typed, so that a slip is refused rather than booked as another amount.
  if (!isAmount(desk.state.amount ?? 1)) return refuseAmount(desk)
  const command = commandOf(code)
  if (command)
    return command.name === 'digit' ? enterDigit(desk, command.digit) : COMMANDS[command.name](desk)

  const { job, to, notice } = desk.state
  if (job?.mode !== 'label' && !desk.stock.ownerOf(code)) await desk.station.catchUp()
  const subject = desk.stock.subjectOf(code)
  const awaited = notice?.question?.onScan?.(subject, code)
  if (awaited) return awaited(desk)

  const isDefect = desk.state.isDefect && job?.mode !== 'inspect'
  if (isDefect) return subject ? markDefect(desk, subject, code) : tellUnknown(desk, code)
  const care = careJob(desk)
  const isEvent = subject?.kind === 'place' && placeType(subject.place.key) === 'Event'
  if (care && !isEvent) return subject ? care.scan(desk, subject, code) : tellUnknown(desk, code)

  if (subject?.kind !== 'place') return handleGear(desk, code, subject)
  const isGear = isCase(subject.place) && job?.mode !== 'label' && (job?.mode !== 'move' || to !== null)
  return isGear ? handleGear(desk, code, subject) : choosePlace(desk, subject.place)
}
