import { useMutation } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event, StatusChange } from '@shared/api/events'
import { api } from '@renderer/api/api'
import { ApiError, errorText } from '@renderer/api/transport/api-error'
import { queryClient } from '@renderer/api/transport/query-client'
import { refreshQueries } from '@renderer/api/use-api'
import { openEvent } from '@renderer/desk/core/switch-job'
import { closeEvent } from '@renderer/desk/steps/close-event'
import { atDesk } from '@renderer/desk/use-desk'
import { useHasRole } from '@renderer/session/session'
import { toast } from '@renderer/shell/toast'
import { saveFirst } from '@renderer/shell/unsaved'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { writeScopeOf } from './event-rules'
import { ShortageList } from './shortage-list'
import { statusText } from './status-tag'
import { shortagesOf, useOverride } from './use-override'

interface StatusChanger {
  change(change: StatusChange): void
  /** For a form, which shows a refusal itself. */
  submit(change: StatusChange): Promise<unknown>
  isPending: boolean
}

/** Changes the status of an event as it is on screen, and asks where the server wants a shortage or what is still out confirmed. */
export function useStatusChange({ id, version }: Event): StatusChanger {
  const { t } = useTranslation('booking')
  const { confirm, warn } = useDialogs()
  const isCrew = useHasRole('staff')
  const override = useOverride()
  const send = (body: StatusChange): Promise<Event> =>
    override((allow_shortage) =>
      api('POST events/{id}/status', {
        params: { id },
        body: { ...body, allow_shortage },
        quiet: [409, 422],
      }),
    )

  const [isWaiting, setIsWaiting] = useState(false)
  const isBusy = useRef(false)
  const { mutateAsync, isPending } = useMutation({
    scope: writeScopeOf(id),
    mutationFn: send,
    onSuccess(event) {
      queryClient.setQueriesData({ queryKey: ['GET events/{id}', { id }] }, event)
      toast.success(t('statusNow', { status: statusText(event, t) }))
    },
    onSettled: refreshQueries,
  })

  async function explain(error: Error, body: StatusChange): Promise<void> {
    if (!(error instanceof ApiError)) return
    if (error.status === 409) return warn({ title: t('outdated.title'), content: t('outdated.text') })
    if (error.status !== 422) return
    const shortages = shortagesOf(error)
    // The crew has just been asked about the shortage, and said no.
    if (isCrew && shortages.length > 0) return
    if (shortages.length > 0)
      return warn({ title: t('shortage.title'), content: <ShortageList shortages={shortages} /> })
    if (error.code !== 'not_empty') return warn({ title: t('notPossible'), content: errorText(error) })
    const { remaining, shares_truck } = error.body as {
      remaining: Record<string, number>
      shares_truck?: boolean
    }
    // Whose loss it is, only the desk asks.
    if (shares_truck) {
      return atDesk(async (desk) => {
        await openEvent(desk, id, 'return')
        await closeEvent(desk, id)
      })
    }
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
    if (settles) await attempt({ ...body, settle_remaining: true })
  }
  const attempt = (body: StatusChange): Promise<unknown> =>
    mutateAsync(body).catch((error) => explain(error, body))

  async function change(body: StatusChange): Promise<void> {
    if (isBusy.current) return
    isBusy.current = true
    setIsWaiting(true)
    try {
      if (await saveFirst()) await attempt({ ...body, version: Math.max(version, shownVersion(id)) })
    } finally {
      isBusy.current = false
      setIsWaiting(false)
    }
  }
  return { change: (body) => void change(body), submit: mutateAsync, isPending: isPending || isWaiting }
}

/** The event's own pages show what has just been saved on them. */
function shownVersion(id: number): number {
  const shown = ['GET events/{id}', 'GET events/{id}/cart'].flatMap((route) =>
    queryClient.getQueriesData<{ version: number }>({ queryKey: [route, { id }], type: 'active' }),
  )
  return Math.max(0, ...shown.map(([, data]) => data?.version ?? 0))
}
