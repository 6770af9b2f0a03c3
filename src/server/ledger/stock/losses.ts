// A loss stays with the event on which it happened until its gear is found. Only the ledger calls this.
import { sql, type Insertable } from 'kysely'
import { sortBy } from '@shared/iterables'
import type { TallyColumn } from '@shared/stock/moves'
import { eventIdOf, placeId } from '@shared/stock/places'
import { isCase } from '@shared/stock-view/place-tree'
import type { Tx } from '@server/base/db/context'
import { prepare, prepareOne } from '@server/base/db/prepare'
import { findRecord, type Row } from '@server/base/db/records'
import type { Tables } from '@server/base/db/tables'
import { flag } from '@server/base/db/tables/columns'
import { refuse, stale } from '@server/base/errors'
import type { LoadedPlace } from '@server/ledger/places/load-places'
import type { Item, Leg } from './ledger'
import { MOVE_STANDS, shareOut } from './trace-moves'

/** One move of items that has just been appended. */
export interface Booked extends Item {
  move_id: number
  leg: Leg
  from: LoadedPlace | null
  from_tally: TallyColumn | null
}

async function returnedOn(tx: Tx, event_id: number, article_id: number): Promise<number> {
  const tally = await tx.db
    .selectFrom('event_articles')
    .select('returned')
    .where((eb) => eb.and({ event_id, article_id }))
    .executeTakeFirst()
  return tally?.returned ?? 0
}

async function retally(tx: Tx, row: Omit<Row<'retallies'>, 'id'>): Promise<void> {
  const { event_id, article_id, tally, amount } = row
  if (amount > 0 && amount > (await returnedOn(tx, event_id, article_id)))
    throw refuse('stock:never_returned')
  await tx.db
    .updateTable('event_articles')
    .set((eb) => ({ returned: eb('returned', '-', amount), [tally]: eb(tally, '+', amount) }))
    .where((eb) => eb.and({ event_id, article_id }))
    .execute()
  await tx.db.insertInto('retallies').values(row).execute()
  tx.touch('events', event_id)
}

const updateLoss = prepare((db, change: Row<'loss_changes'> & { least: number }) =>
  db
    .updateTable('losses')
    .set((eb) => ({ missing: eb('missing', '+', change.missing), lost: eb('lost', '+', change.lost) }))
    .where('id', '=', change.loss_id)
    .where('missing', '>=', change.least),
)
const insertChange = prepare((db, change: Row<'loss_changes'>) =>
  db.insertInto('loss_changes').values(change),
)
const insertLoss = prepareOne((db, loss: Insertable<Tables['losses']>) =>
  db.insertInto('losses').values(loss).returning('id'),
)

async function changeLoss(tx: Tx, change: Row<'loss_changes'>): Promise<void> {
  const { numAffectedRows } = await updateLoss(tx.db, { ...change, least: -change.missing })
  if (Number(numAffectedRows) === 0) throw stale('stock:moved_meanwhile')
  await insertChange(tx.db, change)
}

async function beginLoss(tx: Tx, booked: Booked, event_id: number | null, amount: number): Promise<void> {
  if (amount === 0) return
  const { move_id, article_id, entity_id, from, leg } = booked
  const container = from && isCase(from) ? from.key : null
  const was_defective = flag(leg.fromCondition === 'defective')
  const loss = { move_id, article_id, entity_id, event_id, container, was_defective, missing: 0, lost: 0 }
  const { id } = (await insertLoss(tx.db, loss)) as { id: number }
  await changeLoss(tx, { move_id, loss_id: id, missing: amount, lost: amount })
}

