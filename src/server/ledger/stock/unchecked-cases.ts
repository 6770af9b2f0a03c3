import { sql } from 'kysely'
import { placeKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { selectPlaces, type LoadedPlace } from '@server/ledger/places/load-places'

/** An event's cases that nobody has looked into: those that came back, and those that closing gave up on. */
export async function uncheckedCasesOf(
  db: Db,
  eventId: number,
): Promise<Record<'back' | 'lost', LoadedPlace[]>> {
  const cases = await selectPlaces(
    db,
    sql`places.key in (select 'Container:' || id from containers where last_event_id = ${eventId}
      and unchecked_since is not null and archived_at is null) and places.holder like 'Warehouse:%' order by places.code`,
  )
  const givenUp = await db
    .selectFrom('moves')
    .select('container')
    .where((eb) => eb.and({ from_place: placeKey('Event', eventId), reason: 'missing' }))
    .where(sql<boolean>`id = (select max(id) from moves as later where later.container = moves.container)`)
    .execute()
  const isLost = ({ path }: LoadedPlace): boolean =>
    givenUp.some(({ container }) => path.includes(`/${container}/`))
  return { back: cases.filter((box) => !isLost(box)), lost: cases.filter(isLost) }
}
