import { DateTime } from 'luxon'
import { USUAL_TIME_ZONE } from '@shared/limits'
import { ACCESSORIES, CREW, FESTIVAL, FESTIVAL_DAYS, STAGES } from './data/festival'
import { gearLines } from './seed-events'
import type { Seeder } from './seeder'

/** A job with sections, accessories, services and a crew. */
export async function seedFestival(seeder: Seeder, now: number): Promise<void> {
  const today = DateTime.fromMillis(now, { zone: USUAL_TIME_ZONE }).startOf('day')
  const on = (days: number, hour: number): string => today.plus({ days }).set({ hour }).toISO() ?? ''
  seeder.actAs(seeder.idOf('admin'), +today.minus({ hours: 10 }))
  for (const [code, list] of Object.entries(ACCESSORIES)) {
    const accessories = list.map(([of, amount, is_optional]) => ({
      article_id: seeder.idOf(of),
      amount,
      is_optional,
    }))
    await seeder.call('PUT articles/{id}', { params: { id: seeder.idOf(code) }, body: { accessories } })
  }

  const [first, last] = FESTIVAL_DAYS
  const { id } = await seeder.call('POST events', {
    body: {
      ...FESTIVAL,
      customer_id: seeder.idOf('town'),
      responsible_id: seeder.idOf('admin'),
      shipment_to_start_at: on(first - 1, 7),
      assembling_start_at: on(first - 1, 9),
      start_at: on(first, 15),
      end_at: on(last, 22),
      dismantling_end_at: on(last + 1, 14),
      shipment_from_end_at: on(last + 1, 18),
    },
  })
  seeder.remember(FESTIVAL.name, { id })
  const groups = STAGES.map(({ name, gear, services = {}, text }) => ({
    name,
    lines: [
      ...(text ? [{ name: text, kind: 'text' } as const] : []),
      ...gearLines(seeder, gear),
      ...Object.entries(services).map(([service, amount]) => ({ name: service, amount })),
    ],
  }))
  await seeder.call('POST events/{id}/lines/batch', { params: { id }, body: { groups } })
  await seeder.call('POST events/{id}/status', {
    params: { id },
    body: { status: 'confirmed', allow_shortage: true },
  })
  for (const [person, role] of CREW)
    await seeder.call('POST assignments', { body: { event_id: id, user_id: seeder.idOf(person), role } })
}
