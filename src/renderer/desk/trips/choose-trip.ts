// Which trip is being loaded. A vehicle's label stands for its open trip, and begins one if it has none.
import type { EventState, TripState } from '@shared/api/replica'
import { nextTripCode, tripLabelOf, type TripLabel } from '@shared/codes/trip-codes'
import { hereOf, openTripsOf } from '@shared/trips/event-cargo'
import { figuresOf, NO_LOADING } from '@shared/trips/loading'
import { choicesAsked } from '../core/ask'
import type { Desk, DeskStep } from '../core/desk'
import type { Question } from '../core/desk-state'
import { switchJob } from '../core/switch-job'
import { figuresText, text, tripName, tripText } from '../core/wording'
import { askForEvent } from '../steps/choose-place'

function isMeant(label: TripLabel, trip: TripState): boolean {
  return 'tripCode' in label
    ? trip.code === label.tripCode
    : trip.vehicle?.id === label.vehicleId && trip.departed_at === null
}

/** The trip that was chosen, or else an event's only one. It may have left meanwhile. */
export function chosenTrip({ trips = [] }: EventState, code: string | null): TripState | undefined {
  const [only, second] = trips
  if (code) return trips.find((trip) => trip.code === code)
  return !second && only?.departed_at === null ? only : undefined
}

export function chooseTrip(desk: Desk, eventId: number, code: string): void {
  const event = desk.stock.events.get(eventId)
  const trip = event && chosenTrip(event, code)
  if (!event || !trip) return desk.tell({ tone: 'error', title: text('loadRefusal.no_trip') })
  const subject = `${tripName(trip)} · ${event.name}`
  if (trip.departed_at !== null)
    return desk.tell({ tone: 'error', title: text('loadRefusal.trip_departed'), subject })
  const { job } = desk.state
  if (job?.eventId !== eventId || job.mode !== 'ship') switchJob(desk, { eventId, mode: 'ship' })
  desk.set({ trip: code, to: null })
  const figures = figuresOf(hereOf(desk.stock, event), event.loading ?? NO_LOADING, trip)
  desk.tell({
    tone: 'info',
    title: tripText('loading'),
    subject,
    details: [`${figuresText(figures)}.`, tripText('ready')],
  })
}

async function chooseVehicle(desk: Desk, eventId: number, vehicleId: number): Promise<void> {
  const { trips = [], status = 'closed' } = desk.stock.events.get(eventId) ?? {}
  const open = trips.find((trip) => isMeant({ vehicleId }, trip))
  if (open) return chooseTrip(desk, eventId, open.code)
  const vehicle = desk.around.vehicles().find(({ id }) => id === vehicleId)
  if (!vehicle) return desk.tell({ tone: 'error', title: tripText('unknownVehicle') })
  if (status === 'closed' || status === 'cancelled')
    return desk.tell({
      tone: 'error',
      title: text('depart.impossible'),
      details: [text('hasStatus', { status: text(`status.${status}`) })],
    })
  const nth = trips.filter((trip) => trip.vehicle?.id === vehicleId).length + 1
  const name = nth > 1 ? `${vehicle.name} (${nth})` : vehicle.name
  const code = nextTripCode(
    eventId,
    vehicleId,
    trips.map((trip) => trip.code),
  )
  const trip = { code, name, payload: vehicle.payload, vehicle: { id: vehicleId, name: vehicle.name } }
  await desk.station.request(
    'POST events/{id}/trips',
    { params: { id: eventId }, body: { code, name, vehicle_id: vehicleId } },
    { kind: 'trip', eventId, trip },
    { isScan: true },
  )
  chooseTrip(desk, eventId, code)
}

export function scanTripLabel(desk: Desk, label: TripLabel): void | Promise<void> {
  const eventId = desk.state.job?.eventId
  if (eventId && 'vehicleId' in label) return chooseVehicle(desk, eventId, label.vehicleId)
  const choices = [...desk.stock.events.values()].flatMap(({ id, name, status, trips = [] }) =>
    trips
      .filter((trip) => isMeant(label, trip) && status !== 'cancelled' && status !== 'closed')
      .map(({ code }) => ({ label: name, run: () => chooseTrip(desk, id, code) })),
  )
  const [only, second] = choices
  if (second) return desk.tell(choicesAsked({ tone: 'ask', title: tripText('whichEvent') }, choices))
  if (only) return only.run()
  if ('tripCode' in label) return desk.tell({ tone: 'error', title: text('loadRefusal.no_trip') })
  askForEvent(desk, (next, id) => chooseVehicle(next, id, label.vehicleId))
}

/** Asks for one of the open trips, by its number or its label, and goes on with `then`. */
export function askForTrip(desk: Desk, event: EventState, then: DeskStep, subject?: string): void {
  const thenIfChosen =
    (choose: DeskStep): DeskStep =>
    async () => {
      await choose(desk)
      if (desk.state.trip && desk.state.job?.eventId === event.id) await then(desk)
    }
  const choices = openTripsOf(event).map(({ name, code }) => ({
    label: name,
    run: thenIfChosen(() => desk.set({ trip: code })),
  }))
  const onScan: Question['onScan'] = (_, code) => {
    const label = tripLabelOf(code)
    return label && thenIfChosen(() => scanTripLabel(desk, label))
  }
  desk.set({ trip: null })
  const notice = choicesAsked({ tone: 'ask', title: tripText('which'), subject }, choices, onScan)
  if (subject) desk.tellUnbooked(notice)
  else desk.tell(notice)
}
