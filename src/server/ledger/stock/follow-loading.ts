// Keeps an event's marks, and what waits there for a further trip, in step with the ledger.
import { sum } from '@shared/iterables'
import type { TallyColumn } from '@shared/stock/moves'
import { eventIdOf, type PlaceKey } from '@shared/stock/places'
import { isNothing, itemKey, mapThings, thingsOf, type Things } from '@shared/stock/things'
import {
  afterLatePacking,
  afterLeaving,
  afterRepacking,
  isAllWaiting,
  noLongerWaiting,
  type Outflow,
} from '@shared/trips/follow-move'
import { NO_LOADING } from '@shared/trips/loading'
import type { Tx } from '@server/base/db/context'
import { readCargo, readLoading, saveLoading } from '@server/ledger/events/loadings'
import type { LoadedPlace } from '@server/ledger/places/load-places'
import type { Item, Leg } from './ledger'

/** A move that is about to be made. */
export interface Passage {
  from: LoadedPlace | null
  to: LoadedPlace | null
  items: Item[]
  container: LoadedPlace | null
}

/** What moves, by its keys at `place`. */
async function thingsAt({ db }: Tx, { items, container }: Passage, place: PlaceKey): Promise<Things> {
  if (container) return thingsOf(await readCargo(db, container.path))
  return thingsOf(items.map((item) => ({ ...item, key: itemKey(item, place), place, weight: null })))
}

async function outflowOf({ db }: Tx, things: Things, items: Item[], place: PlaceKey): Promise<Outflow> {
  const left: Things = {}
  for (const item of items.filter(({ entity_id }) => !entity_id)) {
    const lots = await db
      .selectFrom('entities')
      .select('amount')
      .where((eb) => eb.and({ article_id: item.article_id, place }))
      .where('code', 'is', null)
      .execute()
    const key = itemKey(item, place)
    left[key] = sum(lots, (lot) => lot.amount) - (things[key] ?? 0)
  }
  return { things, left }
}

export async function isWaiting(tx: Tx, eventId: number, passage: Passage): Promise<boolean> {
  const { loading } = await readLoading(tx.db, eventId)
  if (loading === NO_LOADING || !passage.from) return false
  return isAllWaiting(loading, await thingsAt(tx, passage, passage.from.key))
}

async function leave(
  tx: Tx,
  eventId: number,
  passage: Passage,
  from: PlaceKey,
  isUnpacked: boolean,
): Promise<Things> {
  const { loading, hasDeparted } = await readLoading(tx.db, eventId)
  if (loading === NO_LOADING) return {}
  const things = await thingsAt(tx, passage, from)
  const outflow = await outflowOf(tx, things, passage.container ? [] : passage.items, from)
  const after = afterLeaving(loading, outflow, { hasDeparted, isUnpacked })
  await saveLoading(tx, eventId, after)
  return noLongerWaiting(loading, after)
}

async function repack(
  tx: Tx,
  eventId: number,
  { items, container }: Passage,
  from: PlaceKey,
  to: PlaceKey,
): Promise<void> {
  const { loading: before, hasDeparted } = await readLoading(tx.db, eventId)
  if (before === NO_LOADING) return
  let loading = before
  if (container)
    loading = afterRepacking(
      loading,
      { things: { [container.key]: 1 }, left: {} },
      container.key,
      hasDeparted,
    )
  for (const item of container ? [] : items) {
    const outflow = await outflowOf(tx, { [itemKey(item, from)]: item.amount }, [item], from)
    loading = afterRepacking(loading, outflow, itemKey(item, to), hasDeparted)
  }
  await saveLoading(tx, eventId, loading)
}

/** Runs once the move is counted on its events, and before the balances change. Returns what has ceased to wait. */
export async function followLoading(
  tx: Tx,
  { reason, undoes, waiting }: Leg,
  passage: Passage,
  tallies: { from_tally: TallyColumn | null; to_tally: TallyColumn | null } | null,
): Promise<Things> {
  const { from, to } = passage
  const [sourceId, targetId] = [eventIdOf(from?.holder), eventIdOf(to?.holder)]
  if (from && to && sourceId && sourceId === targetId) {
    if (from.key !== to.key) await repack(tx, sourceId, passage, from.key, to.key)
    return {}
  }
  // A label goes onto a piece that is at hand, so onto one that waits.
  const isAtHand = tallies?.from_tally === 'packed' || reason === 'label'
  const waited = from && sourceId ? await leave(tx, sourceId, passage, from.key, isAtHand) : {}
  if (!to || !targetId) return waited
  const isPacked = tallies?.to_tally === 'packed'
  const carried: Things = waiting ?? JSON.parse(undoes?.waited ?? '{}')
  if (!isPacked && isNothing(carried)) return waited
  const { loading, hasDeparted } = await readLoading(tx.db, targetId)
  if (hasDeparted) {
    const things = isPacked ? await thingsAt(tx, passage, to.key) : carried
    await saveLoading(tx, targetId, afterLatePacking(loading, things))
  }
  return waited
}

/** For a move's row: its item's share of what waited, or all for a container. */
export function waitedText(waited: Things, item: Item | null, from: PlaceKey | null): string | null {
  if (!from || isNothing(waited)) return null
  const own = mapThings(waited, (amount, key) => (!item || key === itemKey(item, from) ? amount : 0))
  return isNothing(own) ? null : JSON.stringify(own)
}
