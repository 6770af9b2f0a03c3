import { sql } from 'kysely'
import { groupBy, sum } from '@shared/collections'
import { hasDeparted, isPackable, statusAfterPacking, statusAfterTakingOff } from '@shared/events/status'
import { tallyChange, tallyForLeaving, type TallyColumn } from '@shared/stock/moves'
import { eventIdOf, placeKey, type PlaceKey } from '@shared/stock/places'
import type { Tx } from '../context'
import { inBatches } from '../db/batches'
import type { Row } from '../db/records'
import { prepare } from '../db/prepare'
import { refuse } from '../errors'
import { recordStatus } from '../events/record-status'
import { isUnder, type LoadedPlace } from '../places/load-places'
import type { Item, Leg } from './ledger'

type Handover = Leg & { from_holder: PlaceKey | null; to_holder: PlaceKey | null; happenedAt: number }

const selectEvent = prepare((db, { id }: { id: number }) =>
  db.selectFrom('events').selectAll().where('id', '=', id),
)

async function readEvent(tx: Tx, id: number): Promise<Row<'events'>> {
  return (await selectEvent(tx.db, { id })).rows[0] as Row<'events'>
}

async function count(
  tx: Tx,
  event_id: number,
  column: TallyColumn,
  items: Item[],
  sign: 1 | -1,
): Promise<void> {
  const rows = [...groupBy(items, (item) => item.article_id)].map(
    ([articleId, same]) =>
      sql`(${event_id}, ${articleId}, ${tallyChange(column, sign * sum(same, (item) => item.amount))})`,
  )
  const name = sql.raw(column)
  await inBatches(rows, async (batch) => {
    await sql`insert into event_articles (event_id, article_id, ${name}) values ${sql.join(batch)}
      on conflict (event_id, article_id) do update set ${name} = event_articles.${name} + excluded.${name}`.execute(
      tx.db,
    )
  })
  tx.touch('events', event_id)
}

async function leave(
  tx: Tx,
  eventId: number,
  { undoes, reason, happenedAt }: Handover,
): Promise<TallyColumn> {
  if (undoes?.to_tally) return undoes.to_tally
  const event = await readEvent(tx, eventId)
  const status = statusAfterTakingOff(event, happenedAt)
  await recordStatus(tx, event, status, { implied: true })
  return tallyForLeaving(hasDeparted(status), reason)
}

async function arrive(tx: Tx, eventId: number, { undoes, field }: Handover): Promise<TallyColumn> {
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
    .set({ unchecked_since: eventId && tx.now, last_event_id: eventId })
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
  if (container && from_tally && from_tally !== 'packed') await setUnchecked(tx, container, sourceId)
  else if (container && to_tally && to_tally !== 'packed') await setUnchecked(tx, container, null)
  return { from_tally, to_tally }
}
