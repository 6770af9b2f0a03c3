import { DAY_MS } from '@shared/durations'
import { completeDates, EVENT_DATES, type GivenDates } from '@shared/events/dates'
import { LIMITS } from '@shared/limits'
import { isCrew, type Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'

/** A slip in the year would hold gear back for ever. */
export function requireLikelyDates({ actor, now }: Tx, given: GivenDates): void {
  const years = { from: LIMITS.firstEventYear, to: new Date(now).getUTCFullYear() + LIMITS.eventYearsAhead }
  const unlikely = EVENT_DATES.find((name) => {
    const at = given[name]
    return at != null && (at < Date.UTC(years.from, 0) || at >= Date.UTC(years.to + 1, 0))
  })
  if (unlikely) throw refuse('events:unlikely_year', years, unlikely)
  const { shipment_to_start_at, shipment_from_end_at } = completeDates(given)
  if (!isCrew(actor) && shipment_from_end_at - shipment_to_start_at > LIMITS.customerWindowDays * DAY_MS)
    throw refuse('events:too_long', { max: LIMITS.customerWindowDays }, 'end_at')
}
