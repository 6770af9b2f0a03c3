import { useHasRole, useSession } from '@renderer/session/session'
import type { Answer } from './transport/send'
import { useApiQuery } from './use-api'

const NOTHING: Answer<'GET supply/uses'> = { warehouses: [], has_suppliers: false, has_minimums: false }

/** What a firm does not use stays out of sight. `hasSites` is whether it has several warehouses. */
export function useSupplyUses(): Answer<'GET supply/uses'> & { hasSites: boolean } {
  const isCrew = useHasRole('staff')
  const canAsk = useSession(({ isOnline, user }) => isOnline && !user?.is_desk_only)
  const uses =
    useApiQuery('GET supply/uses', { enabled: isCrew && canAsk, quiet: true, staleTime: Infinity }).data ??
    NOTHING
  return { ...uses, hasSites: uses.warehouses.length > 1 }
}
