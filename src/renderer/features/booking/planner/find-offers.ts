import type { Event } from '@shared/api/events'
import { sortBy } from '@shared/iterables'
import { searchKey } from '@shared/search-key'
import { api } from '@renderer/api/api'
import type { Offer } from '../lines/use-cart'

export interface FoundOffer extends Offer {
  code?: string | null
  available?: number
}

const SHOWN = 8
const CONSIDERED = 40

/** The article that a scanned or typed code stands for, and the piece if the code is a piece's label. */
export async function findByCode(code: string): Promise<{ offer: FoundOffer; pieceId?: number } | null> {
  const { article, article_entity } = await api('POST search', { body: { string: code }, quiet: true })
  const found = article_entity?.article ?? article
  return found
    ? { offer: { article_id: found.id, name: found.name, code: found.code }, pieceId: article_entity?.id }
    : null
}

/** What fits the text, the best first: a code, then a name, then what only a tag or the like matches. */
export async function findOffers(q: string, event: Event): Promise<FoundOffer[]> {
  const [coded, articles, bundles] = await Promise.all([
    findByCode(q),
    api('GET articles', { query: { q, per_page: CONSIDERED }, quiet: true }),
    api('GET collections', { query: { q, per_page: SHOWN }, quiet: true }),
  ])
  const listed: FoundOffer[] = [
    ...articles.data.map(({ id, name, code }) => ({ article_id: id, name, code })),
    ...bundles.data.map(({ id, name }) => ({ collection_id: id, name })),
  ].filter((offer: FoundOffer) => !coded || offer.article_id !== coded.offer.article_id)
  const typed = searchKey(q)
  const ranked = sortBy(listed, (offer) => {
    const name = searchKey(offer.name)
    return [name !== typed, !name.startsWith(typed), !typed.split(' ').every((word) => name.includes(word))]
  })
  const offers = [...(coded ? [coded.offer] : []), ...ranked].slice(0, SHOWN)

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
