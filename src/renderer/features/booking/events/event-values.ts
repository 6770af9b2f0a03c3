import type { ApiBody } from '@shared/api/api'
import type { Event } from '@shared/api/events'
import { mapDates, type EventDateName } from '@shared/events/dates'
import type { DateValues } from './date-fields'
import { toInstant, toWallClock } from './wall-clock'

export interface EventValues extends DateValues {
  name: string
  customer_id?: number | null
  event_type: string
  address: string
  notes: string
}

const INNER_NEIGHBOUR: Partial<Record<EventDateName, EventDateName>> = {
  shipment_to_start_at: 'assembling_start_at',
  assembling_start_at: 'start_at',
  dismantling_end_at: 'end_at',
  shipment_from_end_at: 'dismantling_end_at',
}
const UNSET = { day: '', time: '' }

export const NEW_EVENT: EventValues = {
  name: '',
  event_type: '',
  address: '',
  notes: '',
  shipment_to_start_at: UNSET,
  assembling_start_at: UNSET,
  start_at: { day: '', time: '10:00' },
  end_at: { day: '', time: '23:00' },
  dismantling_end_at: UNSET,
  shipment_from_end_at: UNSET,
}

/** A date that only follows its inner neighbour is left empty, and so goes on following it. */
export function valuesOf(event: Event, zone: string): EventValues {
  const { name, customer_id, event_type, address, notes } = event
  const dates = mapDates(event, (instant: string, date) => {
    const neighbour = INNER_NEIGHBOUR[date]
    return neighbour && event[neighbour] === instant ? UNSET : toWallClock(instant, zone)
  })
  return { name, customer_id, event_type, address, notes, ...dates }
}

export function bodyOf(values: EventValues, zone: string): ApiBody<'POST events'> {
  const dates = mapDates(values as DateValues, (value) => toInstant(value, zone))
  return {
    ...values,
    ...dates,
    customer_id: values.customer_id ?? null,
    start_at: dates.start_at ?? '',
    end_at: dates.end_at ?? '',
  }
}
