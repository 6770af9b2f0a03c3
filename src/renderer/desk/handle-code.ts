// What a scanned code means, given the job and what was scanned before.
import type { PlaceState } from '@shared/api/replica'
import { commandOf } from '@shared/codes/commands'
import { tripLabelOf } from '@shared/codes/trip-codes'
import { hasDeparted } from '@shared/events/status'
import { LIMITS } from '@shared/limits'
import type { Subject } from '@shared/scans/plan'
import { isCase } from '@shared/stock-view/place-tree'
import { placeId, placeType } from '@shared/stock/places'
import { careJob } from './care/care-jobs'
import { markDefect } from './care/mark-defect'
import { COMMANDS, enterDigit, isAmount, refuseAmount } from './commands'
import type { Desk } from './core/desk'
import { announceJob, openEvent } from './core/switch-job'
import { askWhoIsScanning } from './core/who-is-scanning'
import { text } from './core/wording'
import { scanHired } from './hire/scan-hired'
import { bookScan, scanFor } from './steps/book-scan'
import { preferSource, setTarget } from './steps/choose-place'
import { packUncoded } from './steps/pack-uncoded'
import { returnGear } from './steps/return-gear'
import { returnUncoded } from './steps/return-uncoded'
import { joinTruck } from './steps/truck'
import { scanTripLabel } from './trips/choose-trip'
import { scanOnSite } from './trips/count-on-site'
import { isLoading, loadGear } from './trips/load-gear'

/** A place that is not gear to be booked, but says where the next gear comes from or goes to. */
function choosePlace(desk: Desk, place: PlaceState): void | Promise<void> {
  const { job } = desk.state
  const type = placeType(place.key)
  if (job?.mode === 'return' && joinsTruck(desk, place)) return joinTruck(desk, place)
  if (type === 'Event') return openEvent(desk, placeId(place.key))
  const isTarget = type === 'User' || job?.mode === 'return' || job?.mode === 'move'
  return isTarget ? setTarget(desk, place) : preferSource(desk, place)
}

/** In a mixed return, an event that has gear out joins the truck. Scanned a second time, it opens its own desk. */
function joinsTruck(desk: Desk, { key }: PlaceState): boolean {
  if (placeType(key) !== 'Event') return placeType(key) === 'User'
  const event = desk.stock.events.get(placeId(key))
  const isOut =
    event &&
    (hasDeparted(event.status) || desk.now >= event.start_at) &&
    event.lines.some((tally) => tally.packed > 0)
  const isRepeat = desk.state.notice?.box === key
  return !desk.state.job?.eventId && Boolean(isOut) && !isRepeat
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
  const { job, to } = desk.state
  const event = desk.stock.events.get(job?.eventId ?? 0)
  if (subject && isLoading(desk, event)) return loadGear(desk, event, code)
  switch (job?.mode) {
    case 'label':
      return label(desk, code, subject)
    case 'move':
      if (!to) return desk.tell({ tone: 'error', title: text('place.targetFirst'), subject: code })
      return bookScan(desk, scanFor(desk, code, 'move'))
    case 'return':
      return subject?.kind === 'article'
        ? returnUncoded(desk, subject.article.id, scanFor(desk, code, 'return'))
        : returnGear(desk, scanFor(desk, code, 'return'))
    case 'pack':
    case 'ship':
      return subject?.kind === 'article'
        ? packUncoded(desk, subject.article, code)
        : bookScan(desk, scanFor(desk, code, 'pack'))
    default:
      return desk.tell({ tone: 'error', title: text('needsEvent'), subject: code })
  }
}

function tellUnknown(desk: Desk, code: string): void {
  desk.tellUnbooked({ tone: 'error', title: text('result.unknown_code'), subject: code })
}

/** Gear care judges from the replica alone, so that has to be the newest. Any scan's does if its code is unknown. */
async function identify(desk: Desk, scanned: string): Promise<string> {
  if (desk.state.job?.mode === 'label') return scanned
  if (desk.state.job?.subhireId) return desk.station.catchUp().then(() => scanned)
  if (careJob(desk) || !desk.stock.ownerOf(scanned)) await desk.station.catchUp()
  return desk.stock.ownerOf(scanned) ? scanned : (desk.stock.codeOfSerial(scanned) ?? scanned)
}

function handleInDoubt(desk: Desk, code: string): void | Promise<void> {
  const command = commandOf(code)
  const { notice } = desk.state
  if (command?.name === 'sign_out') return COMMANDS.sign_out(desk)
  if (command?.name === 'digit' && notice?.question?.isOnBadge) return enterDigit(desk, command.digit)
  askWhoIsScanning(desk, command ? undefined : code)
}

export function enterCodeAt(desk: Desk, code: string): Promise<void> {
  return desk.run(() => handleCode(desk, code), { takesAnswers: true })
}

async function handleCode(desk: Desk, scanned: string): Promise<void> {
  if (scanned.length > LIMITS.scanLength) return desk.tell({ tone: 'error', title: text('tooLong') })
  if (desk.state.refusedBadge !== null) return handleInDoubt(desk, scanned)
  // The amount's field holds whatever was typed, so that a slip is refused rather than booked as another amount.
  if (!isAmount(desk.state.amount ?? 1)) return refuseAmount(desk)
  const command = commandOf(scanned)
  if (command?.name === 'digit') return enterDigit(desk, command.digit)
  if (command && command.name !== 'confirm') desk.dropQuestion()
  if (command) return COMMANDS[command.name](desk)

  const code = await identify(desk, scanned)
  const { job, to, notice } = desk.state
  const subject = desk.stock.subjectOf(code)
  const awaited = notice?.question?.onScan?.(subject, code)
  if (awaited) return awaited(desk)
  desk.dropQuestion()

  const tripLabel = tripLabelOf(code)
  if (tripLabel) return job?.mode === 'site' ? announceJob(desk) : scanTripLabel(desk, tripLabel)
  const isDefect = desk.state.isDefect && job?.mode !== 'inspect'
  if (isDefect) return subject ? markDefect(desk, subject, code) : tellUnknown(desk, code)
  const care = careJob(desk)
  const isEvent = subject?.kind === 'place' && placeType(subject.place.key) === 'Event'
  if (care && !isEvent) return subject ? care.scan(desk, subject, code) : tellUnknown(desk, code)

  if (job?.subhireId && !isEvent) return scanHired(desk, subject, code)
  if (job?.mode === 'site' && isEvent && placeId(subject.place.key) === job.eventId) return announceJob(desk)
  if (job?.mode === 'site' && !isEvent) return subject ? scanOnSite(desk, subject) : tellUnknown(desk, code)
  if (subject?.kind !== 'place') return handleGear(desk, code, subject)
  const isGear = isCase(subject.place) && job?.mode !== 'label' && (job?.mode !== 'move' || to !== null)
  return isGear ? handleGear(desk, code, subject) : choosePlace(desk, subject.place)
}
