import { type Expression, sql, type SqlBool } from 'kysely'
import type { Event, EventQuery } from '@shared/api/events'
import type { Page } from '@shared/api/fields'
import { completeDates, EVENT_DATES, mapDates } from '@shared/events/dates'
import { nextStatuses, type EventStatus } from '@shared/events/status'
import { mustGet } from '@shared/iterables'
import { placeKey } from '@shared/stock/places'
import { isCrew, type Reader } from '@server/base/db/context'
import { countUnarchived } from '@server/base/db/count-rows'
import type { Db } from '@server/base/db/driver'
import { isArchived, listPage, matchesWords } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { asSeenBy, findEvent, isEventVisible } from '@server/ledger/events/find-event'
import { loadPlaces } from '@server/ledger/places/load-places'

type Totals = Event['totals']
const NO_TOTALS: Totals = { lines: 0, booked: 0, packed: 0, out: 0, returned: 0 }
const OUT = sql.raw('packed - returned - sold - written_off - missing')

async function loadTotals(db: Db, ids: number[]): Promise<Map<number, Totals>> {
  const { rows } = await sql<Totals & { event_id: number }>`
    select event_id, sum(case when booked > 0 then 1 else 0 end) as lines, sum(booked) as booked, sum(packed) as packed,
      sum(${OUT}) as out, sum(returned) as returned
    from event_articles where event_id in (${sql.join(ids)}) group by event_id`.execute(db)
  return new Map(rows.map(({ event_id, ...totals }) => [event_id, totals]))
}

/** A transfer is also late if it has never left. */
const YET_TO_LEAVE: EventStatus[] = ['requested', 'confirmed', 'packing']
const isYetToLeave = (status: EventStatus): boolean => YET_TO_LEAVE.includes(status)

export async function presentEvents({ db, actor, now }: Reader, rows: Row<'events'>[]): Promise<Event[]> {
  if (rows.length === 0) return []
  const places = await loadPlaces(
    db,
    rows.map((row) => placeKey('Event', row.id)),
  )
  const customer = await loadNames(
    db,
    'customers',
    rows.map((row) => row.customer_id),
  )
  const warehouse = await loadNames(
    db,
    'warehouses',
    isCrew(actor) ? rows.flatMap((row) => [row.warehouse_id, row.to_warehouse_id]) : [],
  )
  const user = await loadNames(db, 'users', isCrew(actor) ? rows.map((row) => row.responsible_id) : [])
  const allTotals = await loadTotals(
    db,
    rows.map((row) => row.id),
  )
  return rows.map((stored) => {
    const row = asSeenBy(actor, stored)
    const totals = allTotals.get(row.id) ?? NO_TOTALS
    return {
      id: row.id,
      number: row.id,
      name: row.name,
      code: isCrew(actor) ? mustGet(places, placeKey('Event', row.id)).code : null,
      customer_id: row.customer_id,
      customer: customer(row.customer_id),
      kind: row.to_warehouse_id ? 'transfer' : 'job',
      warehouse_id: isCrew(actor) ? row.warehouse_id : null,
      warehouse: warehouse(row.warehouse_id),
      to_warehouse_id: row.to_warehouse_id,
      to_warehouse: warehouse(row.to_warehouse_id),
      event_type: row.event_type,
      address: row.address,
      notes: row.notes,
      contact_name: row.contact_name,
      contact_phone: row.contact_phone,
      internal_notes: isCrew(actor) ? row.internal_notes : '',
      responsible_id: isCrew(actor) ? row.responsible_id : null,
      responsible: user(row.responsible_id),
      status: row.status,
      status_reason: row.status_reason,
      is_declined: row.is_declined === 1,
      next_statuses: row.archived_at ? [] : nextStatuses(row.status, isCrew(actor)),
      ...mapDates(completeDates(row), (at) => iso(at)),
      entered_dates: EVENT_DATES.filter((name) => row[name] !== null),
      departed_at: iso(row.departed_at),
      totals,
      is_overdue:
        (totals.out > 0 || (row.to_warehouse_id !== null && isYetToLeave(row.status))) &&
        now >= row.window_end,
      archived: row.archived_at !== null,
      version: row.version,
    }
  })
}

