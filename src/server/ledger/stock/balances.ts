// Where things are. Only the ledger calls what changes it.
import { sql, type Compilable } from 'kysely'
import { groupBy, sum } from '@shared/iterables'
import { type Condition, placeId, type PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { prepare } from '@server/base/db/prepare'
import { flag } from '@server/base/db/tables/columns'
import { refuse, stale } from '@server/base/errors'
import { isUnder, keysIn, type LoadedPlace } from '@server/ledger/places/load-places'
import type { Item } from './ledger'

export interface Shift {
  from: PlaceKey | null
  to: PlaceKey | null
  fromCondition: Condition
  toCondition: Condition
  hasDefect?: boolean
  /** The shelf to remember, if the move touches one. */
  shelf: PlaceKey | null
  moved: { moved_at: number | null; moved_by: string | null }
}

/** The amounts inside a place at any depth, by article and condition. */
export function contentsUnder(db: Db, place: LoadedPlace): Promise<(Item & { condition: Condition })[]> {
  return db
    .selectFrom('places')
    .innerJoin('entities', 'entities.place', 'places.key')
    .select(['article_id', 'condition', sql<number>`sum(amount)`.as('amount')])
    .where(isUnder(place.path))
    .groupBy(['article_id', 'condition'])
    .execute()
}

const updatePieces = prepare(
  (db, shift: Omit<Shift, 'moved' | 'hasDefect'> & Shift['moved'] & { ids: number[] }) =>
    db
      .updateTable('entities')
      .set({
        place: shift.to,
        amount: shift.to ? 1 : 0,
        condition: shift.toCondition,
        last_shelf: shift.shelf ?? undefined,
        moved_at: shift.moved_at,
        moved_by: shift.moved_by,
      })
      .where('id', 'in', shift.ids)
      .where('place', shift.from ? '=' : 'is', shift.from)
      .where('condition', '=', shift.fromCondition),
)

async function shiftPieces(
  tx: Tx,
  ids: number[],
  { from, to, fromCondition, toCondition, hasDefect, shelf, moved }: Shift,
): Promise<void> {
  await inBatches(ids, async (batch) => {
    const { numAffectedRows } = await updatePieces(tx.db, {
      ids: batch,
      shelf,
      moved_at: moved.moved_at,
      moved_by: moved.moved_by,
      from,
      to,
      fromCondition,
      toCondition,
    })
    if (Number(numAffectedRows) !== batch.length) throw stale('stock:moved_meanwhile')
    if (hasDefect !== undefined)
      await tx.db
        .updateTable('entities')
        .set({ has_defect: flag(hasDefect) })
        .where('id', 'in', batch)
        .execute()
    tx.touch('pieces', ...batch)
  })
}

type Lot = { article_id: number; place: PlaceKey; condition: Condition }

/** Of every condition: asked for one, SQLite plans this anew each time, since some indexes hold only sound pieces. */
const selectLots = prepare((db, { article_id, place }: Omit<Lot, 'condition'>) =>
  db
    .selectFrom('entities')
    .select(['id', 'amount', 'condition', 'last_shelf'])
    .where('article_id', '=', article_id)
    .where('place', '=', place)
    .where('code', 'is', null),
)
const updateLot = prepare((db, { id, amount }: { id: number; amount: number }) =>
  db.updateTable('entities').set({ amount }).where('id', '=', id),
)

type Addition = Lot & { amount: number; last_shelf: PlaceKey | null }

const addToLots = (db: Db, lots: Addition[]): Compilable =>
  db
    .insertInto('entities')
    .values(lots)
    .onConflict((conflict) =>
      conflict
        .columns(['article_id', 'place', 'condition'])
        .where('code', 'is', null)
        .doUpdateSet({
          amount: sql`entities.amount + excluded.amount`,
          last_shelf: sql`coalesce(excluded.last_shelf, entities.last_shelf)`,
        }),
    )
const addToLot = prepare((db, lot: Addition) => addToLots(db, [lot]))

/** Returns the shelf that these pieces remember. */
async function takeUncoded(
  tx: Tx,
  { article_id, amount }: Item,
  place: PlaceKey,
  condition: Condition,
): Promise<PlaceKey | null> {
  const { rows } = await selectLots(tx.db, { article_id, place })
  const lot = rows.find((row) => row.condition === condition)
  if (!lot || lot.amount < amount) throw refuse('stock:not_enough', { count: lot?.amount ?? 0 }, 'amount')
  if (lot.amount === amount) await tx.db.deleteFrom('entities').where('id', '=', lot.id).execute()
  else await updateLot(tx.db, { id: lot.id, amount: lot.amount - amount })
  return lot.last_shelf
}

async function shiftUncoded(
  tx: Tx,
  items: Item[],
  { from, to, fromCondition, toCondition, shelf }: Shift,
): Promise<void> {
  const lots: Addition[] = []
  for (const [article_id, same] of groupBy(items, (item) => item.article_id)) {
    const item = { article_id, amount: sum(same, ({ amount }) => amount) }
    const remembered = from && (await takeUncoded(tx, item, from, fromCondition))
    if (to) lots.push({ ...item, place: to, condition: toCondition, last_shelf: shelf ?? remembered })
  }
  if (lots.length === 1) await addToLot(tx.db, lots[0] as Addition)
  else
    await inBatches(lots, async (batch) => void (await tx.db.executeQuery(addToLots(tx.db, batch).compile())))
}

export async function shiftItems(tx: Tx, items: Item[], shift: Shift): Promise<void> {
  await shiftPieces(
    tx,
    items.flatMap((item) => item.entity_id ?? []),
    shift,
  )
  await shiftUncoded(
    tx,
    items.filter((item) => !item.entity_id),
    shift,
  )
}

export async function relocateContainer(
  tx: Tx,
  container: LoadedPlace,
  to: LoadedPlace,
  { shelf, moved }: Shift,
): Promise<void> {
  const path = `${to.path}${container.key}/`
  await tx.db
    .updateTable('places')
    .set({
      path: sql`cast(${path} as text) || substr(path, cast(${container.path.length + 1} as integer))`,
      depth: sql`depth + ${keysIn(path).length - keysIn(container.path).length}`,
      holder: to.holder,
    })
    .where(isUnder(container.path))
    .execute()
  await tx.db
    .updateTable('places')
    .set({ parent: to.key, last_shelf: shelf ?? undefined, ...moved })
    .where('key', '=', container.key)
    .execute()
  // Its spot was on the map of the warehouse that it has left.
  if (container.is_shelf && container.parent) {
    const unplaced = { map_x: null, map_y: null, walk_order: null }
    await tx.db.updateTable('containers').set(unplaced).where('id', '=', placeId(container.key)).execute()
  }
  tx.touch('places', container.key)
}
