import type { CartLineInput } from '@shared/api/events'
import type { Amount } from '@shared/care/case-report'
import { lineKey } from '@shared/events/line-key'
import { distinct, groupBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { refuse } from '@server/base/errors'
import { isArticleVisible, isCollectionVisible } from '@server/ledger/catalog/visibility'

export interface CartLine {
  article_id: number | null
  collection_id: number | null
  amount: number
  /** The articles in one unit, fixed when the line was booked. */
  parts: Amount[]
}

export async function readCartLines(db: Db, eventId: number): Promise<CartLine[]> {
  const rows = await db
    .selectFrom('cart_lines')
    .select(['article_id', 'collection_id', 'amount', 'parts'])
    .where('event_id', '=', eventId)
    .orderBy('id')
    .execute()
  return rows.map((row) => ({ ...row, parts: JSON.parse(row.parts) }))
}

/** Gives each line its parts: those that it was booked with, or else the bundle's present ones. */
export async function completeLines(
  db: Db,
  inputs: CartLineInput[],
  booked: CartLine[],
): Promise<CartLine[]> {
  const fixed = new Map(booked.map((line) => [lineKey(line), line.parts]))
  const rows = await inBatches(distinct(inputs.map((line) => line.collection_id)), (ids) =>
    db
      .selectFrom('collection_articles')
      .selectAll()
      .where('collection_id', 'in', ids)
      .orderBy('article_id')
      .execute(),
  )
  const present = groupBy(rows, (row) => row.collection_id)
  return inputs.map(({ article_id = null, collection_id = null, amount }) => {
    const parts = article_id
      ? [{ article_id, amount: 1 }]
      : (fixed.get(lineKey({ collection_id })) ?? present.get(collection_id ?? 0) ?? [])
    return {
      article_id,
      collection_id,
      amount,
      parts: parts.map((part) => ({ article_id: part.article_id, amount: part.amount })),
    }
  })
}

/** Those of the lines that the caller may book. */
export async function bookableLines({ db, actor }: Reader, lines: CartLine[]): Promise<CartLine[]> {
  const articles = await inBatches(
    distinct(lines.flatMap((line) => line.parts.map((part) => part.article_id))),
    (ids) =>
      db
        .selectFrom('articles')
        .select('id')
        .where('id', 'in', ids)
        .where('archived_at', 'is', null)
        .where(isArticleVisible(actor))
        .execute(),
  )
  const bundles = await inBatches(distinct(lines.map((line) => line.collection_id)), (ids) =>
    db
      .selectFrom('collections')
      .select('id')
      .where('id', 'in', ids)
      .where('archived_at', 'is', null)
      .where(isCollectionVisible(actor))
      .execute(),
  )
  const [articleIds, bundleIds] = [
    new Set(articles.map(({ id }) => id)),
    new Set(bundles.map(({ id }) => id)),
  ]
  return lines.filter(
    (line) =>
      (!line.collection_id || bundleIds.has(line.collection_id)) &&
      line.parts.every((part) => articleIds.has(part.article_id)),
  )
}

/** Refuses, at its line, what the caller may not book. `isExempt` lines were booked before and may stay. */
export async function requireBookable(
  reader: Reader,
  lines: CartLine[],
  isExempt: (line: CartLine) => boolean = () => false,
): Promise<void> {
  const bookable = new Set(await bookableLines(reader, lines))
  lines.forEach((line, index) => {
    if (bookable.has(line) || isExempt(line)) return
    throw line.collection_id
      ? refuse('events:bundle_not_bookable', {}, `lines.${index}.collection_id`)
      : refuse('events:article_not_bookable', {}, `lines.${index}.article_id`)
  })
}

/** The cart's sum for each article. */
export function bookedAmounts(lines: CartLine[]): Map<number, number> {
  const amounts = new Map<number, number>()
  for (const line of lines) {
    for (const part of line.parts)
      amounts.set(part.article_id, (amounts.get(part.article_id) ?? 0) + part.amount * line.amount)
  }
  return amounts
}
