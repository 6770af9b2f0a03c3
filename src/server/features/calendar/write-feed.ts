import type { ICalEventStatus } from 'ical-generator'
import { DAY_MS } from '@shared/durations'
import { completeDates, phasesOf } from '@shared/events/dates'
import { isCrew, type Reader } from '@server/base/db/context'
import { isArchived } from '@server/base/db/lists'
import { readBrandName } from '@server/base/settings/firm-identity'
import { translate, type Language } from '@server/base/translate'
import { ENDS, selectLiveShifts } from '@server/features/assignments/present-assignments'
import { isEventVisible } from '@server/ledger/events/find-event'

const PAST_MS = 90 * DAY_MS
const MOST_EVENTS = { past: 1_000, coming: 5_000 }
const REFRESH_SECONDS = 3_600

/** One entry for each phase of each event, and for each of the owner's assignments. Times go out in UTC, which every calendar shows on its own clock. */
export async function writeFeed(
  { db, actor, now }: Reader,
  language: Language,
  publicUrl: string,
): Promise<string> {
  const visible = db
    .selectFrom('events')
    .leftJoin('customers', 'customers.id', 'events.customer_id')
    .selectAll('events')
    .select('customers.name as customer')
    .where(isEventVisible(actor))
    .where(isArchived('events', false))
    .where('to_warehouse_id', 'is', null)
    .where('status', 'not in', ['draft', 'cancelled'])
    // Release 0.1.0 stored any year, and iCalendar has four digits for one.
    .where('window_start', '>', Date.UTC(1000, 0))
    .where('window_end', '<', Date.UTC(9999, 0))
  const past = await visible
    .where('window_end', '>', now - PAST_MS)
    .where('window_end', '<=', now)
    .orderBy('window_end', 'desc')
    .limit(MOST_EVENTS.past)
    .execute()
  const coming = await visible
    .where('window_end', '>', now)
    .orderBy('window_start')
    .limit(MOST_EVENTS.coming)
    .execute()
  const { ICalCalendar } = await import('ical-generator')
  const calendar = new ICalCalendar({
    name: oneLine(await readBrandName(db)),
    prodId: { company: 'Rampe', product: 'Rampe', language },
    ttl: REFRESH_SECONDS,
  })
  for (const event of [...past.reverse(), ...coming]) {
    const status = translate(language, `events:status.${event.status}`)
    for (const { phase, from, to } of phasesOf(completeDates(event))) {
      calendar.createEvent({
        id: `event-${event.id}-${phase}@${new URL(publicUrl).hostname}`,
        sequence: event.version,
        stamp: new Date(now),
        start: new Date(from),
        end: new Date(to),
        summary: translate(language, `events:feed.${phase}`, { name: event.name }),
        location: event.address || null,
        description: [isCrew(actor) && event.customer, status, event.notes].filter(Boolean).join('\n'),
        status: (event.status === 'requested' ? 'TENTATIVE' : 'CONFIRMED') as ICalEventStatus,
        url: `${publicUrl}/events/${event.id}`,
      })
    }
  }
  const ownShifts = await selectLiveShifts(db)
    .where('user_id', '=', (isCrew(actor) && actor.userId) || 0)
    .where(ENDS, '>', now - PAST_MS)
    .limit(MOST_EVENTS.coming)
    .execute()
  for (const { id, event_id, name, role, address, starts, ends } of ownShifts) {
    calendar.createEvent({
      id: `assignment-${id}@${new URL(publicUrl).hostname}`,
      stamp: new Date(now),
      start: new Date(starts),
      end: new Date(ends),
      summary: translate(language, role ? 'assignments:feed_as' : 'assignments:feed', { name, role }),
      location: address || null,
      url: `${publicUrl}/events/${event_id}`,
    })
  }
  // The library leaves the last line without its end, which strict readers refuse.
  return `${calendar.toString()}\r\n`
}

/** The library escapes an entry's texts, but not the calendar's name. */
function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ')
}
