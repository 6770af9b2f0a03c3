import { sql } from 'kysely'
import { lineKey } from '@shared/events/line-key'
import { distinct } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import { ofThose } from '@server/base/db/records'
import { refuse, type ApiError } from '@server/base/errors'
import { isArticleVisible, isCollectionVisible } from '@server/ledger/catalog/visibility'
import { flatten, type LineNode } from '@server/ledger/events/lines'

/** The lines that somebody chose. A required accessory comes along, even if it is hidden. */
export function chosenIn(lines: LineNode[]): LineNode[] {
  return flatten(lines).filter(
    (line) => (line.article_id ?? line.collection_id) && (line.kind !== 'accessory' || line.is_extra),
  )
}

/** Of these lines, the keys of the articles and bundles that the caller may not book. Children are not looked at. */
export async function findUnbookable({ db, actor }: Reader, lines: LineNode[]): Promise<Set<string>> {
  const articles = await inBatches(distinct(lines.map((line) => line.article_id)), (ids) =>
    db
      .selectFrom('articles')
      .select('id as article_id')
      .where('id', 'in', ids)
      .where(ofThose(sql`archived_at is null and ${isArticleVisible(actor)}`))
      .execute(),
  )
  const bundles = await inBatches(distinct(lines.map((line) => line.collection_id)), (ids) =>
    db
      .selectFrom('collections')
      .select('id as collection_id')
      .where('id', 'in', ids)
      .where('archived_at', 'is', null)
      .where(isCollectionVisible(actor))
      .execute(),
  )
  const keys = new Set(lines.map(lineKey))
  for (const bookable of [...articles, ...bundles]) keys.delete(lineKey(bookable))
  return keys
}

export function holdsAny(line: LineNode, keys: Set<string>): boolean {
  return keys.size > 0 && chosenIn([line]).some((it) => keys.has(lineKey(it)))
}

/** `prefix` leads to the line's fields in the request. */
export function notBookable(line: LineNode, prefix: string): ApiError {
  return line.collection_id
    ? refuse('events:bundle_not_bookable', {}, `${prefix}collection_id`)
    : refuse('events:article_not_bookable', {}, `${prefix}article_id`)
}
