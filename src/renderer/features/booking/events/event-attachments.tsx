import { CloseOutlined, PaperClipOutlined } from '@ant-design/icons'
import { Alert, Button, Popconfirm, Upload } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import { LIMITS } from '@shared/limits'
import { download } from '@renderer/api/api'
import { errorText } from '@renderer/api/transport/api-error'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { useHasRole } from '@renderer/session/session'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { QueryState } from '@renderer/ui/basics/query-state'
import { isEditable } from './event-rules'

const UPLOAD_TIMEOUT_MS = 600_000
const MEGABYTE = 1_000_000

export function EventAttachments({ event }: { event: Event }): ReactNode {
  const { t } = useTranslation('booking')
  const isCrew = useHasRole('staff')
  const { id } = event
  const [problems, setProblems] = useState<string[]>([])
  const query = useApiQuery('GET events/{id}/attachments', { params: { id } })
  const add = useApiMutation('POST events/{id}/attachments', {
    params: { id },
    timeout: UPLOAD_TIMEOUT_MS,
    quiet: true,
  })
  const remove = useApiMutation('DELETE events/{id}/attachments/{attachment_id}')
  const canEdit = isCrew || isEditable(event, false)
  const max = LIMITS.attachmentBytes / MEGABYTE

  function attach(file: File): false {
    const complain = (problem: string): void =>
      setProblems((earlier) => [...earlier, `${file.name}: ${problem}`])
    if (file.size > LIMITS.attachmentBytes) complain(t('attachments.tooLarge', { max }))
    else
      add.mutateAsync({ query: { name: file.name }, body: file }).catch((error) => complain(errorText(error)))
    return false
  }
  if (!canEdit && !query.data?.data.length) return null
  return (
    <section className="panel">
      <h2>{t('attachments.title')}</h2>
      <QueryState query={query}>
        {({ data }) => (
          <ul className="side-list">
            {data.map(({ id: attachment_id, name, size, is_internal }) => {
              const params = { id, attachment_id }
              return (
                <li key={attachment_id}>
                  <div>
                    <Button
                      type="link"
                      className="inline-link"
                      onClick={() =>
                        download('GET events/{id}/attachments/{attachment_id}', { params }).catch(
                          () => undefined,
                        )
                      }
                    >
                      {name}
                    </Button>
                    <small className="muted">
                      {t('attachments.size', { size: Math.max(0.1, size / MEGABYTE) })}
                      {isCrew && !is_internal && ` · ${t('attachments.fromCustomer')}`}
                    </small>
                  </div>
                  {canEdit && (
                    <Popconfirm
                      title={t('cart.remove', { name })}
                      okText={t('planner:menu.remove')}
                      onConfirm={() => remove.mutate({ params })}
                    >
                      <IconButton size="small" Icon={CloseOutlined} label={t('cart.remove', { name })} />
                    </Popconfirm>
                  )}
                </li>
              )
            })}
          </ul>
        )}
      </QueryState>
      {problems.length > 0 && (
        <Alert
          type="error"
          className="form-alert"
          title={<span className="plain-text">{problems.join('\n')}</span>}
          closable={{ onClose: () => setProblems([]), 'aria-label': t('common:close'), closeIcon: true }}
        />
      )}
      {canEdit && (
        <>
          <Upload multiple showUploadList={false} beforeUpload={attach}>
            <Button icon={<PaperClipOutlined aria-hidden />} loading={add.isPending}>
              {t('attachments.add')}
            </Button>
          </Upload>
          <small className="muted side-hint">
            {t('attachments.limits', { count: LIMITS.attachmentsPerEvent, max })}{' '}
            {isCrew && t('attachments.crewOnly')}
          </small>
        </>
      )}
    </section>
  )
}
