import { dayAfter, dayOf } from '@shared/care/days'
import { USUAL_LOAN_DAYS } from '@shared/limits'
import { readSetting } from '@renderer/session/settings'
import { firmDates } from '@renderer/text/dates'
import { careText, tell, useDesk, type Desk } from '../desk-state'

const MAX_LOAN_DAYS = 3_650

export function loanDueOn(): string {
  const days = Number(readSetting('general.loanDays', String(USUAL_LOAN_DAYS)))
  return useDesk.getState().dueOn ?? dayAfter(dayOf(Date.now(), firmDates().zone), { days })
}

export function loanTermText(): string {
  return careText('loan.dueOn', { date: firmDates().date(loanDueOn()) })
}

/** While lending, digits and then "confirm" are the term in days. */
export function setLoanTerm(desk: Desk, days: number): void {
  useDesk.setState({ amount: null })
  if (days > MAX_LOAN_DAYS)
    return tell({ tone: 'error', title: careText('loan.tooLong', { max: MAX_LOAN_DAYS }) })
  useDesk.setState({ dueOn: dayAfter(dayOf(desk.station.clock.now, firmDates().zone), { days }) })
  tell({ tone: 'info', title: loanTermText(), details: [careText('loan.fromNow')] })
}
