import i18next from 'i18next'
import { useSession } from '@renderer/session/session'
import { navigateTo } from '@renderer/shell/navigation'
import { toast } from '@renderer/shell/toast'
import type { ApiError } from './transport/api-error'

export function announceSuccess(answer: unknown): void {
  const { message, warning } = (answer ?? {}) as { message?: unknown; warning?: unknown }
  if (typeof warning === 'string') toast.warning(warning)
  if (typeof message !== 'string' || !useSession.getState().user) return
  // A newer server may know messages that this client does not.
  toast.success(i18next.exists(`api:${message}`) ? i18next.t(`api:${message}`) : undefined)
}

export function announceFailure(error: ApiError): void {
  if (error.status === 401) return
  if (error.status === 403 || error.status === 404) void navigateTo(`/${error.status}`, { replace: true })
  else if (error.status === 409) toast.error(i18next.t('toast.conflict'), i18next.t('toast.conflictText'))
  else toast.error(i18next.t('toast.error', { message: error.message }), error.summary)
}
