import type { Strokes } from '@shared/api/handovers'
import { HOUR_MS, MINUTE_MS } from '@shared/durations'
import { deliveryOf, readDeliveryNotes } from '@server/ledger/events/delivery'
import { allCases, allLines, readLoad } from '@server/ledger/events/load'
import { SETTINGS } from './data/settings'
import type { Seeder } from './seeder'

const VEHICLES = [
  { name: 'LKW 7,5 t', plate: 'HB-WL 75', payload: 2_600 },
  { name: 'Sprinter', plate: 'HB-WL 35', payload: 1_100 },
  { name: 'Anhänger', plate: 'HB-WL 12', payload: 750 },
]

const SCRAWL: Strokes = [
  Array.from({ length: 160 }, (_, step) => [
    Math.round(120 + step * 4.4 + 38 * Math.cos(step / 3.4)),
    Math.round(220 - (125 - step * 0.6) * Math.sin(step / 3.4) * (step % 47 < 22 ? 1 : 0.45)),
  ]),
]

/** Two trucks at the ramp, the first of them half loaded. */
async function loadGala(seeder: Seeder, now: number): Promise<void> {
  const id = seeder.idOf('Gala der Weserwerft')
  const { shipment_to_start_at } = await seeder.call('GET events/{id}', { params: { id } })
  const plan = (
    name: string,
    vehicle: string,
    driver: string,
    hours: number,
    notes = '',
  ): Promise<{ id: number }> => {
    const planned_at = new Date(Date.parse(shipment_to_start_at) + hours * HOUR_MS).toISOString()
    const body = { name, planned_at, notes, vehicle_id: seeder.idOf(vehicle), driver_id: seeder.idOf(driver) }
    return seeder.call('POST events/{id}/trips', { params: { id }, body })
  }
  seeder.actAs(seeder.idOf('admin'), now - 20 * MINUTE_MS)
  const contact = { contact_name: 'Jens Hollmann, Werkschutz', contact_phone: '0421 000001' }
  await seeder.call('PUT events/{id}', { params: { id }, body: contact })
  const truck = await plan(
    'Licht und Ton',
    'LKW 7,5 t',
    'driver',
    0,
    'Zufahrt über Tor 3, Ausweis mitnehmen.',
  )
  await plan('Rest und Backline', 'Sprinter', 'crew', 2)
  seeder.actAs(seeder.idOf('crew'), now - 10 * MINUTE_MS)
  const { cases } = await readLoad(seeder.tx.db, id)
  for (const { code } of cases.slice(0, Math.ceil(cases.length / 2)))
    await seeder.scan({ code, direction: 'load', event_id: id, trip_id: truck.id })
}

/** The trip on which an event has left, named after the fact. */
async function nameTrip(seeder: Seeder, event: string, fields: object): Promise<number> {
  const id = seeder.idOf(event)
  const [trip] = (await seeder.call('GET events/{id}/trips', { params: { id } })).data
  await seeder.call('PUT trips/{id}', { params: { id: trip?.id ?? 0 }, body: fields })
  return id
}

async function signForWedding(seeder: Seeder): Promise<void> {
  const title = 'Hochzeit Meyer und Brandt'
  const id = await nameTrip(seeder, title, { name: 'Abholung an der Rampe', kind: 'collection' })
  for (const note of await readDeliveryNotes(seeder.tx.db, id)) {
    const { load } = deliveryOf(note)
    const lines = allLines(load).map(({ articleId, name, amount, pieceCodes }) => ({
      article_id: articleId,
      name,
      amount,
      pieces: pieceCodes,
    }))
    const shown = {
      title,
      number: note.number,
      lines,
      cases: allCases(load),
      lacking: [],
      damage: [],
      terms: SETTINGS['legal.hireTerms'],
    }
    seeder.actAs(seeder.idOf('crew'), note.issued_at)
    await seeder.call('POST events/{id}/signatures', {
      params: { id },
      body: { kind: 'delivery', name: 'Lea Brandt', strokes: SCRAWL, shown, deposit: '200 € bar' },
    })
  }
}

export async function seedTrips(seeder: Seeder, now: number): Promise<void> {
  for (const body of VEHICLES) seeder.remember(body.name, await seeder.call('POST vehicles', { body }))
  await signForWedding(seeder)
  const crew = { vehicle_id: seeder.idOf('Sprinter'), driver_id: seeder.idOf('crew') }
  await nameTrip(seeder, 'Messestand Nordwind Energie', { name: 'Anlieferung Messe', ...crew })
  await loadGala(seeder, now)
}
