// What each command code does. The desk's buttons do the same.
import type { CommandName } from '@shared/codes/commands'
import { LIMITS } from '@shared/limits'
import { signOut } from '@renderer/api/auth/sign-in'
import { careJob } from './care/care-jobs'
import { setLoanTerm } from './care/loan-term'
import { expectDefect } from './care/mark-defect'
import {
  askForCase,
  askForEvent,
  askForPerson,
  askForSource,
  askForTransfer,
  closeCase,
} from './choose-place'
import { NO_CONTEXT, tell, text, useDesk, type Desk, type DeskStep } from './desk-state'
import { depart } from './event-steps'
import type { Mode } from './job'
import { askForReplacement } from './replace-line'
import { announceJob, openEvent, switchJob } from './switch-job'
import { undoLastScan } from './undo-scan'

export const enterMode =
  (mode: Mode, eventId: number | null = null): DeskStep =>
  (desk) => {
    switchJob({ mode, eventId })
    announceJob(desk)
  }

function cancel(desk: Desk): void | Promise<void> {
  const { answer, amount, job, isDefect } = useDesk.getState()
  if (answer?.question || amount !== null || isDefect) useDesk.setState({ amount: null, isDefect: false })
  else if (job?.userId) return enterMode('move')(desk)
  else useDesk.setState(NO_CONTEXT)
  tell({ tone: 'info', title: text('cancelled'), details: job?.mode ? [text(`ready.${job.mode}`)] : [] })
}

export function isAmount(amount: number): boolean {
  return Number.isInteger(amount) && amount >= 1 && amount <= LIMITS.amount
}

export function refuseAmount(): void {
  useDesk.setState({ amount: null })
  tell({ tone: 'error', title: text('amount.invalid', { max: LIMITS.amount }) })
}

/** A digit picks a choice if there are any, and otherwise adds to the amount of the next scan. */
export function enterDigit(desk: Desk, digit: number): void | Promise<void> {
  const { answer, amount: before } = useDesk.getState()
  const choices = answer?.question?.choices
  if (answer && choices)
    return choices[digit - 1] ? choices[digit - 1]?.run(desk) : tell({ ...answer, tone: 'error' })
  const amount = (before ?? 0) * 10 + digit
  if (!isAmount(amount)) return refuseAmount()
  useDesk.setState({ amount })
  tell({ tone: 'info', title: text('amount.is', { amount }), details: [text('amount.next')] })
}

export const COMMANDS: Record<CommandName, DeskStep> = {
  pack(desk) {
    const eventId = useDesk.getState().job?.eventId
    return eventId ? enterMode('pack', eventId)(desk) : askForEvent((next, id) => openEvent(next, id, 'pack'))
  },
  // Once for the open event, and once more for a mixed truck.
  return(desk) {
    const { job } = useDesk.getState()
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
  open_case: (desk) => (careJob()?.openCase ?? askForCase)(desk),
  close_case: (desk) => (careJob()?.closeCase ?? closeCase)(desk),
  confirm(desk) {
    const { answer, job, amount } = useDesk.getState()
    const confirm = answer?.question?.confirm
    if (confirm) return confirm.run(desk)
    if (job?.userId && amount && !answer?.question) return setLoanTerm(desk, amount)
    const finish = careJob()?.finish
    if (finish && !answer?.question) return finish(desk)
    return tell(
      answer?.question ? { ...answer, tone: 'error' } : { tone: 'error', title: text('nothingToConfirm') },
    )
  },
  cancel,
  undo: undoLastScan,
  replace: askForReplacement,
  depart,
  async sign_out() {
    tell({ tone: 'info', title: text('signedOut') })
    await signOut()
  },
}
