import { sql } from 'kysely'
import type { Loading } from '@shared/api/replica'
import { placeKey } from '@shared/stock/places'
import { isNothing, itemKey, type Cargo } from '@shared/stock/things'
import { NO_LOADING, stillHere } from '@shared/trips/loading'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { prepareOne } from '@server/base/db/prepare'
import { isUnder } from '@server/ledger/places/load-places'

const selectLoading = prepareOne((db, { id }: { id: number }) =>
  db
    .selectFrom('events')
    .leftJoin('loadings', 'event_id', 'id')
    .select(['departed_at', 'marks', 'waiting'])
    .where('id', '=', id),
)

export function loadingOf({ marks, waiting }: { marks: string | null; waiting: string | null }): Loading {
  return marks && waiting ? { marks: JSON.parse(marks), waiting: JSON.parse(waiting) } : NO_LOADING
}

export async function readLoading(db: Db, id: number): Promise<{ loading: Loading; hasDeparted: boolean }> {
  const row = await selectLoading(db, { id })
  return { loading: row ? loadingOf(row) : NO_LOADING, hasDeparted: Boolean(row?.departed_at) }
}

export async function saveLoading(tx: Tx, event_id: number, loading: Loading): Promise<void> {
  const texts = { marks: JSON.stringify(loading.marks), waiting: JSON.stringify(loading.waiting) }
  if (Object.keys(loading.marks).length === 0 && isNothing(loading.waiting))
    await tx.db.deleteFrom('loadings').where('event_id', '=', event_id).execute()
  else
    await tx.db
      .insertInto('loadings')
      .values({ event_id, ...texts })
      .onConflict((conflict) => conflict.column('event_id').doUpdateSet(texts))
      .execute()
  tx.touch('events', event_id)
}

/** Everything in the place with this path, the cases too. A case itself is among them. */
export async function readCargo(db: Db, path: string): Promise<Cargo[]> {
  const places = db.selectFrom('places').where(isUnder(path))
  const cases = await places
    .innerJoin('containers', 'containers.id', 'places.ref_id')
    .innerJoin('container_types', 'container_types.id', 'container_type_id')
    .select(['key', 'parent', 'weight'])
    .where('places.type', '=', 'Container')
    .where('containers.archived_at', 'is', null)
    .execute()
  const gear = await places
    .innerJoin('entities', 'entities.place', 'places.key')
    .innerJoin('articles', 'articles.id', 'article_id')
    .select(['key as place', 'article_id', 'amount', 'weight'])
    .select(sql<number | null>`case when entities.code is not null then entities.id end`.as('entity_id'))
    .execute()
  return [
    ...cases.flatMap(({ key, parent, weight }) =>
      parent ? [{ key, place: parent, article_id: null, amount: 1, weight }] : [],
    ),
    ...gear.map(({ entity_id, ...item }) => ({ ...item, key: itemKey({ ...item, entity_id }, item.place) })),
  ]
}

export const readEventCargo = (db: Db, id: number): Promise<Cargo[]> =>
  readCargo(db, `${placeKey('Event', id)}/`)

/** What is on the event and on no note. */
export async function readStillHere(db: Db, id: number): Promise<{ here: Cargo[]; loading: Loading }> {
  const { loading, hasDeparted } = await readLoading(db, id)
  const isEmpty = hasDeparted && isNothing(loading.waiting)
  return { loading, here: isEmpty ? [] : stillHere(await readEventCargo(db, id), loading, hasDeparted) }
}
