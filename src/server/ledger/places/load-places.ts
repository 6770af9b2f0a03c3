import type { Expression, SqlBool } from 'kysely'
import { sql } from 'kysely'
import type { PlaceState } from '@shared/api/replica'
import { distinct } from '@shared/iterables'
import type { PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { prepareByIds } from '@server/base/db/prepare'
import { refuse } from '@server/base/errors'

export type LoadedPlace = PlaceState & { path: string; holder: PlaceKey }
export type LoadedPlaces = Map<PlaceKey, LoadedPlace>

type PlaceRow = Pick<
  LoadedPlace,
  | 'key'
  | 'name'
  | 'code'
  | 'icon'
  | 'parent'
  | 'path'
  | 'holder'
  | 'walk_order'
  | 'weight'
  | 'last_shelf'
  | 'moved_at'
  | 'moved_by'
  | 'last_event_id'
> &
  Record<
    'is_shelf' | 'packable_to_events' | 'packable_to_users' | 'unchecked_since' | 'archived_at',
    number | null
  > & { set_contents: string | null }

/** The search key of a row of `selectPlaces`. */
export const PLACE_SEARCH_COLUMNS = [
  'containers.search',
  'warehouses.search',
  'events.search',
  'users.search',
]

const SELECT_PLACES = sql.raw(`
  select places.key, places.code, places.parent, places.path, places.holder, places.last_shelf, places.moved_at,
    places.moved_by, types.icon, types.is_shelf, types.packable_to_events, types.packable_to_users,
    containers.walk_order, containers.unchecked_since, containers.last_event_id, containers.set_contents, types.weight,
    coalesce(nullif(containers.name, ''), types.name, warehouses.name, events.name,
      trim(users.firstname || ' ' || users.lastname)) as name,
    coalesce(containers.archived_at, warehouses.archived_at, events.archived_at, users.archived_at) as archived_at
  from places
  left join containers on places.type = 'Container' and containers.id = places.ref_id
  left join container_types as types on types.id = containers.container_type_id
  left join warehouses on places.type = 'Warehouse' and warehouses.id = places.ref_id
  left join events on places.type = 'Event' and events.id = places.ref_id
  left join users on places.type = 'User' and users.id = places.ref_id`)

function placeOf(row: PlaceRow): LoadedPlace {
  return {
    key: row.key,
    code: row.code,
    name: row.name,
    icon: row.icon,
    parent: row.parent,
    path: row.path,
    holder: row.holder,
    last_shelf: row.last_shelf,
    moved_at: row.moved_at,
    moved_by: row.moved_by,
    walk_order: row.walk_order,
    weight: row.weight,
    is_shelf: row.is_shelf === 1,
    packable_to_events: row.packable_to_events === 1,
    packable_to_users: row.packable_to_users === 1,
    unchecked: row.unchecked_since !== null,
    last_event_id: row.last_event_id,
    set_contents: row.set_contents ? JSON.parse(row.set_contents) : [],
    archived: row.archived_at !== null,
  }
}

/** `rest` is the condition, and may end in an order and a limit. */
export async function selectPlaces(db: Db, rest: Expression<unknown>): Promise<LoadedPlace[]> {
  return (await sql<PlaceRow>`${SELECT_PLACES} where ${rest}`.execute(db)).rows.map(placeOf)
}

const selectByKeys = prepareByIds(
  (keys: PlaceKey[]) => sql<PlaceRow>`${SELECT_PLACES} where places.key in (${sql.join(keys)})`,
)

/** These places alone, without their ancestors. */
export async function placesByKey(db: Db, keys: PlaceKey[]): Promise<LoadedPlace[]> {
  return (await selectByKeys(db, keys)).map(placeOf)
}

export function keysIn(path: string): PlaceKey[] {
  return path.split('/').slice(0, -1) as PlaceKey[]
}

/** True for the place with this path and everything inside it. A range, so that both databases use the index. */
export function isUnder(path: string, column = 'places.path'): Expression<SqlBool> {
  return sql<SqlBool>`(${sql.ref(column)} >= ${path} and ${sql.ref(column)} < ${`${path.slice(0, -1)}0`})`
}

/** Adds the places and all their ancestors to `known`. Unknown keys are left out. */
export async function loadPlaces(
  db: Db,
  keys: Iterable<PlaceKey | null | undefined>,
  known: LoadedPlaces = new Map(),
): Promise<LoadedPlaces> {
  let lacking = distinct(keys).filter((key) => !known.has(key))
  while (lacking.length > 0) {
    const places = await placesByKey(db, lacking)
    for (const place of places) known.set(place.key, place)
    lacking = distinct(places.flatMap((place) => keysIn(place.path))).filter((key) => !known.has(key))
  }
  return known
}

/** Adds everything inside a place that is already in `known`. */
export async function loadDescendants(db: Db, place: LoadedPlace, known: LoadedPlaces): Promise<void> {
  for (const inner of await selectPlaces(db, isUnder(place.path))) known.set(inner.key, inner)
}

/** A current place, or a refusal at `field`. */
export function requirePlace(places: LoadedPlaces, key: PlaceKey, field: string): LoadedPlace {
  const place = places.get(key)
  if (!place || place.archived) throw refuse('stock:unknown_place', {}, field)
  return place
}
