import type { UseQueryResult } from '@tanstack/react-query'
import type { Cart, LineChange } from '@shared/api/carts'
import { lineKey, type LineSubject } from '@shared/events/line-key'
import { api } from '@renderer/api/api'
import type { ApiError } from '@renderer/api/transport/api-error'
import { useApiQuery } from '@renderer/api/use-api'
import { showAnswer, useEdits, type Edits, type Refusal } from './use-edits'

/** An article or a bundle that can be booked. */
export interface Offer extends LineSubject {
  name: string
}

export type Standing = Cart['articles'][number]

export interface CartEditor extends Edits {
  query: UseQueryResult<Cart, ApiError>
  amountOf(subject: LineSubject): number
  change(offer: Offer, change: Pick<LineChange, 'action' | 'amount' | 'section_id'>): Promise<boolean>
  refusalOf(subject: LineSubject): Refusal | undefined
}

/** An event's articles and bundles, each merged into one line. */
export function useCart(eventId: number): CartEditor {
  const params = { id: eventId }
  const query = useApiQuery('GET events/{id}/cart', { params })
  const edits = useEdits(eventId)
  const amountOf = (subject: LineSubject): number =>
    query.data?.lines.find((line) => lineKey(line) === lineKey(subject))?.amount ?? 0
  return {
    ...edits,
    query,
    amountOf,
    refusalOf: (subject) => edits.refusals.find(({ edit }) => edit.subject === lineKey(subject)),
    change({ article_id, collection_id, name }, change) {
      const subject = { article_id, collection_id }
      const added = change.amount - (change.action === 'set' ? amountOf(subject) : 0)
      return edits.save({
        subject: lineKey(subject),
        name,
        swaps: {
          bundle: collection_id && added > 0 ? { collection_id, collection_amount: added } : undefined,
        },
        async send(wayOut, call) {
          const body = { ...change, ...subject, ...wayOut }
          const cart = await api('POST events/{id}/cart/line', { ...call, params, body })
          await showAnswer('GET events/{id}/cart', eventId, () => cart)
        },
      })
    },
  }
}

/** What the event can have. It keeps what it holds, even where a later booking has overdrawn the stock. */
export function freeFor({ available, booked, short }: Standing): number {
  return Math.max(0, available, booked - short)
}
