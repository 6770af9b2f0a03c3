import { useSeesMoney } from '@renderer/api/use-billing'
import { CustomerBillingFields, withBillingBody } from '@renderer/ui/form/customer-billing-fields'
import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { fullName } from '@renderer/session/session'
import { useDates } from '@renderer/text/dates'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { FormSection, LongTextField, NameField, WordsField } from '@renderer/ui/form/common-fields'
import { RecordPage } from '@renderer/ui/form/record-page'
import { WarehouseField } from '@renderer/ui/form/warehouse-field'
import { AddButton } from '@renderer/ui/list/add-button'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { PageTabs } from '@renderer/ui/page/page-tabs'

function CustomerUsers({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('customers')
  return (
    <RecordList
      route="GET users"
      query={{ customer_id: id }}
      empty={t('noUsers')}
      toolbar={<LinkButton to="/admin/users">{t('toUsers')}</LinkButton>}
      columns={[
        {
          title: t('common:name'),
          sort: 'name',
          render: (user) => <NameCell to={`/admin/users/${user.id}`} name={fullName(user)} />,
        },
        { title: t('login:email'), sort: 'email', render: ({ email }) => email },
      ]}
    />
  )
}

function CustomerEvents({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  return (
    <RecordList
      route="GET events"
      urlPrefix="events_"
      query={{ customer_id: id }}
      empty={t('customers:noEvents')}
      toolbar={<AddButton to={`/events/add?customer_id=${id}`}>{t('shell:menu.newEvent')}</AddButton>}
      columns={[
        {
          title: t('event'),
          sort: 'name',
          render: (event) => (
            <NameCell to={`/events/cart/${event.id}`} name={event.name} note={t('number', event)} />
          ),
        },
        {
          title: t('dates.title'),
          sort: 'start_at',
          render: ({ start_at, end_at }) => dates.period(start_at, end_at),
        },
        { title: t('filter.phase'), render: ({ status }) => t(`desk:status.${status}`) },
      ]}
    />
  )
}

export default function CustomerPage(): ReactNode {
  const seesMoney = useSeesMoney()
  const { t } = useTranslation('customers')
  return (
    <RecordPage
      resource="customers"
      listPath="/admin/customers"
      addTitle={t('add')}
      titleOf={({ name }) => name}
      toBody={withBillingBody}
      around={(form, { id }) => (
        <PageTabs
          items={[
            { key: 'details', label: t('common:details'), children: form },
            { key: 'events', label: t('shell:menu.events'), children: <CustomerEvents id={id} /> },
            { key: 'users', label: t('shell:menu.users'), children: <CustomerUsers id={id} /> },
          ]}
        />
      )}
    >
      <div className="form-grid">
        <NameField />
        <Form.Item name="unique_id" label={t('uniqueId')}>
          <Input autoComplete="off" />
        </Form.Item>
        <WarehouseField label={t('supply:usualWarehouse')} placeholder={t('supply:main')} />
      </div>
      <div className="form-grid">
        <LongTextField name="address" label={t('common:address')} rows={3} />
        <LongTextField name="contact" label={t('contact')} hint={t('contactHint')} rows={3} />
      </div>
      <LongTextField name="support" label={t('support')} hint={t('supportHint')} />
      <WordsField name="event_types" label={t('eventTypes')} hint={t('eventTypesHint')} />
      {seesMoney && (
        <FormSection title={t('money:title')}>
          <CustomerBillingFields />
        </FormSection>
      )}
    </RecordPage>
  )
}
