import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { AddButton } from '@renderer/ui/list/add-button'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { Page } from '@renderer/ui/page/page'

const editPath = ({ id }: { id: number }): string => `/admin/customers/edit/${id}`

export default function CustomersPage(): ReactNode {
  const { t } = useTranslation('customers')
  return (
    <Page
      title={t('shell:menu.customers')}
      actions={<AddButton to="/admin/customers/add">{t('add')}</AddButton>}
    >
      <RecordList
        route="GET customers"
        exportRoute="GET exports/customers"
        archive="customers"
        editPath={editPath}
        empty={t('empty')}
        columns={[
          {
            title: t('common:name'),
            sort: 'name',
            render: (customer) => (
              <NameCell
                to={editPath(customer)}
                name={customer.name}
                note={customer.address.replaceAll('\n', ', ')}
              />
            ),
          },
          {
            title: t('uniqueId'),
            sort: 'unique_id',
            render: ({ unique_id }) => <span className="code">{unique_id}</span>,
          },
          { title: t('contact'), responsive: ['md'], render: ({ contact }) => contact.split('\n')[0] },
          { title: t('eventTypes'), responsive: ['md'], render: ({ event_types }) => event_types.join(', ') },
        ]}
      />
    </Page>
  )
}
