import type { Answer } from './transport/send'
import { useApiQuery } from './use-api'

/** For what a screen can do without, such as a customer's support text: undefined until it is there. */
export function useCustomer(id: number | null | undefined): Answer<'GET customers/{id}'> | undefined {
  return useApiQuery('GET customers/{id}', { params: { id: id ?? 0 }, enabled: Boolean(id), quiet: true })
    .data
}
