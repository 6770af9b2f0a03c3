import { useState } from 'react'
import type { RouteKey } from '@shared/api/api'
import { randomKey } from '@renderer/device/random-key'
import type { ApiOptions } from './api'
import { useApiMutation } from './use-api'

/** One key for as long as a dialog is open: submitting again after a lost answer books nothing twice. */
export function useBooking<Key extends RouteKey>(
  key: Key,
  options: ApiOptions<Key> = {},
): ReturnType<typeof useApiMutation<Key>>['mutateAsync'] {
  const [idempotencyKey] = useState(randomKey)
  return useApiMutation(key, { ...options, idempotencyKey }).mutateAsync
}
