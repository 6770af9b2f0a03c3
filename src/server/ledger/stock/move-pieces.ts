import type { TakenPieces } from '@shared/api/stock'
import { conditionInHand } from '@shared/care/conditions'
import type { MoveReason } from '@shared/stock/moves'
import { optionalPlaceKey, type PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { requireRecords } from '@server/base/db/records'
import { refuse, stale } from '@server/base/errors'
import { appendMoves } from './ledger'

/** Moves the pieces that a request names; a null `to` takes them out of the firm. */
export async function movePieces(
  tx: Tx,
  taken: TakenPieces & { lost_on_event_id?: number },
  to: PlaceKey | null,
  reason: MoveReason,
): Promise<number[]> {
  const { entity_id, amount, note } = taken
  const entity = entity_id
    ? await tx.db.selectFrom('entities').selectAll().where('id', '=', entity_id).executeTakeFirst()
    : undefined
  const from = optionalPlaceKey(taken.from_packable_type, taken.from_packable_id) ?? entity?.place
  if (entity_id && (!entity?.place || entity.place !== from)) throw stale('stock:moved_meanwhile')
  if (!from) throw refuse('fields:required', {}, 'from_packable_id')
  if (from === to) throw refuse('stock:same_place', {}, 'to_packable_id')

  const article_id = entity?.article_id ?? taken.article_id
  if (!article_id) throw refuse('fields:required', {}, 'article_id')
  if (article_id !== (taken.article_id ?? article_id)) throw refuse('stock:other_article', {}, 'entity_id')
  if (entity?.code && amount > 1) throw refuse('stock:not_enough', { count: 1 }, 'amount')
  if (!entity) await requireRecords(tx.db, 'articles', [article_id], 'article_id', { archivedToo: true })

  const fromCondition = entity?.condition ?? 'ok'
  // Whoever puts a missing piece somewhere has found it.
  const toCondition = to && entity && fromCondition === 'missing' ? conditionInHand(entity) : fromCondition
  const item = { article_id, entity_id: entity?.code ? entity.id : null, amount }
  const chargedTo =
    fromCondition === 'missing' && taken.lost_on_event_id !== undefined
      ? taken.lost_on_event_id || null
      : undefined
  return appendMoves(tx, { from, to, reason, note, fromCondition, toCondition, chargedTo }, { items: [item] })
}