export async function getEvent(reader: Reader, id: number): Promise<Event> {
  return (await presentEvents(reader, [await findEvent(reader, id)]))[0] as Event
}

function isArchivedForCustomer(archived: boolean | undefined): Expression<SqlBool> {
  return sql<SqlBool>`coalesce(events.archived_at, customer_archived_at) ${sql.raw(archived ? 'is not null' : 'is null')}`
}

async function countJobs(db: Db): Promise<number> {
  const { rows } = await sql<{ total: number }>`
    select count(*) as total from events where to_warehouse_id is not null and coalesce(archived_at, -1) < 0`.execute(
    db,
  )
  return (await countUnarchived(db, 'events')) - (rows[0]?.total ?? 0)
}

/** By its name, its customer's, or its number. */
function isNamedBy(q: string): Expression<SqlBool> {
  const number = Number(/^(?:#|nr\.?|no\.?)?\s*(\d{1,15})$/i.exec(q)?.[1] ?? 0)
  return sql<SqlBool>`(${matchesWords(['events.search', 'customers.search'], q)} or events.id = ${number})`
}

export function listEvents(reader: Reader, query: EventQuery): Promise<Page<Event>> {
  let rows = reader.db
    .selectFrom('events')
    .leftJoin('customers', 'customers.id', 'events.customer_id')
    .selectAll('events')
    .where(
      isCrew(reader.actor) ? isArchived('events', query.archived) : isArchivedForCustomer(query.archived),
    )
    .where(isEventVisible(reader.actor))
  const { status, with_declined, kind = ['job'], warehouse_id } = query
  if (!kind.includes('job')) rows = rows.where('to_warehouse_id', 'is not', null)
  if (!kind.includes('transfer')) rows = rows.where('to_warehouse_id', 'is', null)
  if (warehouse_id && isCrew(reader.actor))
    rows = rows.where((eb) => eb.or({ 'events.warehouse_id': warehouse_id, to_warehouse_id: warehouse_id }))
  const isDeclined = sql<boolean>`(is_declined = 1 and window_end > ${reader.now})`
  if (status)
    rows = rows.where((eb) => eb.or([eb('status', 'in', status), ...(with_declined ? [isDeclined] : [])]))
  if (query.customer_id) rows = rows.where('customer_id', '=', query.customer_id)
  if (query.responsible_id && isCrew(reader.actor))
    rows = rows.where('responsible_id', '=', query.responsible_id)
  if (query.q) rows = rows.where(isNamedBy(query.q))
  if (query.from) rows = rows.where('window_end', '>', query.from)
  if (query.leaves_from) rows = rows.where('window_start', '>=', query.leaves_from)
  if (query.to) rows = rows.where('window_start', '<', query.to)
  const hasGear = sql<boolean>`exists (select 1 from event_articles where event_id = events.id and ${OUT} > 0)`
  const isOverdue = sql<boolean>`(status <> 'closed' and window_end <= ${reader.now}
    and (${hasGear} or (to_warehouse_id is not null and status in (${sql.join(YET_TO_LEAVE)}))))`
  if (query.has_gear !== undefined) rows = rows.where((eb) => (query.has_gear ? hasGear : eb.not(hasGear)))
  if (query.overdue !== undefined) rows = rows.where((eb) => (query.overdue ? isOverdue : eb.not(isOverdue)))
  const sorts = {
    id: 'events.id',
    number: 'events.id',
    name: 'events.search',
    customer: sql`coalesce(customers.search, '')`,
    status: 'status',
    start_at: 'start_at',
    end_at: 'end_at',
    shipment_to_start_at: 'window_start',
    shipment_from_end_at: 'window_end',
  }
  const countAll = isCrew(reader.actor) ? () => countJobs(reader.db) : undefined
  const rules = { sorts, defaultSort: '-start_at', countAll }
  return listPage(rows, query, rules, (page) => presentEvents(reader, page))
}
