import { sql, type Insertable } from 'kysely'
import { distinct, mustGet } from '@shared/iterables'
import { isAway, nearestShelf, nestingProblem } from '@shared/stock-view/place-tree'
import type { MoveReason } from '@shared/stock/moves'
import { eventIdOf, type Condition, type PlaceKey } from '@shared/stock/places'
import type { Things } from '@shared/stock/things'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { prepareOne } from '@server/base/db/prepare'
import type { Row } from '@server/base/db/records'
import type { Tables } from '@server/base/db/tables'
import { refuse, stale } from '@server/base/errors'
import {
  loadDescendants,
  loadPlaces,
  requirePlace,
  type LoadedPlace,
  type LoadedPlaces,
} from '@server/ledger/places/load-places'
import { announceMoves } from './announce-moves'
import { contentsUnder, relocateContainer, shiftItems, type Shift } from './balances'
import { countOnSubhire } from './hire-counts'
import { followLoading, waitedText } from './follow-loading'
import { trackLosses } from './losses'
import { countOnEvents } from './tallies'

/** Pieces of one article: one coded piece, or an amount of uncoded ones. */
export interface Item {
  article_id: number
  entity_id?: number | null
  amount: number
}

export type Load = { items: Item[] } | { container: PlaceKey }

/** From where to where, and why. A null end is outside the firm. */
export interface Leg {
  from: PlaceKey | null
  to: PlaceKey | null
  reason: MoveReason
  /** Both default to `ok`; the second to the first. */
  fromCondition?: Condition
  toCondition?: Condition
  /** For coded pieces, if that changes. */
  hasDefect?: boolean
  /**
   * The event that answers for what leaves another one unreturned, or whose loss ends; null for a loss on no event.
   * Pieces that are found for `unknown` return to stock and clear nobody.
   */
  chargedTo?: number | null | 'unknown'
  /** The sub-hire on which the gear comes into the firm, or leaves it. */
  subhireId?: number | null
  /** Newly labelled pieces that wait for a further trip, as they did without their labels. */
  waiting?: Things
  note?: string | null
  happenedAt?: number
  undoes?: Row<'moves'>
  /** The input field at which a wrong target is reported. */
  field?: string
}

type NewMove = Insertable<Tables['moves']>
const insertMove = prepareOne((db, move: NewMove) => db.insertInto('moves').values(move).returning('id'))

async function insertMoves(db: Db, moves: NewMove[]): Promise<{ id: number }[]> {
  if (moves.length === 1) return [(await insertMove(db, moves[0] as NewMove)) as { id: number }]
  return db.insertInto('moves').values(moves).returning('id').execute()
}

/** Tells a station's own moves from those of others. */
export function moverOf({ actor }: Tx): string | null {
  return actor.station?.id ?? null
}

async function checkContainer(tx: Tx, leg: Leg, container: LoadedPlace, places: LoadedPlaces): Promise<void> {
  if (container.parent !== leg.from) throw stale('stock:moved_meanwhile')
  if (!leg.to) throw new Error('A container is archived, not moved out of the firm.')
  await loadDescendants(tx.db, container, places)
  const problem = nestingProblem(places, container.key, leg.to)
  if (problem) throw refuse(`stock:${problem}`, { code: container.code }, leg.field ?? 'to_packable_id')
}

/**
 * The one way in which stock changes. It appends a move for each item, or one for the container, and brings
 * the balances and the events' counts along. `places` may hold places that the caller has just loaded.
 */
