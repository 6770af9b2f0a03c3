export const SUBHIRE_STATUSES = ['inquired', 'ordered', 'received', 'returned', 'cancelled'] as const
export type SubhireStatus = (typeof SUBHIRE_STATUSES)[number]

export const OPEN_SUBHIRE_STATUSES: SubhireStatus[] = ['inquired', 'ordered', 'received']

/** Whether gear may still come and go on it. */
export function isOpenSubhire(status: SubhireStatus): boolean {
  return OPEN_SUBHIRE_STATUSES.includes(status)
}

export const NEXT_SUBHIRE_STATUSES: Record<SubhireStatus, SubhireStatus[]> = {
  inquired: ['ordered', 'cancelled'],
  ordered: ['received', 'returned', 'inquired', 'cancelled'],
  received: ['returned', 'ordered', 'cancelled'],
  returned: ['received'],
  cancelled: ['inquired'],
}

export interface HireCounts {
  status: SubhireStatus
  amount: number
  received: number
  returned: number
}

/** What has come and not gone back. Closing ends the debt. */
export function owedOf({ status, received, returned }: HireCounts): number {
  return isOpenSubhire(status) ? received - returned : 0
}

/** What is ordered and yet to come. Calling the delivery complete ends the wait. */
export function awaitedOf({ status, amount, received }: HireCounts): number {
  return status === 'ordered' ? Math.max(0, amount - received) : 0
}
