import { FileAddOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Dropdown } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { DocumentKind } from '@shared/documents'
import { api, download } from '@renderer/api/api'
import { ApiError } from '@renderer/api/transport/api-error'
import { refreshQueries, useApiQuery } from '@renderer/api/use-api'
import { useHasRole } from '@renderer/session/session'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { DocumentList } from '@renderer/ui/printing/document-list'
import { EventFrame } from './event-frame'

function IssueButton({ id, kind }: { id: number; kind: DocumentKind }): ReactNode {
  const { t } = useTranslation('documents')
  const { confirm, warn } = useDialogs()
  const title = t(`kind.${kind}`)

  async function issue(): Promise<void> {
    if (
      !(await confirm({
        title: t('issue.question', { title }),
        content: t('issue.hint'),
        okText: t('issue.do'),
      }))
    )
      return
    await api('POST events/{id}/documents', { params: { id }, body: { kind }, quiet: [422] })
      .catch((error: unknown) => {
        if (!(error instanceof ApiError) || error.status !== 422) throw error
        const reasons = Object.values(error.fields).flat()
        warn({
          title: t('issue.refused', { title }),
          content: <div className="plain-text">{reasons.join('\n') || error.text}</div>,
        })
      })
      .finally(refreshQueries)
  }
  const { mutate, isPending } = useMutation({
    mutationFn: (action: string) =>
      action === 'issue'
        ? issue()
        : download('GET events/{id}/documents/preview', { params: { id }, query: { kind } }),
  })
  const items = [
    { key: 'preview', label: t('issue.preview') },
    { key: 'issue', label: t('issue.do') },
  ]
  return (
    <Dropdown trigger={['click']} menu={{ items, onClick: ({ key }) => mutate(key) }}>
      <Button icon={<FileAddOutlined aria-hidden />} loading={isPending}>
        {title}
      </Button>
    </Dropdown>
  )
}

function Documents({ id }: { id: number }): ReactNode {
  const offered = useApiQuery('GET events/{id}/documents/kinds', {
    params: { id },
    enabled: useHasRole('staff'),
  })
  const buttons = offered.data?.kinds.map((kind) => <IssueButton key={kind} id={id} kind={kind} />)
  return <DocumentList query={{ event_id: id }} toolbar={buttons} />
}

export default function DocumentsPage(): ReactNode {
  return <EventFrame tab="documents">{(event) => <Documents id={event.id} />}</EventFrame>
}
