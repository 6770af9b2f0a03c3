import type { ArticleRef } from '@shared/api/catalog'
import type { PlaceRef } from '@shared/api/fields'
import type { Entity } from '@shared/api/stock'
import { placeText } from '@renderer/text/place-text'

interface Gear {
  article: Pick<ArticleRef, 'name'> | null
  entity_code?: string | null
  container?: PlaceRef | null
  amount: number
}

/** A piece with its code, uncoded pieces with their amount, or else a case. */
export function gearText({ article, entity_code, container, amount }: Gear): string {
  if (!article) return container ? placeText(container) : ''
  return entity_code ? `${article.name} · ${entity_code}` : `${amount} × ${article.name}`
}

export function entityText({ article, code, amount }: Pick<Entity, 'article' | 'code' | 'amount'>): string {
  return gearText({ article, entity_code: code?.code, amount })
}
