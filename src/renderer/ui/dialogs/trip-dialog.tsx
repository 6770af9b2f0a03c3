import { Form, Input, Radio } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Trip } from '@shared/api/trips'
import { TRIP_KINDS } from '@shared/trip-kinds'
import { freshTripCode } from '@shared/codes/trip-codes'
import { LIMITS } from '@shared/limits'
import { api } from '@renderer/api/api'
import { refreshQueries } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { toInstant, toWallClock, type WallClock } from '@renderer/text/wall-clock'
import { DayInput, TimeInput } from '../form/day-and-time-input'
import { DialogForm } from '../form/dialog-form'
import { RemoteSelect } from '../form/remote-select'

type Values = Pick<Trip, 'name' | 'kind' | 'vehicle_id' | 'driver_id' | 'notes' | 'deposit'> &
  Partial<WallClock>

interface TripDialogProps {
  eventId: number
  /** Without it, a further one is made. */
  trip?: Trip
  /** How many the event has, for the name of the next. */
  count: number
  onSaved?: (trip: Trip) => void
  onClose: () => void
}

export function TripDialog({ eventId, trip, count, onSaved, onClose }: TripDialogProps): ReactNode {
  const { t } = useTranslation('trips')
  const { zone } = useDates()
  const [form] = Form.useForm<Values>()
  const isDelivery = (Form.useWatch('kind', form) ?? trip?.kind) !== 'collection'
  // Saving again after a lost answer then makes no second trip.
  const [code] = useState(freshTripCode)

  async function save({ day, time, vehicle_id, driver_id, ...values }: Values): Promise<void> {
    const planned_at = day && time ? toInstant({ day, time }, zone) : null
    const body = { ...values, planned_at, vehicle_id: vehicle_id ?? null, driver_id: driver_id ?? null }
    const saved = await (trip
      ? api('PUT trips/{id}', {
          params: { id: trip.id },
          body: { ...body, version: trip.version },
          quiet: true,
        })
      : api('POST events/{id}/trips', { params: { id: eventId }, body: { ...body, code }, quiet: true }))
    refreshQueries()
    onSaved?.(saved)
  }

  async function checkTime(): Promise<void> {
    const { day = '', time = '' } = form.getFieldsValue()
    if ((day || time) && !toInstant({ day, time }, zone)) throw new Error(t('form.dayAndTime'))
  }

  const initial = trip
    ? {
        ...trip,
        name: trip.name || t(`kind.${trip.kind}`),
        ...(trip.planned_at && toWallClock(trip.planned_at, zone)),
      }
    : { name: t('nth', { nth: count + 1 }), kind: 'delivery' }

  return (
    <DialogForm<Values>
      form={form}
      title={t(trip ? 'edit' : 'add')}
      initialValues={initial}
      onSubmit={save}
      onClose={onClose}
    >
      <Form.Item name="name" label={t('common:name')} rules={[{ required: true, whitespace: true }]}>
        <Input autoComplete="off" maxLength={LIMITS.nameLength} />
      </Form.Item>
      <Form.Item name="kind" label={t('form.kind')}>
        <Radio.Group
          optionType="button"
          options={TRIP_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
        />
      </Form.Item>
      {isDelivery ? (
        <div className="form-grid">
          <Form.Item name="vehicle_id" label={t('vehicle')}>
            <RemoteSelect route="GET vehicles" notFoundContent={t('form.noVehicles')} />
          </Form.Item>
          <Form.Item name="driver_id" label={t('driver')}>
            <RemoteSelect route="GET crew" />
          </Form.Item>
        </div>
      ) : (
        <Form.Item name="deposit" label={t('deposit')} extra={t('depositHint')}>
          <Input autoComplete="off" maxLength={LIMITS.nameLength} />
        </Form.Item>
      )}
      <div className="form-grid">
        <Form.Item name="day" label={t('form.day')}>
          <DayInput />
        </Form.Item>
        <Form.Item
          name="time"
          label={t('form.time')}
          rules={[{ validator: checkTime }]}
          validateTrigger="onBlur"
        >
          <TimeInput />
        </Form.Item>
      </div>
      <Form.Item name="notes" label={t('form.notes')}>
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} maxLength={LIMITS.tripNoteLength} />
      </Form.Item>
    </DialogForm>
  )
}