/** How many of these the unchecked case was recorded to bring back. The others were put into it afterwards. */
async function broughtBack(
  tx: Tx,
  { article_id, entity_id, amount }: Booked,
  box: LoadedPlace,
): Promise<number> {
  const { unchecked_after_move_id } = await findRecord(tx.db, 'containers', placeId(box.key))
  const total = sql<number>`coalesce(sum(amount), 0)`.as('amount')
  const added = await tx.db
    .selectFrom('moves')
    .select(total)
    .where((eb) => eb.and({ to_place: box.key, article_id }))
    .where('entity_id', entity_id ? '=' : 'is', entity_id ?? null)
    .where('id', '>', unchecked_after_move_id ?? Number.MAX_SAFE_INTEGER)
    .where(sql<boolean>`coalesce(from_place, '') <> to_place`)
    .where(MOVE_STANDS)
    .executeTakeFirstOrThrow()
  const left = await tx.db
    .selectFrom('entities')
    .select(total)
    .where((eb) => eb.and({ place: box.key, article_id }))
    .where('code', 'is', null)
    .executeTakeFirstOrThrow()
  return Math.max(0, Math.min(amount, amount + (entity_id ? 0 : left.amount) - added.amount))
}

async function lose(tx: Tx, booked: Booked): Promise<void> {
  const { move_id, article_id, amount, from, from_tally, leg } = booked
  if (from_tally === 'missing')
    return beginLoss(
      tx,
      booked,
      typeof leg.chargedTo === 'number' ? leg.chargedTo : eventIdOf(from?.holder),
      amount,
    )
  // A case that has been checked since it came back did not lose them on that event.
  const event_id = from?.unchecked ? from.last_event_id : null
  const charged =
    from && event_id
      ? Math.min(await broughtBack(tx, booked, from), await returnedOn(tx, event_id, article_id))
      : 0
  if (event_id && charged > 0)
    await retally(tx, { move_id, event_id, article_id, tally: 'missing', amount: charged })
  await beginLoss(tx, booked, event_id ?? null, charged)
  await beginLoss(tx, booked, null, amount - charged)
}

async function endLosses(tx: Tx, { move_id, article_id, entity_id, amount, leg }: Booked): Promise<void> {
  const open = await tx.db
    .selectFrom('losses')
    .select(['id', 'event_id', 'was_defective', 'missing as amount'])
    .where('article_id', '=', article_id)
    .where(sql<boolean>`missing > 0`)
    .where('entity_id', entity_id ? '=' : 'is', entity_id ?? null)
    .execute()
  const isFound = leg.to !== null && leg.chargedTo !== 'unknown'
  const ranked = sortBy(open, (loss) => [
    leg.chargedTo !== undefined && loss.event_id !== (leg.chargedTo === 'unknown' ? null : leg.chargedTo),
    Boolean(loss.was_defective) !== (leg.toCondition === 'defective'),
    loss.id,
  ])
  for (const { id, event_id, amount: share } of shareOut(ranked, amount)) {
    await changeLoss(tx, { move_id, loss_id: id, missing: -share, lost: isFound ? -share : 0 })
    if (isFound && event_id)
      await retally(tx, { move_id, event_id, article_id, tally: 'missing', amount: -share })
  }
}

async function takeBack(tx: Tx, move_id: number, undoneId: number): Promise<void> {
  for (const { loss_id, missing, lost } of await tx.db
    .selectFrom('loss_changes')
    .selectAll()
    .where('move_id', '=', undoneId)
    .execute())
    await changeLoss(tx, { move_id, loss_id, missing: -missing, lost: -lost })
  for (const { id, ...row } of await tx.db
    .selectFrom('retallies')
    .selectAll()
    .where('move_id', '=', undoneId)
    .execute())
    await retally(tx, { ...row, move_id, amount: -row.amount })
}

export async function trackLosses(tx: Tx, booked: Booked): Promise<void> {
  const { move_id, article_id, amount, from, from_tally, leg } = booked
  if (leg.undoes) return takeBack(tx, move_id, leg.undoes.id)
  const sourceId = eventIdOf(from?.holder)
  if (sourceId && from_tally && typeof leg.chargedTo === 'number' && leg.chargedTo !== sourceId) {
    const shift = { move_id, article_id, tally: from_tally }
    await retally(tx, { ...shift, event_id: leg.chargedTo, amount })
    await retally(tx, { ...shift, event_id: sourceId, amount: -amount })
  }
  const [wasMissing, isMissing] = [
    leg.fromCondition === 'missing',
    leg.to !== null && (leg.toCondition ?? leg.fromCondition) === 'missing',
  ]
  if (isMissing && !wasMissing) await lose(tx, booked)
  if (wasMissing && !isMissing) await endLosses(tx, booked)
}
