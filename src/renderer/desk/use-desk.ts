// This device's one desk, joined to the session, the scanner and the address.
import { create } from 'zustand'
import { commandOf } from '@shared/codes/commands'
import { tripLabelOf } from '@shared/codes/trip-codes'
import { USUAL_LOAN_DAYS } from '@shared/limits'
import { hasRole } from '@shared/roles'
import { placeType } from '@shared/stock/places'
import { api } from '@renderer/api/api'
import { signOut } from '@renderer/api/auth/sign-in'
import { knownVehicles } from '@renderer/api/use-vehicles'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { vibrateFor } from '@renderer/scanner/camera/camera'
import { addScanListener } from '@renderer/scanner/scan-listeners'
import { fullName, useSession } from '@renderer/session/session'
import { readSetting } from '@renderer/session/settings'
import { closeInfo } from '@renderer/shell/info-dialog'
import { navigateTo } from '@renderer/shell/navigation'
import { getStation, useStation } from '@renderer/station/use-station'
import { firmDates } from '@renderer/text/dates'
import { Desk, type DeskStep } from './core/desk'
import { awaitsAnswer, CLOSED_DESK, EMPTY_INSPECTION, NEW_DESK, type DeskState } from './core/desk-state'
import { CARE_MODES, jobAt, pathOf } from './core/job'
import { setJob, settleMode, switchJob } from './core/switch-job'
import { askWhoIsScanning } from './core/who-is-scanning'
import { enterCodeAt } from './handle-code'
import { keepContext, keptRefusal, takeKeptContext } from './kept-context'
import { canShowVerdict } from './verdict-screen'

export const useDesk = create<DeskState>(() => ({ ...NEW_DESK, refusedBadge: keptRefusal() }))

/** While the next job's page loads, the address still names the last job. */
let addressesUnderWay = 0
let stopListening: (() => void) | undefined

export const desk = new Desk({
  store: useDesk,
  openStation: getStation,
  transport: (key, options) => api(key, { ...options, quiet: true }),
  isOnline: () => useSession.getState().isOnline,
  userName() {
    const { user } = useSession.getState()
    return user && fullName(user)
  },
  signOut,
  warehouseId: () => useStationSettings.getState().warehouseId,
  loanDays: () => Number(readSetting('general.loanDays', String(USUAL_LOAN_DAYS))),
  vehicles: knownVehicles,
  dates: firmDates,
  playSound(sound) {
    platform.playSound(sound)
    vibrateFor(sound)
  },
  canShowVerdict: () => canShowVerdict(() => useDesk.getState().job !== null),
  async showJob(job, options) {
    addressesUnderWay++
    await navigateTo(pathOf(job), options).finally(() => addressesUnderWay--)
    return jobAt(window.location) !== null
  },
})

/** While a job is open, or about to be, the desk gets the scans, whichever page is still on screen. */
function listenIfOpen({ stepsInLine, job }: DeskState): void {
  if (stepsInLine > 0 || job !== null) stopListening ??= addScanListener(enterCode)
  else {
    stopListening?.()
    stopListening = undefined
  }
}

export function atDesk(step: DeskStep): void {
  void desk.run(step)
}

export function isAsking(): boolean {
  return awaitsAnswer(useDesk.getState())
}

export function enterCode(code: string): void {
  closeInfo()
  void enterCodeAt(desk, code)
}

/** On any other page, a command or the code of an event, trip or vehicle opens the desk. Returns whether it took the code. */
export function openDeskBy(code: string): boolean {
  const command = commandOf(code)
  const subject = useStation.getState().stock?.subjectOf(code)
  const isEvent = subject?.kind === 'place' && placeType(subject.place.key) === 'Event'
  const isTrip = tripLabelOf(code) !== undefined
  if (!command && !isEvent && !isTrip) return false
  // A question needs a desk to be shown at.
  if (isTrip || (command && !['sign_out', 'return', 'label', ...CARE_MODES].includes(command.name)))
    switchJob(desk, { mode: 'move', eventId: null })
  enterCode(code)
  return true
}

/** Takes the job from the address, or closes the desk if that has none. */
export function followAddress(): void {
  if (addressesUnderWay > 0) return
  const wanted = hasRole(useSession.getState().user?.role, 'staff') && jobAt(window.location)
  const { job } = useDesk.getState()
  if (!wanted) return useDesk.setState(CLOSED_DESK)
  if (job && pathOf(job) === pathOf(wanted)) return
  setJob(desk, wanted, takeKeptContext(pathOf(wanted)))
  const isStillThere = (): boolean => jobAt(window.location)?.eventId === wanted.eventId
  void desk.run(() => settleMode(desk, isStillThere), { takesAnswers: true })
  if (useDesk.getState().refusedBadge !== null) atDesk(askWhoIsScanning)
}

/** `reason` is null for a badge that was accepted. */
export function noteBadge(reason: string | null): void {
  const wasAsked = useDesk.getState().refusedBadge !== null
  desk.set({ refusedBadge: reason, ...(wasAsked && { notice: null }) })
  if (reason !== null && useDesk.getState().job) atDesk(askWhoIsScanning)
}

useDesk.subscribe(listenIfOpen)
useDesk.subscribe(keepContext)
useSession.subscribe(({ user }, before) => {
  // The next person keeps the job, but neither the open question nor the scans to undo.
  if (user?.id === before.user?.id || before.status !== 'ready') return
  desk.set({
    ...(user ? { notice: null, amount: null, history: [] } : CLOSED_DESK),
    refusedBadge: null,
    inspection: EMPTY_INSPECTION,
  })
})
