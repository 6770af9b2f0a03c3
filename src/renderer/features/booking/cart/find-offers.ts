import type { Event } from '@shared/api/events'
import { api } from '@renderer/api/api'
import type { Offer } from './use-cart'

export interface FoundOffer extends Offer {
  code?: string | null
  available?: number
}

const SHOWN = 8

/** The article that a scanned or typed code stands for, and the piece if the code is a piece's label. */
export async function findByCode(code: string): Promise<{ offer: FoundOffer; pieceId?: number } | null> {
  const { article, article_entity } = await api('POST search', { body: { string: code }, quiet: true })
  const found = article_entity?.article ?? article
  return found
    ? { offer: { article_id: found.id, name: found.name, code: found.code }, pieceId: article_entity?.id }
    : null
}

/** What fits the text, the best first: its code, its exact name, articles, then bundles. */
export async function findOffers(q: string, event: Event): Promise<FoundOffer[]> {
  const [coded, articles, bundles] = await Promise.all([
    findByCode(q),
    api('GET articles', { query: { q, per_page: SHOWN }, quiet: true }),
    api('GET collections', { query: { q, per_page: SHOWN }, quiet: true }),
  ])
  const listed: FoundOffer[] = [
    ...articles.data.map(({ id, name, code }) => ({ article_id: id, name, code })),
    ...bundles.data.map(({ id, name }) => ({ collection_id: id, name })),
  ].filter((offer: FoundOffer) => !coded || offer.article_id !== coded.offer.article_id)
  const isExact = ({ name }: FoundOffer): number => Number(name.toLowerCase() === q.toLowerCase())
  const offers = [...(coded ? [coded.offer] : []), ...listed.sort((a, b) => isExact(b) - isExact(a))]

  const article_id = offers.flatMap((offer) => offer.article_id ?? [])
  if (article_id.length === 0) return offers
  const { data } = await api('GET availability', {
    query: {
      from: event.shipment_to_start_at,
      to: event.shipment_from_end_at,
      event_id: event.id,
      article_id: article_id.join(),
    },
    quiet: true,
  })
  return offers.map((offer) => ({
    ...offer,
    available: data.find((row) => row.article_id === offer.article_id)?.available,
  }))
}
