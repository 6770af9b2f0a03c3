// The way into the desk: scans, buttons and the address all go through one queue, strictly in order.
import { commandOf } from '@shared/codes/commands'
import { hasRole } from '@shared/roles'
import { placeType } from '@shared/stock/places'
import { ApiError } from '@renderer/api/transport/api-error'
import { addScanListener } from '@renderer/scanner/scan-listeners'
import { useSession } from '@renderer/session/session'
import { closeInfo } from '@renderer/shell/info-dialog'
import type { Replica } from '@renderer/station/replica'
import type { Station } from '@renderer/station/station'
import { getStation, useStation } from '@renderer/station/use-station'
import { CLOSED_DESK, tell, text, useDesk, type DeskStep } from './desk-state'
import { handleCode } from './handle-code'
import { CARE_MODES, jobAt, modeFor, pathOf } from './job'
import { isAddressBehind, setJob, switchJob } from './switch-job'

let lastInLine: Promise<void> = Promise.resolve()
let stepsInLine = 0
let stopListening: (() => void) | undefined

/** The first copy has to come from the server. Scans wait for it, unless the server is away. */
async function stockOf(station: Station): Promise<Replica> {
  if (!station.stock) station.keepReplica()
  while (!station.stock) {
    await Promise.all([station.update(), new Promise((resolve) => setTimeout(resolve, 50))])
    if (!station.stock && !useSession.getState().isOnline) throw new ApiError(text('noCopy'), null, undefined)
  }
  return station.stock
}

/** While a job is open, or about to be, the desk gets the scans, whichever page is still on screen. */
function listenIfOpen(): void {
  const isOpen = stepsInLine > 0 || useDesk.getState().job !== null
  if (isOpen) stopListening ??= addScanListener(enterCode)
  else {
    stopListening?.()
    stopListening = undefined
  }
}

export function atDesk(step: DeskStep): void {
  stepsInLine++
  listenIfOpen()
  lastInLine = lastInLine.then(async () => {
    try {
      if (!useSession.getState().user) throw new ApiError(text('signedOut'), 401, undefined)
      const station = await getStation()
      await step({ station, stock: await stockOf(station) })
    } catch (error) {
      const reason = error instanceof ApiError ? error.text : text('notStored', { error: String(error) })
      tell({ tone: 'error', title: text('notBooked'), details: [reason] })
    } finally {
      stepsInLine--
      listenIfOpen()
    }
  })
}

export function enterCode(code: string): void {
  closeInfo()
  atDesk((desk) => handleCode(desk, code))
}

/** On any other page, a command or an event's code opens the desk. Returns whether it took the code. */
export function openDeskBy(code: string): boolean {
  const command = commandOf(code)
  const subject = useStation.getState().stock?.subjectOf(code)
  const isEvent = subject?.kind === 'place' && placeType(subject.place.key) === 'Event'
  if (!command && !isEvent) return false
  // A question needs a desk to be shown at.
  if (command && !['sign_out', 'return', 'label', ...CARE_MODES].includes(command.name))
    switchJob({ mode: 'move', eventId: null })
  enterCode(code)
  return true
}

const settleMode: DeskStep = async ({ station, stock }) => {
  const { job } = useDesk.getState()
  if (!job?.eventId) return
  station.keepReplica(job.eventId)
  await station.catchUp()
  if (!stock.events.has(job.eventId) && useSession.getState().isOnline) await station.update()
  const event = station.stock?.events.get(job.eventId)
  if (event && !job.mode && useDesk.getState().job === job) switchJob({ ...job, mode: modeFor(event.status) })
}

/** Takes the job from the address, or closes the desk if that has none. */
export function followAddress(): void {
  if (isAddressBehind()) return
  const wanted = hasRole(useSession.getState().user?.role, 'staff') && jobAt(window.location)
  const { job } = useDesk.getState()
  if (!wanted) return useDesk.setState(CLOSED_DESK)
  if (job && pathOf(job) === pathOf(wanted)) return
  setJob(wanted)
  atDesk(settleMode)
}

useDesk.subscribe(listenIfOpen)
useSession.subscribe(({ user }, before) => {
  // The next person keeps the job, but neither the open question nor the scans to undo.
  if (user?.id !== before.user?.id)
    useDesk.setState(user ? { answer: null, amount: null, history: [] } : CLOSED_DESK)
})
