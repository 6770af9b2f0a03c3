import { placeKey } from '@shared/stock/places'
import type { Desk } from './desk'
import { CLOSED_DESK, NO_CONTEXT, type DeskState } from './desk-state'
import { isLoadingPhase, modeFor, type Job } from './job'
import { kindOf, text } from './wording'

/** A new job forgets the shelf, case and amount of the last. Its last scans stay only within one event. */
export function setJob(desk: Desk, job: Job, context: Partial<DeskState> = {}): void {
  const to = job.userId ? placeKey('User', job.userId) : null
  desk.set((before) => ({
    ...NO_CONTEXT,
    job,
    to,
    notice: null,
    history: before.job?.eventId === job.eventId ? before.history : [],
    ...context,
  }))
}

/** The state changes first and the address follows, so the very next scan already belongs to the new job. */
export function switchJob(desk: Desk, job: Job, context: Partial<DeskState> = {}): void {
  const replace = desk.state.job?.eventId === job.eventId
  setJob(desk, job, context)
  void desk.around.showJob(job, { replace }).then((isShown) => {
    // A form with unsaved changes may have refused to be left, and no desk works unseen.
    if (!isShown && desk.state.job === job) desk.set(CLOSED_DESK)
  })
}

export function announceJob(desk: Desk): void {
  const { job } = desk.state
  const event = desk.stock.events.get(job?.eventId ?? 0)
  desk.tell({
    tone: 'info',
    title: text(`mode.${job?.mode}`, kindOf(event)),
    subject: event?.name,
    details: [text(`ready.${isLoadingPhase(job, event) ? 'load' : job?.mode}`, kindOf(event))],
  })
}

/** In the phase that the event is in, unless `mode` says another. */
export async function openEvent(
  desk: Desk,
  eventId: number,
  mode?: Job['mode'],
  context?: Partial<DeskState>,
): Promise<void> {
  const { station } = desk
  station.keepReplica(eventId)
  await station.catchUp()
  switchJob(
    desk,
    { eventId, mode: mode ?? modeFor(desk.stock.events.get(eventId), desk.now, desk.around.warehouseId()) },
    context,
  )
  announceJob(desk)
}

/** An address may name an event without its phase. Whoever has left that address meanwhile is not led back. */
export async function settleMode(desk: Desk, isStillThere: () => boolean): Promise<void> {
  const { station } = desk
  const { job } = desk.state
  if (!job?.eventId) return
  station.keepReplica(job.eventId)
  await station.catchUp()
  if (!desk.stock.events.has(job.eventId) && desk.around.isOnline()) await station.update()
  const event = desk.stock.events.get(job.eventId)
  if (event && !job.mode && desk.state.job === job && isStillThere())
    switchJob(desk, { ...job, mode: modeFor(event, desk.now, desk.around.warehouseId()) })
}
