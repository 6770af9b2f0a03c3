import type { SearchAnswer } from '@shared/api/stock'
import { optionalPlaceRef } from '@shared/stock/place-tree'
import { getArticle } from '../catalog/present-articles'
import { isCrew, type Reader } from '../context'
import { loadPlaces } from '../places/load-places'
import { getEntity } from '../stock/present-entities'
import { resolveCode } from './resolve-code'

export async function searchCode(reader: Reader, scanned: string): Promise<SearchAnswer> {
  const owner = isCrew(reader.actor) ? await resolveCode(reader.db, scanned) : null
  if (!owner) return {}
  if ('article_id' in owner) return { article: await getArticle(reader, owner.article_id) }
  if ('entity_id' in owner) return { article_entity: await getEntity(reader.db, owner.entity_id) }
  const packable = optionalPlaceRef(await loadPlaces(reader.db, [owner.place]), owner.place)
  return packable ? { packable, packable_type: packable.type } : {}
}