export async function appendMoves(
  tx: Tx,
  leg: Leg,
  load: Load,
  places: LoadedPlaces = new Map(),
): Promise<number[]> {
  await loadPlaces(tx.db, [leg.from, leg.to, 'container' in load ? load.container : null], places)
  const from = leg.from && requirePlace(places, leg.from, 'from_packable_id')
  const to = leg.to && requirePlace(places, leg.to, leg.field ?? 'to_packable_id')
  const container = 'container' in load ? mustGet(places, load.container) : null
  if (container) await checkContainer(tx, leg, container, places)

  const happenedAt = Math.min(leg.happenedAt ?? tx.now, tx.now)
  const fromCondition = leg.fromCondition ?? 'ok'
  const shift: Shift = {
    from: leg.from,
    to: leg.to,
    fromCondition,
    toCondition: leg.toCondition ?? fromCondition,
    hasDefect: leg.hasDefect,
    shelf: nearestShelf(places, leg.to) ?? nearestShelf(places, leg.from),
    moved: from ? { moved_at: happenedAt, moved_by: moverOf(tx) } : { moved_at: null, moved_by: null },
  }
  const contents = container ? await contentsUnder(tx.db, container) : []
  const items = 'items' in load ? load.items : contents
  const [from_holder, to_holder] = [from?.holder ?? null, to?.holder ?? null]
  const changesHands = from_holder !== to_holder && leg.reason !== 'label'

  const isBlocked = container
    ? contents.some((content) => content.condition !== 'ok')
    : shift.toCondition !== 'ok'
  if (isBlocked && changesHands && isAway(to_holder) && !leg.undoes) throw refuse('stock:blocked')
  const passage = { from, to, items, container }
  const tallies = changesHands
    ? await countOnEvents(tx, { leg, from_holder, to_holder, happenedAt, passage }, items, container)
    : null
  const waited = await followLoading(tx, leg, passage, tallies)
  if (leg.subhireId) await countOnSubhire(tx, leg.subhireId, { ...leg, happenedAt }, items)
  if (container && to) await relocateContainer(tx, container, to, shift)
  else await shiftItems(tx, items, shift)
  if (!container || changesHands)
    for (const id of distinct(items.map((item) => item.article_id))) tx.touch('articles', id)
  // An event's tally tells how much of its gear is blocked.
  const eventId = fromCondition === shift.toCondition ? null : eventIdOf(to_holder)
  if (eventId) tx.touch('events', eventId)

  const { actor } = tx
  const moveOf = (item: Item | null): NewMove => ({
    container: container?.key ?? null,
    article_id: item?.article_id ?? null,
    entity_id: item?.entity_id ?? null,
    amount: item?.amount ?? 1,
    from_place: leg.from,
    to_place: leg.to,
    from_holder,
    to_holder,
    from_condition: shift.fromCondition,
    to_condition: shift.toCondition,
    from_tally: tallies?.from_tally ?? null,
    to_tally: tallies?.to_tally ?? null,
    reason: leg.reason,
    note: leg.note || null,
    undoes_id: leg.undoes?.id ?? null,
    waited: waitedText(waited, item, leg.from),
    subhire_id: leg.subhireId ?? null,
    user_id: actor.userId,
    via_user_id: actor.viaUserId,
    api_key_id: actor.apiKeyId,
    station_id: actor.station?.id ?? null,
    station_name: actor.station?.name ?? null,
    request_key: tx.requestKey,
    happened_at: happenedAt,
    recorded_at: tx.now,
  })
  const moves = container ? [moveOf(null)] : items.map(moveOf)
  const inserted = await inBatches(moves, (batch) => insertMoves(tx.db, batch))
  const ids = inserted.map((row) => row.id).sort((a, b) => a - b)
  announceMoves(tx, moves, ids)
  if (container && ids[0] && contents.length > 0) await recordContents(tx, ids[0], container.key)
  if (
    !container &&
    (leg.undoes || leg.chargedTo !== undefined || [fromCondition, shift.toCondition].includes('missing'))
  ) {
    for (const [index, item] of items.entries())
      await trackLosses(tx, {
        ...item,
        move_id: ids[index] ?? 0,
        leg,
        from,
        from_tally: tallies?.from_tally ?? null,
      })
  }
  // Their paths have changed, and the caller may go on with the same map.
  if (container)
    for (const place of [...places.values()])
      if (place.path.startsWith(container.path)) places.delete(place.key)
  return ids
}

async function recordContents(tx: Tx, moveId: number, container: PlaceKey): Promise<void> {
  await sql`insert into move_contents (move_id, article_id, entity_id, amount)
    select cast(${moveId} as bigint), article_id, case when entities.code is null then null else entities.id end, amount
    from places as box
    join places as inside on inside.path >= box.path and inside.path < box.path || '~'
    join entities on entities.place = inside.key
    where box.key = ${container}`.execute(tx.db)
}
