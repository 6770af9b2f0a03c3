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
import {
  askForCase,
  askForEvent,
  askForPerson,
  askForSource,
  askForTransfer,
  closeCase,
} from './steps/choose-place'
import { depart } from './steps/event-steps'
import { setLoanTerm } from './steps/loan-term'
import { askForReplacement } from './steps/replace-line'

export const enterMode =
  (mode: Mode, eventId: number | null = null): DeskStep =>
  (desk) => {
    switchJob(desk, { mode, eventId })
    announceJob(desk)
  }

function cancel(desk: Desk): void | Promise<void> {
  const { notice, amount, job, isDefect } = desk.state
  if (notice?.question || amount !== null || isDefect) desk.set({ amount: null, isDefect: false })
  else if (job?.userId) return enterMode('move')(desk)
  else desk.set(NO_CONTEXT)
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

export const COMMANDS: Record<CommandName, DeskStep> = {
  pack(desk) {
    const eventId = desk.state.job?.eventId
    return eventId
      ? enterMode('pack', eventId)(desk)
      : askForEvent(desk, (next, id) => openEvent(next, id, 'pack'))
  },
  // Once for the open event, and once more for a mixed truck.
  return(desk) {
    const { job } = desk.state
    return enterMode('return', job?.mode === 'return' ? null : job?.eventId)(desk)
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
  confirm(desk) {
    const { notice, job, amount } = desk.state
    const confirm = notice?.question?.confirm
    if (confirm) return confirm.run(desk)
    if (job?.userId && amount && !notice?.question) return setLoanTerm(desk, amount)
    const finish = careJob(desk)?.finish
    if (finish && !notice?.question) return finish(desk)
    return desk.tell(
      notice?.question ? { ...notice, tone: 'error' } : { tone: 'error', title: text('nothingToConfirm') },
    )
  },
  cancel,
  undo: undoLastScan,
  replace: askForReplacement,
  depart,
  async sign_out(desk) {
    desk.tell({ tone: 'info', title: text('signedOut') })
    await desk.around.signOut()
  },
}
