import { LIMITS } from '@shared/limits'
import type { ItemOf } from './route-types'
import { useApiQuery } from './use-api'

/** For admins: the mails whose last attempt failed, the newest first. */
export function useFailedMails(): ItemOf<'GET mails'>[] {
  const query = { failed: true, per_page: LIMITS.perPage }
  return useApiQuery('GET mails', { query, quiet: true, staleTime: 10_000 }).data?.data ?? []
}
