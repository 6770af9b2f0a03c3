// A defect counts as an event's damage if it is seen on that event, on its return, or in its unchecked case.
import { sql } from 'kysely'
import type { HandoverList } from '@shared/api/handovers'
import { eventIdOf, placeKey, type PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { findRecord, type Row } from '@server/base/db/records'
import { loadPlaces } from '@server/ledger/places/load-places'
import { MOVE_STANDS } from './trace-moves'

/** The event whose return was the last thing to happen to a piece. */
async function justBackFrom(tx: Tx, { id, article_id, entity_id }: Row<'moves'>): Promise<PlaceKey | null> {
  const last = await tx.db
    .selectFrom('moves')
    .select(['from_holder', 'from_tally'])
    .where((eb) => eb.and({ article_id, entity_id }))
    .where('id', '<', id)
    .where(MOVE_STANDS)
    .orderBy('id', 'desc')
    .executeTakeFirst()
  return last?.from_tally === 'returned' ? last.from_holder : null
}

async function existing(tx: Tx, eventId: number | null): Promise<number | null> {
  return (
    (
      await tx.db
        .selectFrom('events')
        .select('id')
        .where('id', '=', eventId ?? 0)
        .executeTakeFirst()
    )?.id ?? null
  )
}

async function eventToBlame(tx: Tx, move: Row<'moves'>, holders: PlaceKey[]): Promise<number | null> {
  const holderId = eventIdOf(move.from_holder)
  // Uncoded pieces on one truck are credited in any order, so the station names first whose the damaged ones are.
  const named = move.from_tally === 'returned' && !move.entity_id ? holders[0] : undefined
  if (named) return existing(tx, eventIdOf(named))
  if (holderId) return (await findRecord(tx.db, 'events', holderId)).departed_at === null ? null : holderId
  const from = move.from_place && (await loadPlaces(tx.db, [move.from_place])).get(move.from_place)
  if (from?.unchecked) return from.last_event_id ?? null
  if (holders.length === 0) return null
  const back = move.entity_id ? await justBackFrom(tx, move) : holders.length === 1 ? holders[0] : null
  return back && holders.includes(back) ? existing(tx, eventIdOf(back)) : null
}

/** For the moves of a defect that has just been booked. `holders` are those whose gear is being taken back. */
export async function chargeDamage(tx: Tx, moveIds: number[], holders: PlaceKey[]): Promise<void> {
  for (const move of await tx.db.selectFrom('moves').selectAll().where('id', 'in', moveIds).execute()) {
    const event_id = await eventToBlame(tx, move, holders)
    if (!event_id) continue
    await tx.db.insertInto('findings').values({ move_id: move.id, event_id }).execute()
    tx.touch('events', event_id)
  }
}

export interface Damage {
  move_id: number
  article_id: number
  name: string
  code: string
  /** Its code again, if it is a coded piece. */
  piece: string | null
  amount: number
  note: string | null
  photo: string | null
}

/** It stays on the list when the piece is repaired or written off. */
export function listDamage(db: Db, eventId: number): Promise<Damage[]> {
  const articleIds = db.selectFrom('event_articles').select('article_id').where('event_id', '=', eventId)
  return (
    db
      .selectFrom('moves')
      .innerJoin('articles', 'articles.id', 'moves.article_id')
      .leftJoin('findings', 'findings.move_id', 'moves.id')
      .leftJoin('entities', 'entities.id', 'moves.entity_id')
      .select([
        'moves.id as move_id',
        'articles.id as article_id',
        'articles.name',
        'moves.amount',
        'entities.code as piece',
        'findings.note',
        'photo',
      ])
      .select(sql<string>`coalesce(entities.code, articles.code)`.as('code'))
      .where('moves.article_id', 'in', articleIds)
      .where(sql<boolean>`to_condition <> 'ok' and reason = 'defect'`)
      // The first format noted no event for what came back defective.
      .where((eb) =>
        eb.or([
          eb('findings.event_id', '=', eventId),
          eb
            .and({ from_holder: placeKey('Event', eventId), from_tally: 'returned' })
            .and('findings.event_id', 'is', null),
        ]),
      )
      .where(MOVE_STANDS)
      .orderBy('articles.search')
      .orderBy('moves.id')
      .execute()
  )
}

/** The same, as a person is shown it before they sign. */
export async function damageLines(db: Db, eventId: number): Promise<HandoverList['damage']> {
  return (await listDamage(db, eventId)).map(({ article_id, name, amount, piece, note }) => {
    return { article_id, name, amount, pieces: piece ? [piece] : [], note: note || undefined }
  })
}
