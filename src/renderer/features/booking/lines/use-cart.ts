import { useMutation, type UseQueryResult } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Cart, LineChange } from '@shared/api/events'
import { lineKey, type LineSubject } from '@shared/events/line-key'
import { api } from '@renderer/api/api'
import type { ApiError } from '@renderer/api/transport/api-error'
import { queryClient } from '@renderer/api/transport/query-client'
import { refreshQueries, useApiQuery } from '@renderer/api/use-api'
import { randomKey } from '@renderer/device/random-key'
import { useUnsaved } from '@renderer/shell/unsaved'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { writeScopeOf } from '../events/event-rules'

/** An article or a bundle that can be booked. */
export interface Offer extends LineSubject {
  name: string
}

export interface Refusal {
  offer: Offer
  change: LineChange
  error: ApiError
  /** Shared by every way out of it, so that a double tap takes just one. */
  key: string
}

export interface CartEditor {
  eventId: number
  query: UseQueryResult<Cart, ApiError>
  amountOf(subject: LineSubject): number
  /** Whether the server took it. If not, the refusal stays in `refusals` until the line is changed again. */
  change(offer: Offer, change: Omit<LineChange, keyof LineSubject>, key?: string): Promise<boolean>
  refusals: Refusal[]
  dismiss(offer: Offer): void
}

/** Every change is saved at once and in order, so the cart survives a reload and needs no save button. */
export function useCart(eventId: number): CartEditor {
  const params = { id: eventId }
  const query = useApiQuery('GET events/{id}/cart', { params })
  const [refusals, showRefusals] = useState<Refusal[]>([])
  // An action that waits for the last change must see its refusal before the screen does.
  const latest = useRef<{ refusals: Refusal[]; saving?: Promise<unknown> }>({ refusals })
  function setRefusals(update: (all: Refusal[]) => Refusal[]): void {
    latest.current.refusals = update(latest.current.refusals)
    showRefusals(latest.current.refusals)
  }
  const dismiss = (offer: Offer): void =>
    setRefusals((all) => all.filter((refusal) => lineKey(refusal.offer) !== lineKey(offer)))

  const { mutateAsync } = useMutation<Cart, ApiError, Omit<Refusal, 'error'>>({
    scope: writeScopeOf(eventId),
    mutationFn: ({ change, key }) =>
      api('POST events/{id}/cart/line', { params, body: change, idempotencyKey: key, quiet: true }),
    onSuccess: async (cart) => {
      const filter = { queryKey: ['GET events/{id}/cart', params] }
      // A refresh that set out before this change would bring the old amount back.
      await queryClient.cancelQueries(filter)
      queryClient.setQueriesData(filter, cart)
    },
    onSettled: (_cart, error, attempt) => {
      dismiss(attempt.offer)
      if (error && error.code !== 'idempotency_key_reused')
        setRefusals((all) => [...all, { ...attempt, error, key: randomKey() }])
      if (queryClient.isMutating() === 1) refreshQueries()
    },
  })

  const { t } = useTranslation('booking')
  const { confirm } = useDialogs()
  useUnsaved(async () => {
    await latest.current.saving
    const names = latest.current.refusals.map(({ offer }) => offer.name).join(', ')
    if (!names) return true
    return confirm({
      title: t('cart.refused', { name: names }),
      content: t('cart.withoutRefused'),
      okText: t('cart.goOn'),
      cancelText: t('common:form.stay'),
      focusable: { autoFocusButton: 'cancel' },
    })
  })

  return {
    eventId,
    query,
    refusals,
    dismiss,
    amountOf: (subject) => query.data?.lines.find((line) => lineKey(line) === lineKey(subject))?.amount ?? 0,
    change: (offer, change, key = randomKey()) =>
      (latest.current.saving = mutateAsync({
        offer,
        key,
        change: { ...change, article_id: offer.article_id, collection_id: offer.collection_id },
      }).then(
        () => true,
        () => false,
      )),
  }
}

/** What the event can have. It keeps what it holds, even where a later booking has overdrawn the stock. */
export function freeFor({ available, booked, short }: Cart['articles'][number]): number {
  return Math.max(0, available, booked - short)
}
