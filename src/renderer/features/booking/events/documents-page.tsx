import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import { useApiQuery } from '@renderer/api/use-api'
import { useSeesMoney } from '@renderer/api/use-billing'
import { DocumentList } from '@renderer/ui/printing/document-list'
import { FoundNotes } from '@renderer/ui/printing/found-notes'
import { EventFrame } from './event-frame'
import { IssueButtons } from './issue-buttons'

function Documents({ event: { id, kind, departed_at } }: { event: Event }): ReactNode {
  const { t } = useTranslation('money')
  const options = { params: { id }, enabled: useSeesMoney() && kind === 'job' }
  const quote = useApiQuery('GET events/{id}/billing', options).data?.quote
  const found = useApiQuery('GET events/{id}/settlement', options).data?.found
  return (
    <div className="stack">
      {quote?.is_outdated && !departed_at && (
        <Alert showIcon type="warning" title={t('changedSince', { number: quote.number })} />
      )}
      <DocumentList
        query={{ event_id: id }}
        toolbar={<IssueButtons id={id} />}
        noteOn={(document) => (
          <FoundNotes found={found?.filter(({ document_id }) => document_id === document.id)} />
        )}
      />
    </div>
  )
}

export default function DocumentsPage(): ReactNode {
  return <EventFrame tab="documents">{(event) => <Documents event={event} />}</EventFrame>
}
