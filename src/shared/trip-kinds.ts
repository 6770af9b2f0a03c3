/** By a vehicle, or at the counter. */
export const TRIP_KINDS = ['delivery', 'collection'] as const
