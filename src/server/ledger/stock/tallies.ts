import { sql } from 'kysely'
import { hasDeparted, isPackable, statusAfterPacking, statusAfterTakingOff } from '@shared/events/status'
import { groupBy, sum } from '@shared/iterables'
import { tallyChange, tallyForLeaving, type TallyColumn } from '@shared/stock/moves'
import { eventIdOf, placeKey, type PlaceKey } from '@shared/stock/places'
import { mayUnpackWaiting } from '@shared/trips/follow-move'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { prepare, prepareOne } from '@server/base/db/prepare'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { recordStatus } from '@server/ledger/events/record-status'
import { isUnder, type LoadedPlace } from '@server/ledger/places/load-places'
import { isWaiting, type Passage } from './follow-loading'
import type { Item, Leg } from './ledger'

interface Handover {
  leg: Leg
  from_holder: PlaceKey | null
  to_holder: PlaceKey | null
  happenedAt: number
  passage: Passage
}

type EventStanding = Pick<
  Row<'events'>,
  'id' | 'name' | 'status' | 'start_at' | 'end_at' | 'warehouse_id' | 'to_warehouse_id'
>

const selectEvent = prepareOne((db, { id }: { id: number }) =>
  db
    .selectFrom('events')
    .select(['id', 'name', 'status', 'start_at', 'end_at', 'warehouse_id', 'to_warehouse_id'])
    .where('id', '=', id),
)

async function readEvent(tx: Tx, id: number): Promise<EventStanding> {
  return (await selectEvent(tx.db, { id })) as EventStanding
}

type Changes = { eventId: number; articleIds: number[]; changes: number[] }

const addTo = (column: TallyColumn): ((db: Db, lines: Changes) => Promise<unknown>) =>
  prepare((_, lines: Changes) => {
    const name = sql.raw(column)
    const rows = lines.articleIds.map((id, index) => sql`(${lines.eventId}, ${id}, ${lines.changes[index]})`)
    return sql`insert into event_articles (event_id, article_id, ${name}) values ${sql.join(rows)}
      on conflict (event_id, article_id) do update set ${name} = event_articles.${name} + excluded.${name}`
  })
const ADD_TO = {
  packed: addTo('packed'),
  returned: addTo('returned'),
  sold: addTo('sold'),
  written_off: addTo('written_off'),
  missing: addTo('missing'),
}

async function count(
  tx: Tx,
  eventId: number,
  column: TallyColumn,
  items: Item[],
  sign: 1 | -1,
): Promise<void> {
  await inBatches([...groupBy(items, (item) => item.article_id)], async (batch) => {
    await ADD_TO[column](tx.db, {
      eventId,
      articleIds: batch.map(([articleId]) => articleId),
      changes: batch.map(([, same]) => tallyChange(column, sign * sum(same, (item) => item.amount))),
    })
  })
  tx.touch('events', eventId)
}

async function leave(
  tx: Tx,
  eventId: number,
  { leg: { undoes, reason }, to_holder, happenedAt, passage }: Handover,
): Promise<TallyColumn> {
  if (undoes?.to_tally) return undoes.to_tally
  const event = await readEvent(tx, eventId)
  if (mayUnpackWaiting(event, reason, happenedAt) && (await isWaiting(tx, eventId, passage))) return 'packed'
  const status = statusAfterTakingOff(event, happenedAt, to_holder)
  await recordStatus(tx, event, status, { implied: true })
  return tallyForLeaving(hasDeparted(status), reason)
}

async function arrive(tx: Tx, eventId: number, { leg: { undoes, field } }: Handover): Promise<TallyColumn> {
  const event = await readEvent(tx, eventId)
  const isUnpackUndone = undoes && event.status === 'cancelled'
  if (!isPackable(event.status) && !isUnpackUndone)
    throw refuse('stock:not_packable', { name: event.name }, field)
  await recordStatus(tx, event, statusAfterPacking(event.status), { implied: true })
  return undoes?.from_tally ?? 'packed'
}

/** A case that comes back is unchecked, with the cases inside it, until someone has looked. */
async function setUnchecked(tx: Tx, container: LoadedPlace, eventId: number | null): Promise<void> {
  const marked = await tx.db
    .updateTable('containers')
    .set({
      unchecked_since: eventId && tx.now,
      unchecked_after_move_id: sql`(select max(id) from moves)`,
      last_event_id: eventId,
    })
    .where('id', 'in', tx.db.selectFrom('places').select('ref_id').where(isUnder(container.path)))
    .returning('id')
    .execute()
  tx.touch('places', ...marked.map(({ id }) => placeKey('Container', id)))
}

/** Counts gear that passes from one holder to another on the events among them, and says in which columns. */
export async function countOnEvents(
  tx: Tx,
  handover: Handover,
  items: Item[],
  container: LoadedPlace | null,
): Promise<{ from_tally: TallyColumn | null; to_tally: TallyColumn | null }> {
  const [sourceId, targetId] = [eventIdOf(handover.from_holder), eventIdOf(handover.to_holder)]
  const from_tally = sourceId ? await leave(tx, sourceId, handover) : null
  const to_tally = targetId ? await arrive(tx, targetId, handover) : null
  if (sourceId && from_tally) await count(tx, sourceId, from_tally, items, -1)
  if (targetId && to_tally) await count(tx, targetId, to_tally, items, 1)
  // Nobody opens a case between two warehouses, so it stays as checked as it was.
  const wasOnJob = async (eventId: number | null, tally: TallyColumn | null): Promise<boolean> =>
    eventId !== null &&
    tally !== 'packed' &&
    (tally === 'missing' || !(await readEvent(tx, eventId)).to_warehouse_id)
  if (container && (await wasOnJob(sourceId, from_tally))) await setUnchecked(tx, container, sourceId)
  else if (container && (await wasOnJob(targetId, to_tally))) await setUnchecked(tx, container, null)
  return { from_tally, to_tally }
}
