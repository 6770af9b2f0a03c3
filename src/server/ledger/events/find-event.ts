import { sql, type Expression, type SqlBool } from 'kysely'
import { hasEnded, isEditableByCustomer } from '@shared/events/status'
import { isCrew, type Actor, type Reader } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { notFound, refuse, stale } from '@server/base/errors'

/** A customer's user sees that customer's events; one without a customer, those they made themselves. */
export function isEventVisible(actor: Actor): Expression<SqlBool> {
  if (isCrew(actor)) return sql<SqlBool>`1 = 1`
  if (actor.customerId) return sql<SqlBool>`events.customer_id = ${actor.customerId}`
  return sql<SqlBool>`(events.customer_id is null and to_warehouse_id is null and events.created_by_id = ${actor.userId ?? 0})`
}

export function asSeenBy(actor: Actor, event: Row<'events'>): Row<'events'> {
  return isCrew(actor) ? event : { ...event, archived_at: event.archived_at ?? event.customer_archived_at }
}

export async function findEvent({ db, actor }: Reader, id: number, version?: number): Promise<Row<'events'>> {
  const event = await db
    .selectFrom('events')
    .selectAll()
    .where('id', '=', id)
    .where(isEventVisible(actor))
    .executeTakeFirst()
  if (!event) throw notFound()
  if (version !== undefined && version !== event.version) throw stale()
  return asSeenBy(actor, event)
}

export function requireEditable({ actor }: Reader, event: Row<'events'>): void {
  if (event.archived_at || hasEnded(event.status)) throw refuse('events:has_ended')
  if (!isCrew(actor) && !isEditableByCustomer(event.status)) throw refuse('events:is_confirmed')
}
