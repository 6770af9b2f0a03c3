import i18next from 'i18next'
import { useSession } from '@renderer/session/session'
import { navigateTo } from '@renderer/shell/navigation'
import { toast } from '@renderer/shell/toast'
import { ApiError } from './transport/api-error'

export function announceSuccess(answer: unknown): void {
  const { message, warning } = (answer ?? {}) as { message?: unknown; warning?: unknown }
  if (typeof warning === 'string') toast.warning(warning)
  if (typeof message !== 'string' || !useSession.getState().user) return
  // A newer server may know messages that this client does not.
  toast.success(i18next.exists(`api:${message}`) ? i18next.t(`api:${message}`) : undefined)
}

const explained = new WeakSet<object>()

/** For a screen that shows a refusal in place, as soon as it has caught it. No toast follows. */
export function markExplained(error: unknown): void {
  if (error instanceof ApiError) explained.add(error)
}

/** A broken rule is nothing unexpected, and its sentence says it all. */
function announceRefusal(error: ApiError): void {
  setTimeout(() => explained.has(error) || toast.error(error.text))
}

export function announceFailure(error: ApiError): void {
  if (error.status === 401) return
  if (error.status === 403 || error.status === 404) void navigateTo(`/${error.status}`, { replace: true })
  else if (error.status === 409) toast.error(i18next.t('toast.conflict'), i18next.t('toast.conflictText'))
  else if (error.status === 422) announceRefusal(error)
  else
    toast.error(
      i18next.t('toast.error', { message: error.status ? error.message : error.text }),
      error.summary,
    )
}
