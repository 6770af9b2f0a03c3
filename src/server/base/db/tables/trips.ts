import type { Generated } from 'kysely'
import type { TRIP_KINDS } from '@shared/trip-kinds'
import type { Instant, JsonText, RecordColumns } from './columns'

export interface TripTables {
  vehicles: RecordColumns & { name: string; plate: Generated<string>; payload: number | null }
  trips: {
    id: Generated<number>
    event_id: number
    code: string
    /** Empty for one that nobody planned, which is made as it departs. */
    name: string
    kind: Generated<(typeof TRIP_KINDS)[number]>
    vehicle_id: number | null
    driver_id: number | null
    planned_at: Instant | null
    notes: Generated<string>
    deposit: Generated<string>
    /** These three are set together. */
    departed_at: Instant | null
    document_id: number | null
    shipment: JsonText | null
    version: Generated<number>
  }
  /** An event has a row only while something is marked or waits. */
  loadings: { event_id: number; marks: JsonText; waiting: JsonText }
}
