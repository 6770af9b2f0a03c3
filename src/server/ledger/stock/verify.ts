import { groupBy } from '@shared/iterables'
import { TALLY_COLUMNS, tallyChange } from '@shared/stock/moves'
import { eventIdOf, type PlaceKey } from '@shared/stock/places'
import { hireChange } from '@shared/subhires/handover'
import { openDriver, type DatabaseLocation } from '@server/base/db/database'
import type { Db } from '@server/base/db/driver'
import { requireKnownFormat } from '@server/base/db/migrate'
import type { Row } from '@server/base/db/records'

const PAGE_SIZE = 10_000

export interface Verification {
  moves: number
  differences: string[]
}

/** Amounts by a name that reads as a sentence's subject. */
class Counts extends Map<string, number> {
  add(name: string, amount: number): void {
    const total = (this.get(name) ?? 0) + amount
    if (total === 0) this.delete(name)
    else this.set(name, total)
  }
}

function stockName(
  articleId: number | null,
  pieceId: number | null,
  place: PlaceKey,
  condition: string,
): string {
  return `${pieceId ? `Piece ${pieceId}` : `Article ${articleId}, uncoded,`} in ${place} (${condition})`
}
const containerName = (container: PlaceKey, parent: PlaceKey): string => `${container} in ${parent}`
const tallyName = (eventId: number | null, articleId: number | null, column: string): string =>
  `Event ${eventId}, article ${articleId}, ${column}`

const hireName = (subhireId: number, articleId: number | null, column: string): string =>
  `Sub-hire ${subhireId}, article ${articleId}, ${column}`

function replay(
  counts: Counts,
  move: Row<'moves'>,
  contents: Pick<Row<'moves'>, 'article_id' | 'amount'>[],
): void {
  if (move.subhire_id) {
    const [column, sign] = hireChange(move.to_place !== null, move.undoes_id !== null)
    counts.add(hireName(move.subhire_id, move.article_id, column), sign * move.amount)
  }
  const ends = [
    [move.from_place, move.from_condition, move.from_holder, move.from_tally, -1],
    [move.to_place, move.to_condition, move.to_holder, move.to_tally, 1],
  ] as const
  for (const [place, condition, holder, tally, sign] of ends) {
    if (!place) continue
    const name = move.container
      ? containerName(move.container, place)
      : stockName(move.article_id, move.entity_id, place, condition)
    counts.add(name, sign * move.amount)
    if (!tally) continue
    for (const { article_id, amount } of contents) {
      counts.add(tallyName(eventIdOf(holder), article_id, tally), tallyChange(tally, sign * amount))
      counts.add(tallyName(eventIdOf(holder), article_id, 'out'), sign * amount)
    }
  }
}

async function replayLedger(db: Db): Promise<{ counts: Counts; moves: number }> {
  const counts = new Counts()
  let moves = 0
  for (let after = 0; ;) {
    const page = await db
      .selectFrom('moves')
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE_SIZE)
      .execute()
    const last = page.at(-1)?.id
    if (!last) return { counts, moves }
    const rows = await db
      .selectFrom('move_contents')
      .selectAll()
      .where('move_id', '>', after)
      .where('move_id', '<=', last)
      .execute()
    const contents = groupBy(rows, (row) => row.move_id)
    for (const move of page) replay(counts, move, move.container ? (contents.get(move.id) ?? []) : [move])
    moves += page.length
    after = last
  }
}

async function readBalances(db: Db, differences: string[]): Promise<Counts> {
  const counts = new Counts()
  const places = new Map(
    (await db.selectFrom('places').selectAll().execute()).map((place) => [place.key, place]),
  )
  for (const { key, parent, path, holder } of places.values()) {
    const above = parent && places.get(parent)
    if (parent) counts.add(containerName(key, parent), 1)
    if (path !== `${above?.path ?? ''}${key}/` || holder !== (above?.holder ?? key)) {
      differences.push(`${key}: its path ${path} and holder ${holder} do not follow from its parent.`)
    }
  }
  for (const { id, article_id, code, place, condition, amount } of await db
    .selectFrom('entities')
    .selectAll()
    .execute()) {
    if (!place) continue
    counts.add(stockName(article_id, code === null ? null : id, place, condition), amount)
    const eventId = eventIdOf(places.get(place)?.holder)
    if (eventId) counts.add(tallyName(eventId, article_id, 'out'), amount)
  }
  for (const line of await db.selectFrom('subhire_lines').selectAll().execute()) {
    for (const column of ['received', 'returned'] as const)
      counts.add(hireName(line.subhire_id, line.article_id, column), line[column])
  }
  for (const line of await db.selectFrom('event_articles').selectAll().execute()) {
    for (const column of TALLY_COLUMNS)
      counts.add(tallyName(line.event_id, line.article_id, column), line[column])
  }
  return counts
}

/** Replays every move, and compares the outcome with the stock, the containers' places and the events' counts. */
export async function verifyLedger(db: Db): Promise<Verification> {
  const differences: string[] = []
  const { counts, moves } = await replayLedger(db)
  for (const { event_id, article_id, tally, amount } of await db
    .selectFrom('retallies')
    .selectAll()
    .execute()) {
    counts.add(tallyName(event_id, article_id, tally), amount)
    counts.add(tallyName(event_id, article_id, 'returned'), -amount)
  }
  const balances = await readBalances(db, differences)
  for (const name of new Set([...counts.keys(), ...balances.keys()])) {
    const [replayed, stored] = [counts.get(name) ?? 0, balances.get(name) ?? 0]
    if (replayed !== stored)
      differences.push(`${name}: the ledger gives ${replayed}, the balance is ${stored}.`)
  }
  return { moves, differences }
}

export async function verifyLedgerAt(location: DatabaseLocation): Promise<Verification> {
  const driver = await openDriver(location)
  try {
    await requireKnownFormat(driver.db)
    return await driver.snapshot(verifyLedger)
  } finally {
    await driver.close()
  }
}
