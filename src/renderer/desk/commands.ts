// What each command code does. The desk's buttons do the same.
import type { CommandName } from '@shared/codes/commands'
import { LIMITS } from '@shared/limits'
import { careJob } from './care/care-jobs'
import { expectDefect } from './care/mark-defect'
import type { Desk, DeskStep } from './core/desk'
import { NO_CONTEXT } from './core/desk-state'
import type { Mode } from './core/job'
import { announceJob, openEvent, switchJob } from './core/switch-job'
import { undoLastScan } from './core/undo-scan'
import { text } from './core/wording'
import { finishHire } from './hire/finish-hire'
import { askForSubhire } from './hire/open-subhire'
import { restOfHired } from './hire/scan-hired'
import {
  askForCase,
  askForEvent,
  askForPerson,
  askForSource,
  askForTransfer,
  closeCase,
} from './steps/choose-place'
import { closeReturned, isClosable } from './steps/close-event'
import { askForSection } from './steps/give-section'
import { lateChangesText, noteLateChanges } from './steps/late-changes'
import { setLoanTerm } from './steps/loan-term'
import { packRest } from './steps/pack-uncoded'
import { askForReplacement } from './steps/replace-line'
import { truckOf } from './steps/truck'
import { finishSiteCount } from './trips/count-on-site'
import { isLoading, loadRest } from './trips/load-gear'
import { depart } from './trips/depart'

export const enterMode =
  (mode: Mode, eventId: number | null = null): DeskStep =>
  (desk) => {
    switchJob(desk, { mode, eventId })
    announceJob(desk)
  }

function cancel(desk: Desk): void | Promise<void> {
  const { notice, amount, job, isDefect } = desk.state
  // The offer to close stands after each scan of a finished return, and must not stand in the way of ending it.
  if ((notice?.question && notice.question.confirm?.run !== closeReturned) || amount !== null || isDefect)
    desk.set({ amount: null, isDefect: false })
  else if (job?.userId) return enterMode('move')(desk)
  else if (job?.mode !== 'site') desk.set(NO_CONTEXT)
  desk.tell({ tone: 'info', title: text('cancelled'), details: job?.mode ? [text(`ready.${job.mode}`)] : [] })
}

export function isAmount(amount: number): boolean {
  return Number.isInteger(amount) && amount >= 1 && amount <= LIMITS.amount
}

export function refuseAmount(desk: Desk): void {
  desk.set({ amount: null })
  desk.tell({ tone: 'error', title: text('amount.invalid', { max: LIMITS.amount }) })
}

/** A digit picks a choice if there are any, and otherwise adds to the amount of the next scan. */
export function enterDigit(desk: Desk, digit: number): void | Promise<void> {
  const { notice, amount: before } = desk.state
  const choices = notice?.question?.choices
  if (notice && choices)
    return choices[digit - 1] ? choices[digit - 1]?.run(desk) : desk.tell({ ...notice, tone: 'error' })
  const amount = (before ?? 0) * 10 + digit
  if (!isAmount(amount)) return refuseAmount(desk)
  desk.set({ amount })
  desk.tell({ tone: 'info', title: text('amount.is', { amount }), details: [text('amount.next')] })
}

function confirm(desk: Desk): void | Promise<void> {
  const { notice, job, amount } = desk.state
  const question = notice?.question
  if (question?.confirm) return question.confirm.run(desk)
  if (notice && question && !question.isOffer) return desk.tell({ ...notice, tone: 'error' })
  if (job?.userId && amount) return setLoanTerm(desk, amount)
  if (job?.subhireId) return finishHire(desk)
  if (job?.mode === 'site') return finishSiteCount(desk)
  const event = desk.stock.events.get(job?.eventId ?? 0)
  if (event && job?.mode !== 'return' && lateChangesText(desk.stock, event)) return noteLateChanges(desk)
  const isOver = event && desk.now >= event.end_at && isClosable(event, desk.now)
  const finish =
    job?.mode === 'return' || (isOver && job?.mode === 'ship') ? closeReturned : careJob(desk)?.finish
  return finish ? finish(desk) : desk.tell({ tone: 'error', title: text('nothingToConfirm') })
}

export const COMMANDS: Record<CommandName, DeskStep> = {
  pack(desk) {
    const eventId = desk.state.job?.eventId
    return eventId
      ? enterMode('pack', eventId)(desk)
      : askForEvent(desk, (next, id) => openEvent(next, id, 'pack'))
  },
  // Once for the open event, and once more for a mixed truck.
  return(desk) {
    const { job, history } = desk.state
    if (job?.mode !== 'return') return enterMode('return', job?.eventId)(desk)
    // An event that was scanned just before has opened in this phase by itself, and is meant to be on the truck.
    const isMeant = history.length === 0 && desk.stock.events.get(job.eventId ?? 0)?.status !== 'closed'
    switchJob(desk, { mode: 'return', eventId: null }, job.eventId && isMeant ? { truck: truckOf(desk) } : {})
    announceJob(desk)
  },
  move: enterMode('move'),
  label: enterMode('label'),
  check: enterMode('check'),
  workshop: enterMode('workshop'),
  inspect: enterMode('inspect'),
  count: enterMode('count'),
  defect: expectDefect,
  take_from: askForSource,
  lend: askForPerson,
  transfer: askForTransfer,
  open_case: (desk) => (careJob(desk)?.openCase ?? askForCase)(desk),
  close_case: (desk) => (careJob(desk)?.closeCase ?? closeCase)(desk),
  confirm,
  cancel,
  undo: undoLastScan,
  replace: askForReplacement,
  rest(desk) {
    const { job } = desk.state
    if (job?.subhireId) return restOfHired(desk)
    const event = desk.stock.events.get(job?.eventId ?? 0)
    return isLoading(desk, event) ? loadRest(desk, event) : packRest(desk)
  },
  hire: askForSubhire,
  section: askForSection,
  depart,
  async sign_out(desk) {
    desk.tell({ tone: 'info', title: text('signedOut') })
    await desk.around.signOut()
  },
}
