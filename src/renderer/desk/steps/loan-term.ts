import { dayAfter, dayOf } from '@shared/care/days'
import type { Desk } from '../core/desk'
import { careText } from '../core/wording'

const MAX_LOAN_DAYS = 3_650

export function loanDueOn(desk: Desk): string {
  return (
    desk.state.dueOn ??
    dayAfter(dayOf(Date.now(), desk.around.dates().zone), { days: desk.around.loanDays() })
  )
}

export function loanTermText(desk: Desk): string {
  return careText('loan.dueOn', { date: desk.around.dates().date(loanDueOn(desk)) })
}

/** While lending, digits and then "confirm" are the term in days. */
export function setLoanTerm(desk: Desk, days: number): void {
  desk.set({ amount: null })
  if (days > MAX_LOAN_DAYS)
    return desk.tell({ tone: 'error', title: careText('loan.tooLong', { max: MAX_LOAN_DAYS }) })
  desk.set({ dueOn: dayAfter(dayOf(desk.now, desk.around.dates().zone), { days }) })
  desk.tell({ tone: 'info', title: loanTermText(desk), details: [careText('loan.fromNow')] })
}
