import { FileAddOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Dropdown } from 'antd'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { DocumentKind } from '@shared/documents'
import { api, download } from '@renderer/api/api'
import { ApiError, errorText } from '@renderer/api/transport/api-error'
import { refreshQueries, useApiQuery } from '@renderer/api/use-api'
import { randomKey } from '@renderer/device/random-key'
import { useHasRole } from '@renderer/session/session'
import { toast } from '@renderer/shell/toast'
import { saveFirst } from '@renderer/shell/unsaved'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'

const ACTIONS = ['preview', 'do', 'send'] as const

function IssueButton({ id, kind }: { id: number; kind: DocumentKind }): ReactNode {
  const { t } = useTranslation('documents')
  const { confirm, warn } = useDialogs()
  const navigate = useNavigate()
  // Trying again after a lost answer must not take a second number.
  const idempotencyKey = useRef(randomKey())
  const title = t(`kind.${kind}`)
  const params = { id }

  /** What may still change the amount. */
  async function openPoints(): Promise<string[]> {
    if (kind !== 'invoice' && kind !== 'claim') return []
    const { items, unchecked_cases, still_out } = await api('GET events/{id}/settlement', { params })
    const undecided = items.filter(({ decision }) => decision === null).length
    return [
      unchecked_cases.length > 0 && t('money:settlement.unchecked', { cases: unchecked_cases.join(', ') }),
      still_out > 0 && t('money:settlement.stillOut', { count: still_out }),
      kind === 'invoice' && undecided > 0 && t('money:settlement.undecided', { count: undecided }),
    ].filter((point) => point !== false)
  }

  async function issue(sends: boolean): Promise<void> {
    const points = await openPoints()
    const content = (
      <div className="stack">
        {t('issue.hint')}
        {points.map((point) => (
          <Alert key={point} showIcon type="warning" title={point} />
        ))}
      </div>
    )
    if (
      !(await confirm({
        title: t('issue.question', { title }),
        content,
        okText: t(sends ? 'issue.send' : 'issue.do'),
      }))
    )
      return
    try {
      const issued = await api('POST events/{id}/documents', {
        params,
        body: { kind },
        idempotencyKey: idempotencyKey.current,
        quiet: [422],
      })
      idempotencyKey.current = randomKey()
      if (sends) {
        await api('POST documents/{id}/mail', { params: { id: issued.id }, body: {}, quiet: true }).then(
          ({ to }) => toast.success(t('mail.sent', { to: to.join(', ') })),
          (error: unknown) =>
            toast.warning(t('issue.notSent', { number: issued.number, reason: errorText(error) })),
        )
      }
      void navigate(`/events/documents/${id}`)
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 422) throw error
      const reasons = Object.values(error.fields).flat()
      warn({
        title: t('issue.refused', { title }),
        content: <div className="plain-text">{reasons.join('\n') || error.text}</div>,
      })
    } finally {
      refreshQueries()
    }
  }
  const { mutate, isPending } = useMutation({
    async mutationFn(action: string) {
      if (!(await saveFirst())) return
      await (action === 'preview'
        ? download('GET events/{id}/documents/preview', { params, query: { kind } })
        : issue(action === 'send'))
    },
  })
  const items = ACTIONS.map((key) => ({ key, label: t(`issue.${key}`) }))
  return (
    <Dropdown autoFocus trigger={['click']} menu={{ items, onClick: ({ key }) => mutate(key) }}>
      <Button icon={<FileAddOutlined aria-hidden />} loading={isPending}>
        {title}
      </Button>
    </Dropdown>
  )
}

/** A button for each kind of document that the event can have now. */
export function IssueButtons({
  id,
  only,
}: {
  id: number
  only?: (kind: DocumentKind) => boolean
}): ReactNode {
  const offered = useApiQuery('GET events/{id}/documents/kinds', {
    params: { id },
    enabled: useHasRole('staff'),
  })
  return offered.data?.kinds
    .filter((kind) => only?.(kind) ?? true)
    .map((kind) => <IssueButton key={kind} id={id} kind={kind} />)
}
