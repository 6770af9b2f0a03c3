import { useState } from 'react'
import type { RouteKey } from '@shared/api/api'
import type { ApiOptions } from '@renderer/api/api'
import { randomKey } from '@renderer/api/random-key'
import { useApiMutation } from '@renderer/api/use-api'

/** One key for as long as a dialog is open: submitting again after a lost answer books nothing twice. */
export function useStockBooking<Key extends RouteKey>(
  key: Key,
  options: ApiOptions<Key> = {},
): ReturnType<typeof useApiMutation<Key>>['mutateAsync'] {
  const [idempotencyKey] = useState(randomKey)
  return useApiMutation(key, { ...options, idempotencyKey }).mutateAsync
}
