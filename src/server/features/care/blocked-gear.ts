// Defective and missing gear, each with the moves that made it so.
import { sql } from 'kysely'
import type { ListQuery, Page } from '@shared/api/fields'
import type { BlockedGear, Finding } from '@shared/api/workshop'
import type { Repair } from '@shared/api/supply'
import { distinct, groupBy, sortBy, sum } from '@shared/iterables'
import { isCase, optionalPlaceRef } from '@shared/stock-view/place-tree'
import { eventIdOf, type Condition } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { listPage } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { loadPlaces } from '@server/ledger/places/load-places'
import { matchesGear } from '@server/ledger/stock/matches-gear'
import { presentEntities } from '@server/ledger/stock/present-entities'
import { MOVE_STANDS, shareOut } from '@server/ledger/stock/trace-moves'

type Traced = Row<'moves'> & { event_id: number | null; description: string | null } & Pick<
    Finding,
    'photo' | 'repairer' | 'expected_on'
  >

/** Newest first. For missing gear, each has the amount that is still looked for, and the event that lost it. */
function blockingMoves(db: Db, articleIds: number[], condition: Condition): Promise<Traced[]> {
  const moves = db
    .selectFrom('moves')
    .leftJoin('findings', 'findings.move_id', 'moves.id')
    .selectAll('moves')
    .select(['findings.note as description', 'findings.photo', 'repairer', 'expected_on'])
    .orderBy('moves.id', 'desc')
  if (condition === 'missing')
    return moves
      .innerJoin('losses', 'losses.move_id', 'moves.id')
      .select(['losses.event_id', 'losses.missing'])
      .where('losses.article_id', 'in', articleIds)
      .where(sql<boolean>`missing > 0`)
      .execute()
      .then((rows) => rows.map((row) => ({ ...row, amount: row.missing })))
  return (
    moves
      .select('findings.event_id')
      .where('article_id', 'in', articleIds)
      // Finding a piece that was defective all along says nothing about its defect.
      .where(sql<boolean>`to_condition <> 'ok' and (reason = 'defect' or from_condition = 'ok')`)
      .where('to_condition', '=', condition)
      .where(MOVE_STANDS)
      .execute()
  )
}

async function findingsOf(db: Db, entities: Row<'entities'>[], condition: Condition): Promise<Finding[][]> {
  const moves = await blockingMoves(
    db,
    [0, ...distinct(entities.map((entity) => entity.article_id))],
    condition,
  )
  const shares = entities.map((entity) => {
    const own = moves.filter(
      (move) => move.article_id === entity.article_id && move.entity_id === (entity.code ? entity.id : null),
    )
    return shareOut(
      entity.code ? own : sortBy(own, (move) => [move.to_place !== entity.place]),
      entity.amount,
    )
  })

  const used = shares.flat()
  const eventOf = (move: (typeof used)[number]): number | null =>
    move.event_id ?? (condition === 'missing' ? null : eventIdOf(move.from_holder))
  const user = await loadNames(
    db,
    'users',
    used.map((move) => move.user_id),
  )
  const event = await loadNames(db, 'events', used.map(eventOf))
  const places = await loadPlaces(
    db,
    used.map((move) => move.from_place),
  )
  return shares.map((own) =>
    own.map((move) => ({
      move_id: move.id,
      amount: move.amount,
      at: iso(move.happened_at),
      user: user(move.user_id),
      event: event(eventOf(move)),
      case:
        move.from_place && isCase(places.get(move.from_place))
          ? optionalPlaceRef(places, move.from_place)
          : null,
      note: move.description ?? move.note,
      photo: move.photo,
      repairer: move.repairer,
      expected_on: move.expected_on,
    })),
  )
}

/** By article, its defective pieces: the first that is expected back first, and those without a date last. */
export async function loadRepairs(db: Db, articleIds: number[]): Promise<Map<number, Repair[]>> {
  const all = await inBatches(articleIds, async (ids) => {
    const entities = await db
      .selectFrom('entities')
      .selectAll()
      .where(sql<boolean>`condition <> 'ok' and condition = 'defective' and amount > 0`)
      .where('article_id', 'in', ids)
      .execute()
    const findings = await findingsOf(db, entities, 'defective')
    return entities.flatMap(({ article_id }, index) =>
      (findings[index] ?? []).map((each) => ({ ...each, article_id })),
    )
  })
  const soonest = sortBy(all, ({ expected_on }) => [
    expected_on ? Date.parse(expected_on) : Number.MAX_SAFE_INTEGER,
  ])
  const repairsOf = (own: Finding[]): Repair[] =>
    [...groupBy(own, (each) => `${each.expected_on} ${each.repairer}`).values()].map((same) => {
      const { repairer, expected_on } = same[0] as Finding
      return { repairer, expected_on, amount: sum(same, (each) => each.amount) }
    })
  return new Map([...groupBy(soonest, (each) => each.article_id)].map(([id, own]) => [id, repairsOf(own)]))
}

export function listBlockedGear(db: Db, condition: Condition, query: ListQuery): Promise<Page<BlockedGear>> {
  const rows = db
    .selectFrom('entities')
    .innerJoin('articles', 'articles.id', 'entities.article_id')
    .selectAll('entities')
    .where(sql<boolean>`condition <> 'ok' and amount > 0`)
    .where('condition', '=', condition)
    .where(matchesGear(db, query.q))
  const rules = { sorts: { id: 'entities.id', article: 'articles.search' }, defaultSort: 'article' }
  return listPage(rows, query, rules, async (page) => {
    const findings = await findingsOf(db, page, condition)
    return (await presentEntities(db, page)).map((entity, index) => ({
      ...entity,
      findings: findings[index] ?? [],
      inspection_failed: page[index]?.inspection_result === 'failed',
    }))
  })
}
