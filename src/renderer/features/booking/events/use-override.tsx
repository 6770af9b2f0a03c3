import { useTranslation } from 'react-i18next'
import { ApiError } from '@renderer/api/transport/api-error'
import { useHasRole } from '@renderer/session/session'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { ShortageList } from './shortage-list'

export interface Shortage {
  article_id: number
  name: string
  booked: number
  available: number
}

/** The shortages that a change was refused for, if it was. */
export function shortagesOf(error: unknown): Shortage[] {
  const isShortage = error instanceof ApiError && error.code === 'not_available'
  return isShortage ? (error.body as { shortages: Shortage[] }).shortages : []
}

type Override = <Result>(send: (allowShortage: boolean) => Promise<Result>) => Promise<Result>

/** Sends a change. If it is refused for a shortage, the crew is shown what lacks and may insist. */
export function useOverride(): Override {
  const { t } = useTranslation('booking')
  const { confirm } = useDialogs()
  const isCrew = useHasRole('staff')
  return async (send) => {
    try {
      return await send(false)
    } catch (error) {
      const shortages = shortagesOf(error)
      if (!isCrew || shortages.length === 0) throw error
      const insists = await confirm({
        title: t('shortage.title'),
        content: (
          <>
            <ShortageList shortages={shortages} />
            {t('shortage.overrideHint')}
          </>
        ),
        okText: t('shortage.override'),
        okButtonProps: { danger: true },
        cancelText: t('common:cancel'),
        focusable: { autoFocusButton: 'cancel' },
      })
      if (!insists) throw error
      return send(true)
    }
  }
}
