import type { EventState, PlaceState } from '@shared/api/replica'
import { NO_SECTION } from '@shared/events/sections'
import { isCase } from '@shared/stock-view/place-tree'
import { placeId } from '@shared/stock/places'
import { askForPlace, choicesAsked } from '../core/ask'
import type { Desk } from '../core/desk'
import { nameOf, text } from '../core/wording'
import { openEventOf } from './open-event'

async function give(
  desk: Desk,
  eventId: number,
  box: PlaceState,
  section: { id: number; name: string },
): Promise<void> {
  const container_id = placeId(box.key)
  const section_id = section.id === NO_SECTION ? null : section.id
  const others =
    desk.stock.events.get(eventId)?.section_cases?.filter((it) => it.container_id !== container_id) ?? []
  await desk.station.request(
    'POST events/{id}/section-cases',
    { params: { id: eventId }, body: { container_id, section_id } },
    {
      kind: 'event',
      id: eventId,
      change: { section_cases: section_id ? [...others, { container_id, section_id }] : others },
    },
  )
  desk.tell({ tone: 'info', title: section.name, subject: nameOf(box), picture: box.icon, box: box.key })
}

function askWhich(desk: Desk, { id, sections = [] }: EventState, box: PlaceState): void {
  const all = [
    ...sections.filter((it) => it.id !== NO_SECTION),
    { id: NO_SECTION, name: text('section.none') },
  ]
  const choices = all.map((section) => ({ label: section.name, run: () => give(desk, id, box, section) }))
  desk.tell(choicesAsked({ tone: 'ask', title: text('section.which'), subject: nameOf(box) }, choices))
}

/** For the case that is open, or has just been scanned, or else is scanned next. */
export function askForSection(desk: Desk): void {
  const event = openEventOf(desk)
  if (!event) return
  if (!event.sections)
    return desk.tell({ tone: 'error', title: text('section.hasNone'), subject: event.name })
  const { to, notice } = desk.state
  const box = [notice?.box, to].map((key) => (key ? desk.stock.places.get(key) : undefined)).find(isCase)
  if (box) askWhich(desk, event, box)
  else askForPlace(desk, text('ask.case'), isCase, (_, scanned) => askWhich(desk, event, scanned))
}
