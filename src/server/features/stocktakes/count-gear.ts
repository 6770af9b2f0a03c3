import { randomUUID } from 'node:crypto'
import { sql } from 'kysely'
import type { Count, CountInput } from '@shared/api/stocktakes'
import { pieceStep } from '@shared/scans/plan'
import { isAway, isCase, isWithin } from '@shared/stock-view/place-tree'
import { placeType, type PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { senderColumns } from '@server/base/db/senders'
import { flag, type Flag } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import { selectPieces } from '@server/features/replica/load-states'
import { resolveCode } from '@server/ledger/codes/resolve-code'
import { isUnder, loadPlaces, requirePlace, type LoadedPlace } from '@server/ledger/places/load-places'
import { appendMoves } from '@server/ledger/stock/ledger'
import { requireStocktake, stocktakeAt } from './find-stocktake'

async function noteBegun(tx: Tx, stocktake_id: number, place: PlaceKey, begun_at: number): Promise<void> {
  await tx.db
    .insertInto('stocktake_places')
    .values({ stocktake_id, place, begun_at })
    .onConflict((conflict) => conflict.columns(['stocktake_id', 'place']).doNothing())
    .execute()
}

async function resume(tx: Tx, id: number): Promise<void> {
  await tx.db.updateTable('stocktakes').set({ status: 'counting' }).where('id', '=', id).execute()
  tx.touch('care')
}

/** Stocktakes that are under way inside the place become one, which then covers all of it. */
async function start(tx: Tx, place: LoadedPlace, started_at: number): Promise<{ id: number }> {
  const [first, ...others] = await tx.db
    .selectFrom('stocktakes')
    .innerJoin('places', 'places.key', 'stocktakes.place')
    .select('id')
    .where('ended_at', 'is', null)
    .where(isUnder(place.path))
    .orderBy('id')
    .execute()
  if (!first)
    return tx.db
      .insertInto('stocktakes')
      .values({
        place: place.key,
        status: 'counting',
        started_at,
        started_by_id: tx.actor.userId,
        ...senderColumns(tx.actor),
      })
      .returning('id')
      .executeTakeFirstOrThrow()
  await tx.db.updateTable('stocktakes').set({ place: place.key }).where('id', '=', first.id).execute()
  for (const { id } of others) {
    for (const table of ['stocktake_places', 'stocktake_counts'] as const)
      await tx.db.updateTable(table).set({ stocktake_id: first.id }).where('stocktake_id', '=', id).execute()
    await tx.db.deleteFrom('stocktakes').where('id', '=', id).execute()
  }
  return first
}

export async function beginPlace(tx: Tx, key: PlaceKey, begunAt = tx.now): Promise<number> {
  const place = requirePlace(await loadPlaces(tx.db, [key]), key, 'place')
  if (isAway(place.holder)) throw refuse('care:not_countable', {}, 'place')
  const at = Math.min(begunAt, tx.now)
  const { id } = (await stocktakeAt(tx.db, key)) ?? (await start(tx, place, at))
  // A warehouse is scanned to say what the stocktake covers. Its floor is begun by counting something there.
  if (placeType(key) !== 'Warehouse') await noteBegun(tx, id, key, at)
  await resume(tx, id)
  return id
}

/** What the code stands for. A missing piece is found on the spot, rather than when the stocktake is booked. */
async function identify(
  tx: Tx,
  { code, place, amount, is_loose }: CountInput,
  at: number,
): Promise<Omit<Count, 'key'> & { is_in_closed_case?: Flag }> {
  const owner = await resolveCode(tx.db, code)
  const one = { article_id: null, entity_id: null, container: null, amount: 1 }
  if (owner && 'article_id' in owner) return { ...one, ...owner, amount }
  if (
    owner &&
    'place' in owner &&
    owner.place !== place &&
    isCase((await loadPlaces(tx.db, [owner.place])).get(owner.place))
  )
    return { ...one, container: owner.place }
  const [piece] = owner && 'entity_id' in owner ? await selectPieces(tx.db, sql`id = ${owner.entity_id}`) : []
  if (!piece?.place) throw refuse('care:not_in_stock', { code }, 'code')
  if (piece.condition === 'missing' && (piece.moved_at ?? 0) <= at) {
    const step = pieceStep(piece, piece.place, place)
    const conditions = { fromCondition: step.from_condition, toCondition: step.to_condition }
    await appendMoves(
      tx,
      { from: step.from, to: place, reason: 'found', happenedAt: at, ...conditions },
      { items: [step] },
    )
  }
  const places = await loadPlaces(tx.db, [piece.place])
  const isInCase =
    piece.condition !== 'missing' &&
    piece.place !== place &&
    isCase(places.get(piece.place)) &&
    isWithin(places, piece.place, place)
  return {
    ...one,
    article_id: piece.article_id,
    entity_id: piece.id,
    is_in_closed_case: flag(isInCase && !is_loose),
  }
}

export async function countGear(tx: Tx, input: CountInput): Promise<void> {
  const { place, key = randomUUID() } = input
  const counted_at = Math.min(input.counted_at ?? tx.now, tx.now)
  const { id, started_at } = await requireStocktake(tx.db, place)
  // A station that was offline must not count into the next stocktake what belonged to the last.
  const ended = tx.db
    .selectFrom('stocktakes')
    .innerJoin('stocktake_places', 'stocktake_id', 'stocktakes.id')
    .select('id')
  if (
    counted_at < started_at &&
    (await ended
      .where('stocktake_places.place', '=', place)
      .where('ended_at', '>', counted_at)
      .executeTakeFirst())
  )
    throw refuse('care:no_stocktake', {}, 'place')
  const count = await identify(tx, input, counted_at)
  await noteBegun(tx, id, place, counted_at)
  await tx.db
    .insertInto('stocktake_counts')
    .values({
      ...count,
      is_sound: flag(input.is_sound),
      key,
      stocktake_id: id,
      place,
      counted_at,
      user_id: tx.actor.userId,
      ...senderColumns(tx.actor),
    })
    .onConflict((conflict) => conflict.column('key').doNothing())
    .execute()
  await resume(tx, id)
}

export async function withdrawCounts(tx: Tx, place: PlaceKey, key?: string): Promise<void> {
  const here = { stocktake_id: (await requireStocktake(tx.db, place)).id, place }
  await tx.db
    .deleteFrom('stocktake_counts')
    .where((eb) => eb.and(key ? { ...here, key } : here))
    .execute()
  if (!key)
    await tx.db
      .deleteFrom('stocktake_places')
      .where((eb) => eb.and(here))
      .execute()
  tx.touch('care')
}

export async function listCounts(
  db: Db,
  place: PlaceKey,
): Promise<{ stocktake_id: number | null; data: Count[] }> {
  const stocktake_id = (await stocktakeAt(db, place))?.id ?? null
  const data = await db
    .selectFrom('stocktake_counts')
    .select(['key', 'article_id', 'entity_id', 'container', 'amount'])
    .where((eb) => eb.and({ stocktake_id: stocktake_id ?? 0, place }))
    .execute()
  return { stocktake_id, data }
}
