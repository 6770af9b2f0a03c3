import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiMutation } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { RecordList } from '@renderer/ui/list/record-list'
import { NextAttempt, RetryOrDrop } from './queue-cells'

export function FailedDeliveries(): ReactNode {
  const { t } = useTranslation('webhooks')
  const dates = useDates()
  const retry = useApiMutation('POST webhooks/deliveries/{id}/retry')
  const drop = useApiMutation('DELETE webhooks/deliveries/{id}')
  return (
    <RecordList
      route="GET webhooks/deliveries"
      query={{ failed: true }}
      urlPrefix="failed_"
      searchable={false}
      empty={t('noneFailed')}
      filters={<h2>{t('failures')}</h2>}
      rowActions={({ id }) => (
        <RetryOrDrop
          question={t('dropQuestion')}
          onRetry={() => retry.mutate({ params: { id } })}
          onDrop={() => drop.mutate({ params: { id } })}
        />
      )}
      columns={[
        { title: t('when'), render: ({ created_at }) => dates.dateTime(created_at) },
        { title: t('what'), render: ({ type }) => t(`topic.${type}`) },
        {
          title: t('url'),
          width: '22%',
          render: ({ url }) => <span style={{ overflowWrap: 'anywhere' }}>{url}</span>,
        },
        { title: t('cause'), render: ({ last_error }) => last_error },
        {
          title: t('settings:mail.nextAttempt'),
          render: ({ next_attempt_at }) => <NextAttempt at={next_attempt_at} />,
        },
      ]}
    />
  )
}
