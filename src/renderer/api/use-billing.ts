import { useSession } from '@renderer/session/session'
import { useApiQuery } from './use-api'

/** Whether billing is on, and the signed-in person may see money. */
export function useSeesMoney(): boolean {
  return useSession(({ user, settings }) => Boolean(user?.sees_money) && settings['billing.enabled'] === '1')
}

export function useBillingRules(): { currency?: string; tax_percents?: number[] } {
  return (
    useApiQuery('GET billing/rules', { enabled: useSeesMoney(), staleTime: Infinity, quiet: true }).data ?? {}
  )
}
