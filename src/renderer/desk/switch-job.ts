import { placeKey } from '@shared/stock/places'
import { navigateTo } from '@renderer/shell/navigation'
import { CLOSED_DESK, NO_CONTEXT, tell, text, useDesk, type Desk, type DeskState } from './desk-state'
import { jobAt, modeFor, pathOf, type Job } from './job'

/** A new job forgets the shelf, case and amount of the last. Its last scans stay only within one event. */
export function setJob(job: Job, context: Partial<DeskState> = {}): void {
  const to = job.userId ? placeKey('User', job.userId) : null
  useDesk.setState((before) => ({
    ...NO_CONTEXT,
    job,
    to,
    answer: null,
    history: before.job?.eventId === job.eventId ? before.history : [],
    ...context,
  }))
}

let addressesUnderWay = 0

/** While the next job's page loads, the address still names the last job. */
export function isAddressBehind(): boolean {
  return addressesUnderWay > 0
}

/** The state changes first and the address follows, so the very next scan already belongs to the new job. */
export function switchJob(job: Job, context: Partial<DeskState> = {}): void {
  const replace = useDesk.getState().job?.eventId === job.eventId
  setJob(job, context)
  addressesUnderWay++
  void navigateTo(pathOf(job), { replace }).finally(() => {
    addressesUnderWay--
    // A form with unsaved changes may have refused to be left, and no desk works unseen.
    if (useDesk.getState().job === job && !jobAt(window.location)) useDesk.setState(CLOSED_DESK)
  })
}

export function announceJob({ stock }: Desk): void {
  const { job } = useDesk.getState()
  const subject = stock.events.get(job?.eventId ?? 0)?.name
  tell({ tone: 'info', title: text(`mode.${job?.mode}`), subject, details: [text(`ready.${job?.mode}`)] })
}

/** In the phase that the event is in, unless `mode` says another. */
export async function openEvent(
  desk: Desk,
  eventId: number,
  mode?: Job['mode'],
  context?: Partial<DeskState>,
): Promise<void> {
  const { station, stock } = desk
  station.keepReplica(eventId)
  if (!stock.events.has(eventId)) await station.catchUp()
  switchJob({ eventId, mode: mode ?? modeFor(stock.events.get(eventId)?.status ?? 'closed') }, context)
  announceJob(desk)
}
