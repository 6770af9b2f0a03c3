// What whoever books a departure or closes an event away from the desk would have been told there.
import { sql } from 'kysely'
import type { EventStatus } from '@shared/events/status'
import { outOf } from '@shared/stock/moves'
import type { Db } from '@server/base/db/driver'
import { translate, type Language } from '@server/base/translate'
import { allLines, readLoad } from '@server/ledger/events/load'
import { uncheckedCasesOf } from '@server/ledger/stock/unchecked-cases'

const MAX_NAMED = 10

async function onDeparture(db: Db, eventId: number): Promise<Record<string, string[]>> {
  const tallies = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'article_id')
    .selectAll('event_articles')
    .select('name')
    .where('event_id', '=', eventId)
    .where(sql<boolean>`packed > booked`)
    .execute()
  return {
    blocked: allLines(await readLoad(db, eventId)).flatMap((line) => line.blocked ?? []),
    surplus: tallies
      .filter((tally) => outOf(tally) > tally.booked)
      .map((tally) => `${outOf(tally) - tally.booked} × ${tally.name}`),
  }
}

export async function statusWarning(
  db: Db,
  eventId: number,
  status: EventStatus,
  language: Language,
): Promise<string | undefined> {
  if (status !== 'shipping' && status !== 'closed') return undefined
  const lists =
    status === 'shipping'
      ? await onDeparture(db, eventId)
      : { unchecked: (await uncheckedCasesOf(db, eventId)).back.map((box) => box.code) }
  const texts = Object.entries(lists).flatMap(([kind, names]) => {
    const list = names.slice(0, MAX_NAMED).join(', ') + (names.length > MAX_NAMED ? ' …' : '')
    return list ? [translate(language, `care:warning.${kind}`, { list })] : []
  })
  return texts.join(' ') || undefined
}
