import type { UseQueryResult } from '@tanstack/react-query'
import { Alert, Button, Skeleton } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { errorText } from '@renderer/api/transport/api-error'

export function LoadError({ error, onRetry }: { error: unknown; onRetry: () => unknown }): ReactNode {
  const { t } = useTranslation()
  return (
    <Alert
      type="error"
      showIcon
      title={t('loadFailed')}
      description={errorText(error)}
      action={<Button onClick={() => void onRetry()}>{t('retry')}</Button>}
    />
  )
}

export function Loading(): ReactNode {
  const { t } = useTranslation()
  return (
    <div role="status" aria-busy aria-label={t('loading')}>
      <Skeleton active title={false} paragraph={{ rows: 4 }} />
    </div>
  )
}

interface QueryStateProps<Data> {
  query: UseQueryResult<Data, unknown>
  children: (data: Data) => ReactNode
}

/** Shows that a query is loading or has failed, and otherwise its answer. */
export function QueryState<Data>({ query, children }: QueryStateProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data)
  return query.isError ? <LoadError error={query.error} onRetry={query.refetch} /> : <Loading />
}
