import { NewEventButton } from '../events/new-event-button'
import { OpenQuotes } from './open-quotes'
import { CrewSummary } from './crew-summary'
import './dashboard.css'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import { useApiQuery } from '@renderer/api/use-api'
import { useCustomer } from '@renderer/api/use-customer'
import { useHasRole, useUser } from '@renderer/session/session'
import { useSetting } from '@renderer/session/settings'
import { useMayBook } from '@renderer/session/use-may-book'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { QueryState } from '@renderer/ui/basics/query-state'
import { Page } from '@renderer/ui/page/page'
import { EventCard } from '../events/event-card'
import { EventProgress } from '../events/event-progress'

const SHOWN = 6
const STEPS = ['dates', 'gear', 'request']

function EventLines({
  events,
  besides,
}: {
  events: Event[]
  besides: (event: Event) => ReactNode
}): ReactNode {
  return (
    <ul className="event-lines">
      {events.map((event) => (
        <li key={event.id}>
          <EventCard event={event} />
          {besides(event)}
        </li>
      ))}
    </ul>
  )
}

function ToDo(): ReactNode {
  const { t } = useTranslation('booking')
  const mayBook = useMayBook()
  const overdue = useApiQuery('GET events', { query: { overdue: true, per_page: SHOWN } }).data?.data ?? []
  const drafts =
    useApiQuery('GET events', {
      query: { status: 'draft', with_declined: true, sort: '-id', per_page: SHOWN },
    }).data?.data ?? []
  const events = [...overdue, ...drafts.filter(({ is_declined }) => mayBook || is_declined)]
  if (events.length === 0) return null
  return (
    <section className="panel">
      <h2>{t('home.toDo')}</h2>
      <EventLines
        events={events}
        besides={({ id, is_overdue, is_declined, totals }) =>
          is_overdue ? (
            <LinkButton danger to={`/events/list/${id}`}>
              {t('home.giveBack', { count: totals.out })}
            </LinkButton>
          ) : (
            <LinkButton to={`/events/cart/${id}`}>
              {t(is_declined ? 'home.readReason' : totals.lines > 0 ? 'home.finish' : 'home.chooseGear')}
            </LinkButton>
          )
        }
      />
    </section>
  )
}

function Upcoming(): ReactNode {
  const { t } = useTranslation('booking')
  const mayBook = useMayBook()
  const [now] = useState(() => new Date().toISOString())
  const query = useApiQuery('GET events', {
    query: {
      from: now,
      status: 'requested,confirmed,packing,shipping,returning',
      overdue: false,
      sort: 'start_at',
      per_page: SHOWN,
    },
  })
  return (
    <section className="panel">
      <h2>{t('home.upcoming')}</h2>
      <QueryState query={query}>
        {({ data }) =>
          data.length > 0 ? (
            <>
              <EventLines
                events={data}
                besides={({ status, totals }) => <EventProgress status={status} counts={totals} />}
              />
              <Link to="/events">{t('home.allEvents')}</Link>
            </>
          ) : (
            <>
              <p className="muted">{t(mayBook ? 'home.nothingYet' : 'home.nothingBooked')}</p>
              <ol hidden={!mayBook}>
                {STEPS.map((step) => (
                  <li key={step}>{t(`home.step.${step}`)}</li>
                ))}
              </ol>
            </>
          )
        }
      </QueryState>
    </section>
  )
}

function Help(): ReactNode {
  const { t } = useTranslation('booking')
  const customer = useCustomer(useUser().customer_id)
  const [email, phone] = [useSetting('contact.email', ''), useSetting('company.phone', '')]
  const support = customer?.support ?? ''
  return (
    <section className="panel home-help">
      <h2>{t('home.help')}</h2>
      <div className="plain-text">{support || phone}</div>
      {email && !support.includes(email) && <a href={`mailto:${email}`}>{email}</a>}
      <Link to="/faq">{t('shell:menu.faq')}</Link>
    </section>
  )
}

export default function DashboardPage(): ReactNode {
  const isCrew = useHasRole('staff')
  const { t } = useTranslation('booking')
  return (
    <Page
      title={t('shell:menu.dashboard')}
      subtitle={useUser().customer?.name}
      actions={
        <>
          <LinkButton to="/articles">{t('catalogue.title')}</LinkButton>
          <NewEventButton />
        </>
      }
    >
      {isCrew && <CrewSummary />}
      <div className="event-columns">
        <div className="stack">
          {!isCrew && <OpenQuotes />}
          <ToDo />
          <Upcoming />
        </div>
        <Help />
      </div>
    </Page>
  )
}
