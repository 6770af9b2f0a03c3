import type { ApiBody } from '@shared/api/api'
import type { Event } from '@shared/api/events'
import { mapDates } from '@shared/events/dates'
import type { DateValues } from './date-fields'
import { toInstant, toWallClock } from '@renderer/text/wall-clock'

export interface EventValues extends DateValues {
  name: string
  customer_id?: number | null
  event_type: string
  address: string
  notes: string
  contact_name: string
  contact_phone: string
  internal_notes: string
  responsible_id?: number | null
  warehouse_id?: number | null
  /** Only a transfer has it. */
  to_warehouse_id?: number
}

const UNSET = { day: '', time: '' }

export const NEW_EVENT: EventValues = {
  name: '',
  event_type: '',
  address: '',
  notes: '',
  contact_name: '',
  contact_phone: '',
  internal_notes: '',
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
  const { contact_name, contact_phone, internal_notes, responsible_id } = event
  const dates = mapDates(event, (instant: string, date) =>
    event.entered_dates.includes(date) ? toWallClock(instant, zone) : UNSET,
  )
  return {
    name,
    customer_id,
    event_type,
    address,
    notes,
    contact_name,
    contact_phone,
    internal_notes,
    responsible_id,
    warehouse_id: event.warehouse_id ?? undefined,
    to_warehouse_id: event.to_warehouse_id ?? undefined,
    ...dates,
  }
}

/** A time in the hour that comes twice in autumn keeps the meaning that it has in `stored`. */
export function bodyOf(values: EventValues, zone: string, stored?: Event): ApiBody<'POST events'> {
  const dates = mapDates(values as DateValues, (value, name) => {
    const before = stored && toWallClock(stored[name], zone)
    return before?.day === value.day && before.time === value.time ? stored?.[name] : toInstant(value, zone)
  })
  return {
    ...values,
    ...dates,
    customer_id: values.customer_id ?? null,
    responsible_id: values.responsible_id ?? null,
    start_at: dates.start_at ?? '',
    end_at: dates.end_at ?? '',
  }
}
