import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useDates } from '@renderer/text/dates'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { Page } from '@renderer/ui/page/page'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { DocumentList, DownloadButton } from '@renderer/ui/printing/document-list'
import { grossText, kindText, MoneyState, PayableMenu } from '@renderer/ui/printing/document-money'
import { FoundNotes } from '@renderer/ui/printing/found-notes'
import { BookkeeperExport } from './bookkeeper-export'
import { Reports } from './reports'

function Receivables(): ReactNode {
  const { t } = useTranslation('money')
  return (
    <RecordList
      route="GET receivables"
      empty={t('open.empty')}
      table={{ rootClassName: 'flowing-rows' }}
      columns={[
        {
          title: t('documents:document'),
          render: (it) => (
            <>
              <NameCell
                to={`/events/documents/${it.event_id}`}
                name={`${kindText(t, it)} ${it.number}`}
                note={it.title}
              />
              <FoundNotes found={it.found} />
            </>
          ),
        },
        {
          title: t('booking:field.customer_id'),
          sort: 'recipient',
          responsive: ['md'],
          render: ({ recipient }) => recipient,
        },
        {
          title: t('open.due'),
          sort: 'due_on',
          render: (it) => (it.money?.due_on ? <MoneyState document={it} /> : t('open.refund')),
        },
        { title: t('sum.gross'), sort: 'gross', align: 'right', render: grossText },
      ]}
      rowActions={(it) => (
        <div className="document-actions">
          <DownloadButton id={it.id} file="pdf">
            PDF
          </DownloadButton>
          <PayableMenu document={it} />
        </div>
      )}
    />
  )
}

function Unbilled(): ReactNode {
  const { t } = useTranslation('money')
  const dates = useDates()
  return (
    <RecordList
      route="GET unbilled"
      empty={t('unbilled.empty')}
      columns={[
        {
          title: t('booking:event'),
          sort: 'name',
          render: ({ id, name }) => <NameCell to={`/events/billing/${id}`} name={name} />,
        },
        { title: t('booking:field.customer_id'), render: ({ customer }) => customer?.name },
        { title: t('booking:dates.end_at'), sort: 'end_at', render: ({ end_at }) => dates.date(end_at) },
      ]}
    />
  )
}

export default function BillingPage(): ReactNode {
  const { t } = useTranslation('money')
  return (
    <Page title={t('title')} actions={<BookkeeperExport />}>
      <PageTabs
        destroyOnHidden
        items={[
          { key: 'open', label: t('open.title'), children: <Receivables /> },
          { key: 'unbilled', label: t('unbilled.title'), children: <Unbilled /> },
          { key: 'documents', label: t('booking:tab.documents'), children: <DocumentList /> },
          { key: 'reports', label: t('reports.title'), children: <Reports /> },
        ]}
      />
    </Page>
  )
}
