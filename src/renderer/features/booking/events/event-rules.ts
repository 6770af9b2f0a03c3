import type { Event } from '@shared/api/events'
import { isEditableByCustomer } from '@shared/events/status'

export function isEditable({ status, archived }: Event, isCrew: boolean): boolean {
  if (archived || status === 'closed' || status === 'cancelled') return false
  return isCrew || isEditableByCustomer(status)
}

/** Whether there is something to do for it at the desk. */
export function isAtDesk({ status, totals }: Event): boolean {
  return totals.out > 0 || ['confirmed', 'packing', 'shipping', 'returning'].includes(status)
}

/** An event's writes share this scope, so that a request goes out only after the last amount has been saved. */
export function writeScopeOf(eventId: number): { id: string } {
  return { id: `event ${eventId}` }
}
