import type { SearchAnswer } from '@shared/api/stock'
import { optionalPlaceRef } from '@shared/stock-view/place-tree'
import { isCrew, type Reader } from '@server/base/db/context'
import { getArticle } from '@server/features/catalog/present-articles'
import { resolveCode, resolveSerial } from '@server/ledger/codes/resolve-code'
import { loadPlaces } from '@server/ledger/places/load-places'
import { getEntity } from '@server/ledger/stock/present-entities'

export async function searchCode(reader: Reader, scanned: string): Promise<SearchAnswer> {
  if (!isCrew(reader.actor)) return {}
  const owner = (await resolveCode(reader.db, scanned)) ?? (await resolveSerial(reader.db, scanned))
  if (!owner) return {}
  if ('article_id' in owner) return { article: await getArticle(reader, owner.article_id) }
  if ('entity_id' in owner) return { article_entity: await getEntity(reader.db, owner.entity_id) }
  const packable = optionalPlaceRef(await loadPlaces(reader.db, [owner.place]), owner.place)
  return packable ? { packable, packable_type: packable.type } : {}
}
