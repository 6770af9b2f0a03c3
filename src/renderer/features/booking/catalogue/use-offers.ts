import type { UseQueryResult } from '@tanstack/react-query'
import type { Cart } from '@shared/api/carts'
import type { Page } from '@shared/api/fields'
import type { ShownPrice } from '@shared/api/money-fields'
import { distinct } from '@shared/iterables'
import { useApiQuery } from '@renderer/api/use-api'
import type { ListState } from '@renderer/ui/list/use-list-state'
import { freeFor, type Offer } from '../lines/use-cart'

export const PER_PAGE = 24

export interface CatalogueOffer extends Offer {
  icon: string | null
  description: string
  sellable?: boolean
  price?: ShownPrice
  parts: { article_id: number; amount: number; name: string }[]
}

export interface Period {
  from: string
  to: string
  /** The event whose own booking does not count against it. */
  event_id?: number
}

interface Offers {
  query: UseQueryResult<Page<unknown>, unknown>
  offers: CatalogueOffer[]
  /** Undefined without a period. */
  freeOf(offer: CatalogueOffer): number | undefined
}

/** One page of the catalogue, as the URL selects it. */
export function useOffers(state: ListState, period?: Period, booked: Cart['articles'] = []): Offers {
  const showsBundles = state.get('kind') === 'bundles'
  const paging = { q: state.get('q'), page: state.getNumber('page'), per_page: PER_PAGE }
  const articles = useApiQuery('GET articles', {
    query: { ...paging, article_group_id: state.getNumber('group'), tag: state.get('tag') },
    enabled: !showsBundles,
    keepPrevious: true,
  })
  const bundles = useApiQuery('GET collections', { query: paging, enabled: showsBundles, keepPrevious: true })
  const offers: CatalogueOffer[] =
    (showsBundles
      ? bundles.data?.data.map(({ id, name, icon, description, price, articles: parts }) => ({
          ...{ collection_id: id, name, icon, description, price },
          parts: parts.map(({ article_id, amount, article }) => ({ article_id, amount, name: article.name })),
        }))
      : articles.data?.data.map(({ id, name, icon, description, sellable, price }) => ({
          ...{ article_id: id, name, icon, description, sellable, price },
          parts: [{ article_id: id, amount: 1, name }],
        }))) ?? []

  const article_id = distinct(offers.flatMap(({ parts }) => parts.map((part) => part.article_id)))
  const availability = useApiQuery('GET availability', {
    query: period && { ...period, article_id: article_id.join() },
    enabled: period !== undefined && article_id.length > 0,
  })
  const free = new Map(availability.data?.data.map((row) => [row.article_id, row.available]))
  for (const standing of booked) free.set(standing.article_id, freeFor(standing))
  return {
    query: showsBundles ? bundles : articles,
    offers,
    freeOf: ({ parts }) =>
      period && availability.data
        ? Math.max(
            0,
            Math.min(...parts.map((part) => Math.floor((free.get(part.article_id) ?? 0) / part.amount))),
          )
        : undefined,
  }
}
