import type { Insertable } from 'kysely'
import type { AnnouncedMove } from '@shared/api/webhooks'
import { placeId, placeType, type Condition, type PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import type { Tables } from '@server/base/db/tables'
import { iso } from '@server/base/db/tables/columns'
import { announceMove, hasListeners } from '@server/base/webhooks/announce'

type Key = PlaceKey | null | undefined

function endOf(place: Key, holder: Key, condition: Condition): AnnouncedMove['from'] {
  if (!place || !holder) return null
  const held = { holder_type: placeType(holder), holder_id: placeId(holder) }
  return { type: placeType(place), id: placeId(place), condition, ...held }
}

export function announceMoves(tx: Tx, moves: Insertable<Tables['moves']>[], ids: number[]): void {
  if (!hasListeners(tx, 'stock.moved')) return
  for (const [index, move] of moves.entries())
    announceMove(tx, {
      id: ids[index] ?? 0,
      reason: move.reason,
      article_id: move.article_id ?? null,
      entity_id: move.entity_id ?? null,
      container_id: move.container ? placeId(move.container) : null,
      amount: move.amount,
      from: endOf(move.from_place, move.from_holder, move.from_condition),
      to: endOf(move.to_place, move.to_holder, move.to_condition),
      undoes_id: move.undoes_id ?? null,
      request_key: move.request_key ?? null,
      happened_at: iso(move.happened_at),
    })
}
