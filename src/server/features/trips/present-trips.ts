import type { Page } from '@shared/api/fields'
import type { Trip, TripQuery } from '@shared/api/trips'
import { distinct } from '@shared/iterables'
import { cargoAmong } from '@shared/stock/things'
import { countCargo, coveredBy } from '@shared/trips/loading'
import type { Db } from '@server/base/db/driver'
import { listPage, type ListRules } from '@server/base/db/lists'
import type { Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { notFound } from '@server/base/errors'
import { shipmentOf } from '@server/ledger/events/departure'
import { readStillHere } from '@server/ledger/events/loadings'
import { describeTrips } from '@server/ledger/events/trip-facts'

async function presentTrips(db: Db, rows: Row<'trips'>[]): Promise<Trip[]> {
  const factsOf = await describeTrips(db, rows)
  const docks = new Map<number, Awaited<ReturnType<typeof readStillHere>>>()
  for (const id of distinct(rows.map((row) => (row.shipment ? null : row.event_id))))
    docks.set(id, await readStillHere(db, id))
  return rows.map((row) => {
    const { shipment, planned_at, departed_at, ...fields } = row
    const { document, ...facts } = factsOf(row)
    const { here = [], loading } = docks.get(row.event_id) ?? {}
    return {
      ...fields,
      ...facts,
      planned_at: iso(planned_at),
      departed_at: iso(departed_at),
      document_number: document?.number ?? null,
      load: shipmentOf(row)?.load ?? countCargo(cargoAmong(here, coveredBy(here, loading?.marks[row.code]))),
    }
  })
}

export async function findTrip(db: Db, id: number): Promise<Row<'trips'>> {
  const trip = await db.selectFrom('trips').selectAll().where('id', '=', id).executeTakeFirst()
  if (!trip) throw notFound()
  return trip
}

export async function getTrip(db: Db, id: number): Promise<Trip> {
  return (await presentTrips(db, [await findTrip(db, id)]))[0] as Trip
}

export function listTrips(
  db: Db,
  { event_id, driver_id, departed, ...query }: TripQuery,
): Promise<Page<Trip>> {
  let rows = db.selectFrom('trips').selectAll()
  if (event_id) rows = rows.where('event_id', '=', event_id)
  if (driver_id) rows = rows.where('driver_id', '=', driver_id)
  if (departed !== undefined) rows = rows.where('departed_at', departed ? 'is not' : 'is', null)
  const rules: ListRules<Trip> = {
    sorts: { id: 'id' },
    defaultSort: 'id',
    textsOf: ({ name, vehicle, driver, document_number }) => [
      name,
      vehicle?.name,
      driver?.name,
      document_number,
    ],
  }
  return listPage(rows, query, rules, (page) => presentTrips(db, page))
}
