import { useMutation, type UseQueryResult } from '@tanstack/react-query'
import { useState } from 'react'
import type { Cart, LineChange } from '@shared/api/events'
import { lineKey, type LineSubject } from '@shared/events/line-key'
import { api } from '@renderer/api/api'
import type { ApiError } from '@renderer/api/transport/api-error'
import { queryClient } from '@renderer/api/transport/query-client'
import { refreshQueries, useApiQuery } from '@renderer/api/use-api'
import { writeScopeOf } from '../events/event-rules'

/** An article or a bundle that can be booked. */
export interface Offer extends LineSubject {
  name: string
}

export interface Refusal {
  offer: Offer
  change: LineChange
  error: ApiError
}

export interface CartEditor {
  eventId: number
  query: UseQueryResult<Cart, ApiError>
  amountOf(subject: LineSubject): number
  /** Whether the server took it. If not, the refusal stays in `refusals` until the line is changed again. */
  change(offer: Offer, change: Omit<LineChange, keyof LineSubject>): Promise<boolean>
  refusals: Refusal[]
  dismiss(offer: Offer): void
}

/** Every change is saved at once and in order, so the cart survives a reload and needs no save button. */
export function useCart(eventId: number): CartEditor {
  const params = { id: eventId }
  const query = useApiQuery('GET events/{id}/cart', { params })
  const [refusals, setRefusals] = useState<Refusal[]>([])
  const dismiss = (offer: Offer): void =>
    setRefusals((all) => all.filter((refusal) => lineKey(refusal.offer) !== lineKey(offer)))

  const { mutateAsync } = useMutation<Cart, ApiError, Omit<Refusal, 'error'>>({
    scope: writeScopeOf(eventId),
    mutationFn: ({ change }) => api('POST events/{id}/cart/line', { params, body: change, quiet: true }),
    onSuccess: async (cart) => {
      const filter = { queryKey: ['GET events/{id}/cart', params] }
      // A refresh that set out before this change would bring the old amount back.
      await queryClient.cancelQueries(filter)
      queryClient.setQueriesData(filter, cart)
    },
    onSettled: (_cart, error, attempt) => {
      dismiss(attempt.offer)
      if (error) setRefusals((all) => [...all, { ...attempt, error }])
      if (queryClient.isMutating() === 1) refreshQueries()
    },
  })

  return {
    eventId,
    query,
    refusals,
    dismiss,
    amountOf: (subject) => query.data?.lines.find((line) => lineKey(line) === lineKey(subject))?.amount ?? 0,
    change: (offer, change) =>
      mutateAsync({
        offer,
        change: { ...change, article_id: offer.article_id, collection_id: offer.collection_id },
      }).then(
        () => true,
        () => false,
      ),
  }
}
