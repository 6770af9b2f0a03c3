import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { fullName } from '@renderer/session/session'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { LongTextField, NameField, WordsField } from '@renderer/ui/form/common-fields'
import { RecordPage } from '@renderer/ui/form/record-page'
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

export default function CustomerPage(): ReactNode {
  const { t } = useTranslation('customers')
  return (
    <RecordPage
      resource="customers"
      listPath="/admin/customers"
      addTitle={t('add')}
      titleOf={({ name }) => name}
      around={(form, { id }) => (
        <PageTabs
          items={[
            { key: 'details', label: t('common:details'), children: form },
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
      </div>
      <div className="form-grid">
        <LongTextField name="address" label={t('common:address')} rows={3} />
        <LongTextField name="contact" label={t('contact')} hint={t('contactHint')} rows={3} />
      </div>
      <LongTextField name="support" label={t('support')} hint={t('supportHint')} />
      <WordsField name="event_types" label={t('eventTypes')} hint={t('eventTypesHint')} />
    </RecordPage>
  )
}
