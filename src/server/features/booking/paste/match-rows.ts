import { setImmediate as yieldToOthers } from 'node:timers/promises'
import type { PastedRow } from '@shared/api/lines'
import { foldCode } from '@shared/codes/code-text'
import { distinct, indexBy, sortBy } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { searchKey } from '@shared/search-key'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { matchesWords } from '@server/base/db/lists'
import { refuse } from '@server/base/errors'
import { cellsOf, readPasted, type ReadRow } from './read-pasted'

type Match = PastedRow['matches'][number]

const SHOWN = 6
const CONSIDERED = 60
/** Of a row that names nothing as a whole, this many of its longest words are tried one by one. */
const TRIED_WORDS = 3
const MOST_COLUMNS = 30
const TRIED_CELLS = 3

async function loadCoded(db: Db, texts: string[]): Promise<(text: string) => Match | undefined> {
  const keys = distinct(texts.filter((text) => text.length <= LIMITS.codeLength).map(foldCode))
  const rows = await inBatches(keys, (batch) =>
    db
      .selectFrom('codes')
      .innerJoin('articles', 'articles.id', 'codes.article_id')
      .select(['key', 'id', 'name'])
      .where('key', 'in', batch)
      .where('archived_at', 'is', null)
      .execute(),
  )
  const byKey = indexBy(rows, (row) => row.key)
  return (text) => {
    const article = byKey.get(foldCode(text))
    return article && { article_id: article.id, collection_id: null, name: article.name }
  }
}

async function search(db: Db, q: string): Promise<Match[]> {
  // Each search reads the whole catalogue, and scans must get their turn in between.
  await yieldToOthers()
  const named = (table: 'articles' | 'collections'): Promise<{ id: number; name: string }[]> =>
    db
      .selectFrom(table)
      .select(['id', 'name'])
      .where('archived_at', 'is', null)
      .where(matchesWords(['search'], q.slice(0, LIMITS.nameLength)))
      .orderBy('search')
      .limit(CONSIDERED)
      .execute()
  return [
    ...(await named('articles')).map(({ id, name }) => ({ article_id: id, collection_id: null, name })),
    ...(await named('collections')).map(({ id, name }) => ({ article_id: null, collection_id: id, name })),
  ]
}

async function findMatches(db: Db, text: string): Promise<Match[]> {
  const words = searchKey(text).match(/[\p{L}\d]+/gu) ?? []
  if (words.length === 0) return []
  const found = await search(db, words.join(' '))
  const telling = sortBy(
    words.filter((word) => word.length > 2),
    (word) => [!/\d/.test(word), -word.length],
  )
  if (found.length === 0)
    for (const word of telling.slice(0, TRIED_WORDS)) found.push(...(await search(db, word)))
  const once = indexBy(found, (match) => `${match.article_id} ${match.collection_id}`).values()
  return sortBy(once, ({ name }) => {
    const key = searchKey(name)
    return [key !== searchKey(text), -words.filter((word) => key.includes(word)).length, key.length]
  }).slice(0, SHOWN)
}

async function matchRow(
  db: Db,
  row: ReadRow,
  codedBy: (text: string) => Match | undefined,
): Promise<PastedRow> {
  const { texts, amount, isHeading } = row
  const named = (text: string, matches: Match[], is_certain: boolean): PastedRow => {
    const rest = texts.filter((other) => other !== text && !codedBy(other) && other !== matches[0]?.name)
    const [shown, note] = [text, rest.join(', ')].map((it) => it.slice(0, LIMITS.lineNoteLength))
    const is_heading = isHeading && !is_certain
    return { text: shown ?? '', note: note ?? '', amount, is_heading, matches, is_certain }
  }
  for (const text of texts) {
    const coded = codedBy(text)
    if (coded) return named(text, [coded], true)
  }
  let best: PastedRow | undefined
  for (const text of texts.slice(0, TRIED_CELLS)) {
    const matches = await findMatches(db, text)
    const [first, second] = matches.map(({ name }) => searchKey(name) === searchKey(text))
    if (first && !second) return named(text, matches, true)
    if (matches.length > 0) best ??= named(text, matches, false)
  }
  return best ?? named(texts[0] ?? '', [], false)
}

export async function matchRows(db: Db, pasted: string): Promise<PastedRow[]> {
  const table = cellsOf(pasted)
  if (table.length > LIMITS.cartLines)
    throw refuse('events:too_many_lines', { max: LIMITS.cartLines }, 'text')
  if (
    table.some(
      (cells) => cells.length > MOST_COLUMNS || cells.some((cell) => cell.length > LIMITS.lineNoteLength),
    )
  )
    throw refuse('lines:row_too_long', { columns: MOST_COLUMNS, max: LIMITS.lineNoteLength }, 'text')
  const inCells = await loadCoded(db, table.flat())
  const rows = readPasted(table, (cell) => inCells(cell) !== undefined).filter(({ texts }) =>
    texts.some(Boolean),
  )
  const codedBy = await loadCoded(
    db,
    rows.flatMap((row) => row.texts),
  )
  const matched: PastedRow[] = []
  for (const row of rows) matched.push(await matchRow(db, row, codedBy))
  return matched
}
