import { CheckOutlined, MoreOutlined, ScanOutlined, SendOutlined } from '@ant-design/icons'
import { Button, Dropdown, Form, Input, type ButtonProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import { EVENT_STATUSES, type EventStatus } from '@shared/events/status'
import { useApiMutation } from '@renderer/api/use-api'
import { useHasRole } from '@renderer/session/session'
import { useMayBook } from '@renderer/session/use-may-book'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { requiredText } from '@renderer/ui/form/rules'
import { isAtDesk } from './event-rules'
import { useStatusChange } from './use-status-change'

interface ActionProps {
  event: Event
  size?: ButtonProps['size']
}

/** The one thing that the event is waiting for from this person, if any. */
export function NextStep({ event, size }: ActionProps): ReactNode {
  const { t } = useTranslation('booking')
  const isCrew = useHasRole('staff')
  const mayBook = useMayBook()
  const { change, isPending } = useStatusChange(event)
  if (isCrew && isAtDesk(event)) {
    const isComingBack = ['shipping', 'returning', 'cancelled'].includes(event.status)
    return (
      <LinkButton
        type="primary"
        size={size}
        to={`/staff/events/${event.id}/shipping`}
        icon={<ScanOutlined aria-hidden />}
      >
        {t(
          !isComingBack
            ? 'action.pack'
            : event.kind === 'transfer' && event.status !== 'cancelled'
              ? 'supply:transfer.arrive'
              : 'action.takeBack',
        )}
      </LinkButton>
    )
  }
  const status = isCrew ? 'confirmed' : 'requested'
  if (!mayBook || !event.next_statuses.includes(status)) return null
  if (event.totals.lines === 0) {
    return (
      <Button size={size} disabled title={t('cart.emptyHint')}>
        {t(`action.${status}`)}
      </Button>
    )
  }
  return (
    <Button
      color="primary"
      variant={size === 'small' ? 'outlined' : 'solid'}
      size={size}
      icon={isCrew ? <CheckOutlined aria-hidden /> : <SendOutlined aria-hidden />}
      loading={isPending}
      onClick={() => change({ status })}
    >
      {t(`action.${status}`)}
    </Button>
  )
}

/** The steps that the other side is given a reason for. */
type Question = 'decline' | 'cancel' | 'sendBack'

function questionFor({ status: from }: Event, to: EventStatus, isCrew: boolean): Question | null {
  const answersRequest = isCrew && from === 'requested'
  if (to === 'cancelled') return answersRequest ? 'decline' : 'cancel'
  return answersRequest && to === 'draft' ? 'sendBack' : null
}

/** Everything else that can be done with an event. */
export function EventMenu({ event, size }: ActionProps): ReactNode {
  const { t } = useTranslation('booking')
  const navigate = useNavigate()
  const isCrew = useHasRole('staff')
  const mayBook = useMayBook()
  const { change, submit } = useStatusChange(event)
  const update = useApiMutation('PUT events/{id}', { params: { id: event.id } })
  const [asked, setAsked] = useState<{ question: Question; status: EventStatus; version: number }>()

  const statuses = event.next_statuses.filter((status) => mayBook || status !== 'requested')
  const steps = statuses.map((status) => {
    const question = questionFor(event, status, isCrew)
    const isBack = EVENT_STATUSES.indexOf(status) < EVENT_STATUSES.indexOf(event.status)
    const plain = isBack ? 'action.back' : `action.${status}`
    return {
      key: status,
      label: question ? `${t(`${question}.title`)} …` : t(plain, { status: t(`desk:status.${status}`) }),
      danger: status === 'cancelled',
      disabled: !isCrew && status === 'requested' && event.totals.lines === 0,
      onClick: () => (question ? setAsked({ question, status, version: event.version }) : change({ status })),
    }
  })
  const copy = {
    key: 'copy',
    label: t('action.copy'),
    onClick: () => void navigate(`/events/add?copy=${event.id}`),
  }
  const archive = {
    key: 'archive',
    label: t(event.archived ? 'common:list.restore' : 'common:list.archive'),
    onClick: () => update.mutate({ body: { archived: !event.archived } }),
  }
  const isAtRest = ['draft', 'cancelled', 'closed'].includes(event.status)

  return (
    <>
      <Dropdown
        trigger={['click']}
        autoFocus
        menu={{ items: [event.kind === 'job' && mayBook ? copy : null, ...steps, isAtRest ? archive : null] }}
      >
        <Button
          size={size}
          icon={<MoreOutlined aria-hidden />}
          aria-label={t('action.more', { name: event.name })}
        />
      </Dropdown>
      {asked && (
        <DialogForm<{ reason?: string }>
          title={`${t(`${asked.question}.title`)}: ${event.name}`}
          submitLabel={t(`${asked.question}.title`)}
          danger={asked.status === 'cancelled'}
          onSubmit={({ reason }) => submit({ status: asked.status, version: asked.version, reason })}
          onReload={() => setAsked(undefined)}
          onClose={() => setAsked(undefined)}
        >
          <p>{t(`${asked.question}.text`)}</p>
          <Form.Item
            name="reason"
            label={t('reason')}
            extra={isCrew && t('reasonHint')}
            rules={asked.question === 'cancel' ? [] : requiredText}
          >
            <Input.TextArea autoFocus autoSize={{ minRows: 3 }} />
          </Form.Item>
        </DialogForm>
      )}
    </>
  )
}
