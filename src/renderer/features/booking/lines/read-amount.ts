import { LIMITS } from '@shared/limits'

/** Null unless it is a positive whole number. Nothing is rounded, so a slip is refused rather than booked. */
export function readAmount(text: string): number | null {
  const amount = /^\s*\d+\s*$/.test(text) ? Number(text) : 0
  return amount >= 1 && amount <= LIMITS.amount ? amount : null
}
