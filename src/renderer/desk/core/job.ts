import type { EventState } from '@shared/api/replica'
import { openTripsOf } from '@shared/trips/event-cargo'

export const CARE_MODES = ['check', 'workshop', 'inspect', 'count'] as const
export type CareMode = (typeof CARE_MODES)[number]

/** Gear comes from a supplier, or goes back. */
export const HIRE_MODES = ['hire_in', 'hire_out'] as const
export type HireMode = (typeof HIRE_MODES)[number]

/**
 * What the desk does with gear that is scanned. `ship` is an event's phase between packing and returning, and `site`
 * counts what has arrived.
 */
export type Mode = 'pack' | 'ship' | 'site' | 'return' | 'move' | 'label' | CareMode | HireMode

export interface Job {
  /** Null for an event whose status is yet to decide it. */
  mode: Mode | null
  eventId: number | null
  /** For `move`: the person who gets the gear. */
  userId?: number
  subhireId?: number
}

export const PHASES = { pack: 'packing', ship: 'shipping', return: 'returning' } as const
export const EVENT_MODES = Object.keys(PHASES) as (keyof typeof PHASES)[]
/** Each has the page `/staff/<mode>`. */
export const FREE_MODES: Mode[] = ['move', 'return', 'label']

export function isCareMode(mode: unknown): mode is CareMode {
  return CARE_MODES.some((candidate) => candidate === mode)
}

/** The Return phase opens by itself after the event's end, also if nobody has booked its departure. */
export function modeFor(event: EventState | undefined, now: number, warehouseId: number | null): Mode {
  if (!event || ['returning', 'closed', 'cancelled'].includes(event.status)) return 'return'
  const hasGear = event.lines.some((tally) => tally.packed > 0)
  // For a transfer it is not the time that tells, but at which end the station stands.
  if (event.to_warehouse_id) {
    if (event.status === 'shipping') return warehouseId === event.warehouse_id ? 'ship' : 'return'
    return hasGear && warehouseId === event.to_warehouse_id ? 'return' : 'pack'
  }
  if (now >= event.end_at && (hasGear || event.status === 'shipping')) return 'return'
  return event.status === 'shipping' ? 'ship' : 'pack'
}

/** In the shipping phase of an event with an open trip, a scan says that the gear is aboard. */
export function isLoadingPhase(job: Job | null, event: EventState | undefined): boolean {
  return job?.mode === 'ship' && event !== undefined && openTripsOf(event).length > 0
}

/** The address holds the job, so that a reload or a crash comes back to it. */
export function pathOf({ mode, eventId, userId, subhireId }: Job): string {
  if (subhireId) return `/staff/subhires/${subhireId}/desk?phase=${mode === 'hire_out' ? 'out' : 'in'}`
  if (!eventId) return `/staff/${mode}${userId ? `?user_id=${userId}` : ''}`
  if (mode === 'site') return `/staff/events/${eventId}/on-site`
  const phase = EVENT_MODES.find((candidate) => candidate === mode)
  return `/staff/events/${eventId}/shipping${phase ? `?phase=${PHASES[phase]}` : ''}`
}

export function jobAt({ pathname, search }: { pathname: string; search: string }): Job | null {
  const query = new URLSearchParams(search)
  const [, id, page] = /^\/staff\/events\/(\d{1,15})\/(shipping|on-site)\/?$/.exec(pathname) ?? []
  const eventId = Number(id)
  if (eventId && page === 'on-site') return { eventId, mode: 'site' }
  if (eventId)
    return { eventId, mode: EVENT_MODES.find((mode) => PHASES[mode] === query.get('phase')) ?? null }
  const subhireId = Number(/^\/staff\/subhires\/(\d{1,15})\/desk\/?$/.exec(pathname)?.[1])
  if (subhireId)
    return { eventId: null, subhireId, mode: query.get('phase') === 'out' ? 'hire_out' : 'hire_in' }
  const mode = [...FREE_MODES, ...CARE_MODES].find(
    (candidate) => pathname.replace(/\/$/, '') === `/staff/${candidate}`,
  )
  const userId = (mode === 'move' && Number(query.get('user_id'))) || undefined
  return mode ? { mode, eventId: null, userId } : null
}

/** `what` is a trip's code, or `return`. Without it, the first trip that nobody has signed for. */
export function handoverPath(eventId: number, what?: string): string {
  return `/staff/events/${eventId}/handover${what ? `?for=${what}` : ''}`
}
