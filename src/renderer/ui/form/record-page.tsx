import type { UseQueryResult } from '@tanstack/react-query'
import { Tag } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Navigate, useNavigate, useParams } from 'react-router-dom'
import type { RouteKey } from '@shared/api/api'
import { useSaveRecord } from '@renderer/api/resources'
import type { RecordOf, Resource } from '@renderer/api/route-types'
import { useApiQuery } from '@renderer/api/use-api'
import { LoadError, Loading } from '../basics/query-state'
import { Slot } from '../basics/slot'
import { Page } from '../page/page'
import { PageForm } from './page-form'

type Values = Record<string, unknown>

interface RecordPageProps<Name extends Resource> {
  resource: Name
  listPath: string
  addTitle: string
  titleOf: (record: RecordOf<Name>) => string
  /** A new record's values. */
  defaults?: Values
  /** Only needed where the fields are not the record's own. */
  toValues?: (record: RecordOf<Name>) => Values
  toBody?: (values: Values, record?: RecordOf<Name>) => Values
  /** Where to go after adding; the list by default. */
  addedPath?: (record: RecordOf<Name>) => string
  actions?: (record: RecordOf<Name>) => ReactNode
  /** Puts the form of an existing record among other content, such as tabs. */
  around?: (form: ReactNode, record: RecordOf<Name>) => ReactNode
  /** Further `Form.Item`s that only an existing record has. */
  moreFields?: (record: RecordOf<Name>) => ReactNode
  /** The `Form.Item`s. */
  children: ReactNode
}

/** A cleared select is undefined, which JSON would leave out and the server so leave unchanged. */
function withNulls(values: Values): Values {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? null]))
}

interface EditorProps<Name extends Resource> extends RecordPageProps<Name> {
  record?: RecordOf<Name>
  onReload?: () => unknown
}

function Editor<Name extends Resource>(props: EditorProps<Name>): ReactNode {
  const { resource, listPath, toValues, toBody = (values: Values) => values, addedPath } = props
  const navigate = useNavigate()
  // The version that the fields were filled from, not a newer one that has arrived since.
  const [record, setRecord] = useState(props.record)
  const saveRecord = useSaveRecord()
  const stored = record as (Values & { id: number; version: number }) | undefined
  return (
    <PageForm
      initialValues={record && toValues ? toValues(record) : (stored ?? props.defaults)}
      cancelTo={listPath}
      onReload={props.onReload}
      onSubmit={(values: Values) =>
        saveRecord(
          resource,
          stored?.id,
          stored ? { ...toBody(withNulls(values), record), version: stored.version } : toBody(values),
        )
      }
      onSavedAside={record && setRecord}
      onSaved={(saved) => navigate(!record && addedPath ? addedPath(saved) : listPath)}
    >
      {props.children}
      {record && props.moreFields?.(record)}
    </PageForm>
  )
}

function EditPage<Name extends Resource>({
  id,
  ...props
}: RecordPageProps<Name> & { id: number }): ReactNode {
  const { resource, listPath, titleOf, actions, around = (form) => form } = props
  const { t } = useTranslation()
  const [reloads, setReloads] = useState(0)
  const query = useApiQuery(
    `GET ${resource}/{id}` as RouteKey,
    { params: { id } } as object,
  ) as UseQueryResult<RecordOf<Name>>
  const record = query.data
  // What an earlier visit left in the cache may be out of date.
  if (!record || !query.isFetchedAfterMount) {
    return (
      <Page title={t('edit')} backTo={listPath}>
        {query.isError ? <LoadError error={query.error} onRetry={query.refetch} /> : <Loading />}
      </Page>
    )
  }
  const reload = (): Promise<void> => query.refetch().then(() => setReloads(reloads + 1))
  return (
    <Page
      title={titleOf(record)}
      subtitle={(record as { archived?: boolean }).archived && <Tag>{t('list.archived')}</Tag>}
      backTo={listPath}
      actions={
        <>
          {actions?.(record)}
          <Slot name="recordActions" resource={resource} id={id} />
        </>
      }
    >
      {around(<Editor key={reloads} {...props} record={record} onReload={reload} />, record)}
    </Page>
  )
}

/** The page behind a resource's `/add` and `/edit/:id`. */
export function RecordPage<Name extends Resource>(props: RecordPageProps<Name>): ReactNode {
  const { id } = useParams()
  if (id !== undefined)
    return Number(id) > 0 ? <EditPage key={id} {...props} id={Number(id)} /> : <Navigate to="/404" replace />
  return (
    <Page title={props.addTitle} backTo={props.listPath}>
      <Editor {...props} />
    </Page>
  )
}
