import './events.css'
import { Alert, Tabs, Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Navigate, useNavigate, useParams } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import { isEditableByCustomer } from '@shared/events/status'
import { useApiQuery } from '@renderer/api/use-api'
import { useSeesMoney } from '@renderer/api/use-billing'
import { useHasRole } from '@renderer/session/session'
import { useMayBook } from '@renderer/session/use-may-book'
import { useDates } from '@renderer/text/dates'
import { LoadError, Loading } from '@renderer/ui/basics/query-state'
import { Page } from '@renderer/ui/page/page'
import { PapersMenu } from '@renderer/ui/printing/papers-menu'
import { EventMenu, NextStep } from './event-actions'
import { StatusTag } from './status-tag'

const TAB_PATHS = {
  details: '/events',
  cart: '/events/cart',
  list: '/events/list',
  billing: '/events/billing',
  documents: '/events/documents',
}
type Tab = keyof typeof TAB_PATHS

/** Tells a customer where their booking stands, and everyone why it was declined or cancelled. */
function StatusNote({ event }: { event: Event }): ReactNode {
  const { t } = useTranslation('booking')
  const isCrew = useHasRole('staff')
  const mayBook = useMayBook()
  const { status, status_reason } = event
  if (status_reason && (status === 'draft' || status === 'cancelled')) {
    const reason = <span className="plain-text">{status_reason}</span>
    return (
      <Alert
        showIcon
        type="warning"
        title={t(status === 'draft' ? 'note.sentBack' : event.is_declined ? 'declined' : 'note.cancelled')}
        description={reason}
      />
    )
  }
  if (!mayBook && isEditableByCustomer(status))
    return <Alert showIcon type="info" title={t('note.crewOnly')} />
  if (isCrew || (status !== 'requested' && status !== 'confirmed')) return null
  return <Alert showIcon type={status === 'confirmed' ? 'success' : 'info'} title={t(`note.${status}`)} />
}

interface EventFrameProps {
  tab: Tab
  children: (event: Event) => ReactNode
}

function Frame({ id, tab, children }: EventFrameProps & { id: number }): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  const navigate = useNavigate()
  const isCrew = useHasRole('staff')
  const seesMoney = useSeesMoney()
  const query = useApiQuery('GET events/{id}', { params: { id } })
  const event = query.data
  const backTo =
    event?.kind === 'transfer' ? '/staff/supply?tab=transfers' : isCrew ? '/staff/events' : '/events'
  if (!event) {
    return (
      <Page title={t('event')} backTo={backTo}>
        {query.isError ? <LoadError error={query.error} onRetry={query.refetch} /> : <Loading />}
      </Page>
    )
  }
  return (
    <Page
      title={event.name}
      backTo={backTo}
      subtitle={
        <>
          <StatusTag event={event} />
          &nbsp; {event.archived && <Tag>{t('common:list.archived')}</Tag>}{' '}
          {[
            t('number', event),
            dates.period(event.start_at, event.end_at),
            isCrew && event.customer?.name,
            event.kind === 'job' && event.warehouse && t('supply:leavesFrom', event.warehouse),
          ]
            .filter(Boolean)
            .join(' · ')}
        </>
      }
      actions={
        <>
          {/* A customer's cart has it beside its totals. */}
          {(isCrew || tab !== 'cart') && <NextStep event={event} />}
          {isCrew && <PapersMenu eventId={id} isTransfer={event.kind === 'transfer'} />}
          <EventMenu event={event} />
        </>
      }
    >
      <StatusNote event={event} />
      <Tabs
        className={isCrew && tab === 'cart' ? 'event-tabs holds-planner' : 'event-tabs'}
        activeKey={tab}
        onChange={(key) => void navigate(`${TAB_PATHS[key as Tab]}/${id}`)}
        items={Object.keys(TAB_PATHS)
          .filter((key) => key !== 'billing' || (seesMoney && event.kind === 'job'))
          .map((key) => ({
            key,
            label: t(`tab.${key}`),
            children: key === tab && children(event),
          }))}
      />
    </Page>
  )
}

/** What an event's pages share: its name, status and actions, and the way between them. */
export function EventFrame(props: EventFrameProps): ReactNode {
  const id = Number(useParams().id)
  return Number.isSafeInteger(id) && id > 0 ? (
    <Frame key={id} id={id} {...props} />
  ) : (
    <Navigate to="/404" replace />
  )
}
