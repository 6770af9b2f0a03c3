import './billing.css'
import { Alert, Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { EventBilling } from '@shared/api/billing'
import type { Event } from '@shared/api/events'
import type { CustomerBilling } from '@shared/api/money-fields'
import { KIND_FACTS } from '@shared/documents'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { moneyText } from '@renderer/text/money-text'
import { QueryState } from '@renderer/ui/basics/query-state'
import { CustomerBillingFields, withBillingBody } from '@renderer/ui/form/customer-billing-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { EventFrame } from '../events/event-frame'
import { IssueButtons } from '../events/issue-buttons'
import { SettlementPanel } from './settlement-panel'
import { TermsForm } from './terms-form'

function CustomerButton({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('money')
  const [isOpen, setIsOpen] = useState(false)
  const customer = useApiQuery('GET customers/{id}', { params: { id } }).data
  const save = useApiMutation('PUT customers/{id}/billing', { params: { id }, quiet: [422] })
  return (
    <>
      <Button className="push-right" onClick={() => setIsOpen(true)}>
        {t('customer.open')}
      </Button>
      {isOpen && customer && (
        <DialogForm<CustomerBilling>
          title={customer.name}
          width={720}
          initialValues={customer}
          onClose={() => setIsOpen(false)}
          onSubmit={(values) => save.mutateAsync({ body: withBillingBody(values) })}
        >
          <CustomerBillingFields />
        </DialogForm>
      )}
    </>
  )
}

function Summary({ event, billing }: { event: Event; billing: EventBilling }): ReactNode {
  const { t } = useTranslation('money')
  const { quote, unpriced_lines, subhire_cents, billed_cents, has_unbilled } = billing
  const figures = [
    ...(['net', 'tax', 'gross'] as const),
    ...(subhire_cents > 0 ? (['subhire', 'margin'] as const) : []),
    'billed' as const,
  ]
  return (
    <section className="panel stack">
      <dl className="figure-row">
        {figures.map((name) => (
          <div key={name}>
            <dt className="muted">{t(`sum.${name}`)}</dt>
            <dd>{moneyText(billing[`${name}_cents`], billing.currency)}</dd>
          </div>
        ))}
      </dl>
      {unpriced_lines > 0 && (
        <Alert
          showIcon
          type="error"
          title={t('unpriced', { count: unpriced_lines })}
          action={<Link to={`/events/cart/${event.id}`}>{t('toGear')}</Link>}
        />
      )}
      {quote?.is_outdated && (
        <Alert showIcon type="warning" title={t('changedSince', { number: quote.number })} />
      )}
      {billed_cents !== 0 && has_unbilled && (
        <Alert showIcon type="warning" title={t('changedSinceInvoice')} />
      )}
      <div className="row">
        <IssueButtons id={event.id} only={(kind) => KIND_FACTS[kind].isPriced} />
        {event.customer_id && <CustomerButton id={event.customer_id} />}
      </div>
    </section>
  )
}

function Billing({ event }: { event: Event }): ReactNode {
  const query = useApiQuery('GET events/{id}/billing', { params: { id: event.id } })
  return (
    <QueryState query={query}>
      {(billing) => (
        <div className="stack">
          <Summary event={event} billing={billing} />
          {event.departed_at && <SettlementPanel eventId={event.id} currency={billing.currency} />}
          {query.isFetchedAfterMount && <TermsForm eventId={event.id} billing={billing} />}
        </div>
      )}
    </QueryState>
  )
}

export default function EventBillingPage(): ReactNode {
  return <EventFrame tab="billing">{(event) => <Billing event={event} />}</EventFrame>
}
