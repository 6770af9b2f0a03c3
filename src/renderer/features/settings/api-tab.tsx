import type { ReactNode } from 'react'
import { useApiQuery } from '@renderer/api/use-api'
import { ApiKeyList } from './api-key-list'
import { FailedDeliveries } from './failed-deliveries'
import { WebhookList } from './webhook-list'

export function ApiTab(): ReactNode {
  const hasWebhooks = Boolean(useApiQuery('GET webhooks', { quiet: true }).data?.meta.total)
  return (
    <div className="stack">
      <ApiKeyList />
      <WebhookList />
      {hasWebhooks && <FailedDeliveries />}
    </div>
  )
}
