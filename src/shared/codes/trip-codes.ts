// Trips and vehicles are neither gear nor places. Their codes begin as commands do, which nothing else may.
import { codeCandidates } from './candidates'
import { generateCode } from './code-text'
import { COMMAND_PREFIX } from './commands'

const TRIP_PREFIX = `${COMMAND_PREFIX}RUN`
const VEHICLE_PREFIX = `${COMMAND_PREFIX}VAN`

export const TRIP_CODE = new RegExp(`^${TRIP_PREFIX}[0-9A-Z]{1,50}$`)
const VEHICLE_CODE = new RegExp(`^${VEHICLE_PREFIX}\\d{1,15}$`)

export const vehicleCode = (id: number): string => `${VEHICLE_PREFIX}${id}`

export const freshTripCode = (): string => generateCode(TRIP_PREFIX, 8)

/** Stations that cannot reach each other find the same code for a vehicle's next trip, and so load the same trip. */
export function nextTripCode(eventId: number, vehicleId: number, taken: string[]): string {
  for (let nth = 1; ; nth++) {
    const code = `${TRIP_PREFIX}${eventId}V${vehicleId}N${nth}`
    if (!taken.includes(code)) return code
  }
}

export type TripLabel = { tripCode: string } | { vehicleId: number }

export function tripLabelOf(scanned: string): TripLabel | undefined {
  for (const key of codeCandidates(scanned)) {
    if (TRIP_CODE.test(key)) return { tripCode: key }
    if (VEHICLE_CODE.test(key)) return { vehicleId: Number(key.slice(VEHICLE_PREFIX.length)) }
  }
  return undefined
}
