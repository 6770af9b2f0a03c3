// How hard the firm's own gear works, by what was booked for jobs that took place or are confirmed.
import { sql } from 'kysely'
import { DAY_MS } from '@shared/durations'
import { groupBy, indexBy, sortBy, sum } from '@shared/iterables'
import { largestFirst, type Question, type Table } from './table'
import { readOwnStock } from './value'

interface Booking {
  article_id: number
  booked: number
  from: number
  to: number
}

async function readBookings({ db, start, end }: Question): Promise<Map<number, Booking[]>> {
  const rows = await db
    .selectFrom('events')
    .innerJoin('event_articles', 'event_articles.event_id', 'events.id')
    .select(['article_id', 'booked', 'window_start', 'window_end'])
    .where('status', 'not in', ['draft', 'requested', 'cancelled'])
    .where('to_warehouse_id', 'is', null)
    .where('window_start', '<', end)
    .where('window_end', '>', start)
    .where('booked', '>', 0)
    .execute()
  const clipped = rows.map(({ window_start, window_end, ...row }) => ({
    ...row,
    from: Math.max(start, window_start),
    to: Math.min(end, window_end),
  }))
  return groupBy(clipped, (row) => row.article_id)
}

/** The most that were needed at once, and for how long more were needed than the firm owns. */
function sweep(bookings: Booking[], owned: number): { peak: number; shortMs: number } {
  const steps = sortBy(
    bookings.flatMap(({ booked, from, to }) => [
      { at: from, by: booked },
      { at: to, by: -booked },
    ]),
    ({ at, by }) => [at, by],
  )
  let [needed, peak, shortMs] = [0, 0, 0]
  for (const [index, { at, by }] of steps.entries()) {
    needed += by
    peak = Math.max(peak, needed)
    if (needed > owned) shortMs += (steps[index + 1]?.at ?? at) - at
  }
  return { peak, shortMs }
}

export async function utilisation(question: Question): Promise<Table> {
  const bookingsOf = await readBookings(question)
  const hired = (await readOwnStock(question.db)).filter(({ sellable, owned }) => !sellable && owned > 0)
  const rows = hired.map(({ id, name, owned }) => {
    const bookings = bookingsOf.get(id) ?? []
    const share =
      sum(bookings, ({ booked, from, to }) => booked * (to - from)) /
      (owned * (question.end - question.start))
    return [name, Math.round(share * 1000) / 10, owned, sweep(bookings, owned).peak, bookings.length]
  })
  return {
    columns: { article: 'text', utilisation: 'percent', owned: 'count', peak: 'count', events: 'count' },
    rows: largestFirst(rows),
  }
}

export async function whatToBuy(question: Question): Promise<Table> {
  const { db, start, end } = question
  const bookingsOf = await readBookings(question)
  const hires = await db
    .selectFrom('subhires')
    .innerJoin('subhire_lines', 'subhire_lines.subhire_id', 'subhires.id')
    .select([
      'article_id',
      sql<number>`coalesce(sum(cost_cents), 0)`.as('cents'),
      sql<number>`sum(amount)`.as('pieces'),
    ])
    .where('status', 'in', ['ordered', 'received', 'returned'])
    .where('start_at', '>=', start)
    .where('start_at', '<', end)
    .groupBy('article_id')
    .execute()
  const hiresOf = indexBy(hires, (hire) => hire.article_id)
  const rows = (await readOwnStock(db)).flatMap(({ id, name, owned, sellable, purchase_cents }) => {
    const { peak, shortMs } = sweep(bookingsOf.get(id) ?? [], owned)
    const [lacked, hire] = [Math.max(0, peak - owned), hiresOf.get(id)]
    if (sellable || (lacked === 0 && !hire)) return []
    const cost = purchase_cents === null ? null : purchase_cents * lacked
    return [
      [name, hire?.cents ?? 0, hire?.pieces ?? 0, lacked, Math.ceil(shortMs / DAY_MS), purchase_cents, cost],
    ]
  })
  return {
    columns: {
      article: 'text',
      subhire: 'cents',
      hired: 'count',
      lacked: 'count',
      short_days: 'count',
      purchase: 'cents',
      to_buy: 'cents',
    },
    rows: largestFirst(rows),
  }
}
