import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { StatusChange } from '@shared/api/events'
import { api } from '@renderer/api/api'
import { ApiError, errorText } from '@renderer/api/transport/api-error'
import { refreshQueries } from '@renderer/api/use-api'
import { useHasRole } from '@renderer/session/session'
import { toast } from '@renderer/shell/toast'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { writeScopeOf } from './event-rules'
import { ShortageList } from './shortage-list'
import { shortagesOf, useOverride } from './use-override'

interface StatusChanger {
  change(change: StatusChange): void
  /** For a form, which shows a refusal itself. */
  submit(change: StatusChange): Promise<unknown>
  isPending: boolean
}

/** Changes an event's status, and asks where the server wants a shortage or what is still out confirmed. */
export function useStatusChange(id: number): StatusChanger {
  const { t } = useTranslation('booking')
  const { confirm, warn } = useDialogs()
  const isCrew = useHasRole('staff')
  const override = useOverride()
  const send = (body: StatusChange): Promise<unknown> =>
    override((allow_shortage) =>
      api('POST events/{id}/status', { params: { id }, body: { ...body, allow_shortage }, quiet: [422] }),
    )

  const { mutate, mutateAsync, isPending } = useMutation({
    scope: writeScopeOf(id),
    mutationFn: send,
    onSuccess: (_, { status }) => toast.success(t('statusNow', { status: t(`desk:status.${status}`) })),
    onSettled: refreshQueries,
  })

  async function explain(error: Error, body: StatusChange): Promise<void> {
    if (!(error instanceof ApiError) || error.status !== 422) return
    const shortages = shortagesOf(error)
    // The crew has just been asked about the shortage, and said no.
    if (isCrew && shortages.length > 0) return
    if (shortages.length > 0)
      return warn({ title: t('shortage.title'), content: <ShortageList shortages={shortages} /> })
    if (error.code !== 'not_empty') return warn({ title: t('notPossible'), content: errorText(error) })
    const { remaining } = error.body as { remaining: { sold: number; missing: number; cases: number } }
    const settles = await confirm({
      title: t('close.title'),
      content: (
        <ul>
          {Object.entries(remaining).map(
            ([kind, count]) => count > 0 && <li key={kind}>{t(`close.${kind}`, { count })}</li>,
          )}
        </ul>
      ),
      okText: t('close.settle'),
      okButtonProps: { danger: true },
      cancelText: t('common:cancel'),
      focusable: { autoFocusButton: 'cancel' },
    })
    if (settles) change({ ...body, settle_remaining: true })
  }
  const change = (body: StatusChange): void => mutate(body, { onError: explain })
  return { change, submit: mutateAsync, isPending }
}
