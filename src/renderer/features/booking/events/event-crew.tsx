import { CloseOutlined, EditOutlined, PlusOutlined } from '@ant-design/icons'
import { AutoComplete, Button, Checkbox, Form } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Assignment } from '@shared/api/assignments'
import type { Event } from '@shared/api/events'
import { LIMITS } from '@shared/limits'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { useBooking } from '@renderer/api/use-booking'
import { useDates } from '@renderer/text/dates'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { QueryState } from '@renderer/ui/basics/query-state'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { DateField } from './date-fields'
import { toInstant, toWallClock, type WallClock } from '@renderer/text/wall-clock'

const USUAL_ROLES = ['lead', 'sound', 'light', 'video', 'rigging', 'hand', 'driver']

interface Values {
  user_id: number
  role?: string
  start_at?: WallClock
  end_at?: WallClock
}

interface DialogProps {
  event: Event
  assignment?: Assignment
  onClose(): void
}

function AssignmentDialog({ event, assignment, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('crew')
  const { zone } = useDates()
  const [hasOwnTimes, setHasOwnTimes] = useState(assignment?.has_own_times ?? false)
  const add = useBooking('POST assignments', { quiet: true })
  const change = useBooking('PUT assignments/{id}', { quiet: true })
  function save({ start_at, end_at, ...values }: Values): Promise<unknown> {
    const instantOf = (value?: WallClock): string | null => (value ? toInstant(value, zone) : null)
    const body = { ...values, start_at: instantOf(start_at), end_at: instantOf(end_at) }
    return assignment
      ? change({ params: { id: assignment.id }, body })
      : add({ body: { ...body, event_id: event.id } })
  }
  return (
    <DialogForm<Values>
      title={t('assign')}
      initialValues={{
        user_id: assignment?.user.id,
        role: assignment?.role,
        start_at: toWallClock(assignment?.start_at ?? event.shipment_to_start_at, zone),
        end_at: toWallClock(assignment?.end_at ?? event.shipment_from_end_at, zone),
      }}
      onSubmit={save}
      onClose={onClose}
    >
      <div className="form-grid">
        <Form.Item
          name="user_id"
          label={t('person')}
          rules={[{ required: true, message: t('common:form.required') }]}
        >
          <RemoteSelect route="GET crew" allowClear={false} />
        </Form.Item>
        <Form.Item name="role" label={t('role')}>
          <AutoComplete options={USUAL_ROLES.map((role) => ({ value: t(`roles.${role}`) }))} />
        </Form.Item>
      </div>
      <Form.Item extra={t('ownTimesHint')} className="check-field">
        <Checkbox checked={hasOwnTimes} onChange={({ target }) => setHasOwnTimes(target.checked)}>
          {t('ownTimes')}
        </Checkbox>
      </Form.Item>
      {hasOwnTimes && (
        <>
          <DateField name="start_at" />
          <DateField name="end_at" />
        </>
      )}
    </DialogForm>
  )
}

/** Who works the event. */
export function EventCrew({ event }: { event: Event }): ReactNode {
  const { t } = useTranslation('crew')
  const dates = useDates()
  const [edited, setEdited] = useState<{ assignment?: Assignment }>()
  const query = useApiQuery('GET assignments', {
    query: { event_id: event.id, per_page: LIMITS.assignmentsPerEvent },
  })
  const remove = useApiMutation('DELETE assignments/{id}')
  function itemOf(assignment: Assignment): ReactNode {
    const { id, user, role, start_at, end_at, clashes } = assignment
    return (
      <li key={id}>
        <div>
          <strong>{user.name}</strong> {role}
          <small className="muted">{dates.period(start_at, end_at)}</small>
          {clashes.map((other, index) => (
            <small key={index} role="status" className="is-short">
              {t('clash', { name: other.event.name, period: dates.period(other.start_at, other.end_at) })}
            </small>
          ))}
        </div>
        <IconButton
          size="small"
          Icon={EditOutlined}
          label={t('change', user)}
          onClick={() => setEdited({ assignment })}
        />
        <IconButton
          size="small"
          Icon={CloseOutlined}
          label={t('remove', user)}
          onClick={() => remove.mutate({ params: { id } })}
        />
      </li>
    )
  }
  return (
    <section className="panel">
      <h2>{t('title')}</h2>
      <QueryState query={query}>{({ data }) => <ul className="side-list">{data.map(itemOf)}</ul>}</QueryState>
      <Button icon={<PlusOutlined aria-hidden />} onClick={() => setEdited({})}>
        {t('assign')}
      </Button>
      {edited && <AssignmentDialog event={event} {...edited} onClose={() => setEdited(undefined)} />}
    </section>
  )
}
