import { Alert, Table, type TableColumnType } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, Navigate, useParams } from 'react-router-dom'
import type { Subhire } from '@shared/api/subhires'
import { isOpenSubhire } from '@shared/subhires/status'
import { api } from '@renderer/api/api'
import { queryClient } from '@renderer/api/transport/query-client'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { LoadError, Loading } from '@renderer/ui/basics/query-state'
import { PageForm } from '@renderer/ui/form/page-form'
import { Page } from '@renderer/ui/page/page'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { DocumentList } from '@renderer/ui/printing/document-list'
import { ArticleLink } from '@renderer/ui/stock/links'
import { useOverride } from '../events/use-override'
import { periodValues } from './period-fields'
import { SubhireMenu, SubhireStep, SubhireTag } from './subhire-actions'
import { subhireBody, SubhireFields, type SubhireValues } from './subhire-fields'

const LIST_PATH = '/staff/supply?tab=subhires'
type Line = Subhire['lines'][number]

function Progress({ subhire }: { subhire: Subhire }): ReactNode {
  const { t } = useTranslation('supply')
  const supplier = useApiQuery('GET suppliers/{id}', { params: { id: subhire.supplier_id } }).data
  const names = [
    'amount',
    'received',
    'returned',
    isOpenSubhire(subhire.status) ? 'owed' : 'lacking',
  ] as const
  const counts = names.map((name): TableColumnType<Line> => ({
    key: name,
    title: t(`count.${name}`),
    align: 'right',
    responsive: name === 'returned' ? ['sm'] : undefined,
    render: (_, line) => line[name] || <span className="muted">–</span>,
  }))
  const contact = [supplier?.contact, supplier?.phone, supplier?.email].filter(Boolean).join(' · ')
  return (
    <section className="panel record-list stack">
      {contact && <div>{contact}</div>}
      <Table<Line>
        size="small"
        rowKey="article_id"
        pagination={false}
        dataSource={subhire.lines}
        columns={[
          {
            key: 'article',
            title: t('common:article'),
            render: (_, { article }) => <ArticleLink article={article} />,
          },
          ...counts,
        ]}
      />
      {subhire.notes && <div className="plain-text muted">{subhire.notes}</div>}
    </section>
  )
}

/** Until someone types, the form follows the server. From then on it keeps to what it was filled from. */
function Details({ subhire }: { subhire: Subhire }): ReactNode {
  const { zone } = useDates()
  const override = useOverride()
  const [editedFrom, setEditedFrom] = useState<Subhire>()
  const [reloads, setReloads] = useState(0)
  const base = editedFrom ?? subhire
  const { id, version } = base

  async function reload(): Promise<void> {
    await queryClient.invalidateQueries()
    setEditedFrom(undefined)
    setReloads(reloads + 1)
  }
  return (
    <PageForm<SubhireValues, Subhire>
      key={`${reloads} ${version} ${base.lines.length}`}
      initialValues={{ ...base, ...periodValues(base, zone) }}
      onValuesChange={() => setEditedFrom(base)}
      onSubmit={(values) =>
        override((allow_shortage) =>
          api('PUT subhires/{id}', {
            params: { id },
            body: { ...subhireBody(values, zone), allow_shortage, version },
            quiet: true,
          }),
        )
      }
      onSaved={reload}
      onSavedAside={reload}
      onReload={reload}
    >
      <SubhireFields />
    </PageForm>
  )
}

function SubhireFrame({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('supply')
  const dates = useDates()
  const query = useApiQuery('GET subhires/{id}', { params: { id } })
  const subhire = query.data
  if (!subhire)
    return (
      <Page title={t('subhire.one')} backTo={LIST_PATH}>
        {query.isError ? <LoadError error={query.error} onRetry={query.refetch} /> : <Loading />}
      </Page>
    )

  const { supplier, event, status } = subhire
  return (
    <Page
      title={t('subhire.from', supplier)}
      backTo={LIST_PATH}
      subtitle={
        <>
          <SubhireTag subhire={subhire} />
          &nbsp; {dates.period(subhire.start_at, subhire.end_at)}
          {event && ' · '}
          {event && (
            <Link to={`/events/cart/${event.id}`} style={{ textDecoration: 'underline' }}>
              {event.name}
            </Link>
          )}
        </>
      }
      actions={
        <>
          <SubhireStep subhire={subhire} />
          <SubhireMenu subhire={subhire} />
        </>
      }
    >
      {status === 'inquired' && <Alert showIcon type="info" title={t('subhire.notCounted')} />}
      <PageTabs
        items={[
          { key: 'gear', label: t('lines'), children: <Progress subhire={subhire} /> },
          ...(isOpenSubhire(status)
            ? [{ key: 'details', label: t('common:edit'), children: <Details subhire={subhire} /> }]
            : []),
          {
            key: 'orders',
            label: t('order.all'),
            children: <DocumentList query={{ kind: 'subhire_order', subject_id: id }} />,
          },
        ]}
      />
    </Page>
  )
}

export default function SubhirePage(): ReactNode {
  const id = Number(useParams().id)
  return Number.isSafeInteger(id) && id > 0 ? (
    <SubhireFrame key={id} id={id} />
  ) : (
    <Navigate to="/404" replace />
  )
}
