import type { PlaceRef } from '@shared/api/fields'
import type { SearchAnswer } from '@shared/api/stock'
import { placeKey } from '@shared/stock/places'
import { closeInfo, openInfo } from './info-dialog'
import { navigateTo } from './navigation'

export function openPlace({ type, id }: Pick<PlaceRef, 'type' | 'id'>): void {
  if (type === 'Container') return openInfo({ container_id: id })
  const paths = {
    Event: `/staff/events/${id}/shipping`,
    User: `/staff/move?user_id=${id}`,
    Warehouse: `/staff/stock?view=place&place=${placeKey(type, id)}`,
  }
  closeInfo()
  void navigateTo(paths[type])
}

/** Opens the dialog or page for what a code stands for. False if it stands for nothing. */
export function openFound({ article, article_entity, packable }: SearchAnswer): boolean {
  if (article_entity) openInfo({ entity_id: article_entity.id })
  else if (article) openInfo({ article_id: article.id })
  else if (packable) openPlace(packable)
  return Boolean(article_entity ?? article ?? packable)
}
