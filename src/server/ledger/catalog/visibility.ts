import { sql, type Expression, type SqlBool } from 'kysely'
import { isCrew, type Actor } from '@server/base/db/context'

/** True for the rows of `articles` that this customer may see and book. */
export function isOfferedTo(customerId: number | null): Expression<SqlBool> {
  const allowed = sql`select 1 from article_customers where article_customers.article_id = articles.id`
  return sql<SqlBool>`(articles.archived_at is null and articles.hidden = 0
    and (not exists (${allowed}) or exists (${allowed} and article_customers.customer_id = ${customerId ?? 0})))`
}

export function isArticleVisible(actor: Actor): Expression<SqlBool> {
  return isCrew(actor) ? sql<SqlBool>`1 = 1` : isOfferedTo(actor.customerId)
}

/** A customer sees a bundle only if they may book everything in it. */
export function isCollectionVisible(actor: Actor): Expression<SqlBool> {
  if (isCrew(actor)) return sql<SqlBool>`1 = 1`
  return sql<SqlBool>`(collections.archived_at is null and collections.hidden = 0 and not exists (
    select 1 from collection_articles join articles on articles.id = collection_articles.article_id
    where collection_id = collections.id and not ${isOfferedTo(actor.customerId)}))`
}
