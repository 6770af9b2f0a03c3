import { MINUTE_MS } from '@shared/durations'

const PAUSES_IN_MINUTES = [2, 5, 30, 120, 360, 1_440]

/** When a mail or a webhook's delivery is tried next after so many attempts; null to give up. */
export function nextAttemptAt(attempts: number, now: number): number | null {
  const pause = PAUSES_IN_MINUTES[attempts - 1]
  return pause ? now + pause * MINUTE_MS : null
}
