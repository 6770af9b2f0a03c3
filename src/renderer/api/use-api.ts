import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query'
import type { RouteKey } from '@shared/api/api'
import type { Topic } from '@shared/changes'
import { api, type ApiOptions } from './api'
import type { ApiError } from './transport/api-error'
import { queryClient } from './transport/query-client'
import type { Answer } from './transport/send'

interface QueryOptions<Key extends RouteKey> extends ApiOptions<Key> {
  enabled?: boolean
  /** Shows the last answer while the next page or search loads. */
  keepPrevious?: boolean
  staleTime?: number
  refetchInterval?: number
  /** Only changes of this topic load it again. For what is on screen at a desk, where every scan is a change. */
  topic?: Topic
}

/** The query's key is `[route, params, query, body]`. */
export function useApiQuery<Key extends RouteKey>(
  key: Key,
  { enabled, keepPrevious, staleTime, refetchInterval, topic, ...options }: QueryOptions<Key> = {},
): UseQueryResult<Answer<Key>, ApiError> {
  return useQuery<Answer<Key>, ApiError>({
    queryKey: [key, options.params, options.query, options.body],
    queryFn: ({ signal, queryKey }) => {
      // Nobody asked for a refresh in the background, so its failure interrupts nobody.
      const state = queryClient.getQueryState(queryKey)
      const isRefresh = Boolean(state?.dataUpdateCount || state?.errorUpdateCount)
      return api(key, { ...options, signal, quiet: isRefresh || options.quiet })
    },
    enabled,
    staleTime,
    refetchInterval,
    meta: { topic },
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  })
}

/** Loads again what is on screen. */
export function refreshQueries(): void {
  void queryClient.invalidateQueries()
}

interface MutationOptions<Key extends RouteKey> extends ApiOptions<Key> {
  onSuccess?: (answer: Answer<Key>) => void
}

/** `mutate({ params, body })`. Whether it succeeds or not, what is on screen is loaded again. */
export function useApiMutation<Key extends RouteKey>(
  key: Key,
  { onSuccess, ...defaults }: MutationOptions<Key> = {},
): UseMutationResult<Answer<Key>, ApiError, ApiOptions<Key>> {
  return useMutation<Answer<Key>, ApiError, ApiOptions<Key>>({
    mutationFn: (options) => api(key, { ...defaults, ...options }),
    onSuccess: (answer) => onSuccess?.(answer),
    onSettled: refreshQueries,
  })
}
