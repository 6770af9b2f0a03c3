import { requireRightFor } from '@server/ledger/money/rules'
import type { SubhireInput } from '@shared/api/subhires'
import { groupBy, indexBy, sum } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { recordKey } from '@shared/search-key'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'

export function readLines(db: Db, subhireId: number): Promise<Row<'subhire_lines'>[]> {
  return db.selectFrom('subhire_lines').selectAll().where('subhire_id', '=', subhireId).execute()
}

/** Stations keep a sub-hire in their copies of its articles. */
export async function touchArticlesOf(tx: Tx, subhireId: number): Promise<void> {
  tx.touch('articles', ...(await readLines(tx.db, subhireId)).map((line) => line.article_id))
  tx.touch('supply')
}

/** Lines of one article become one. */
export async function saveLines(tx: Tx, subhire_id: number, inputs: SubhireInput['lines']): Promise<void> {
  requireRightFor(
    tx,
    inputs.map((line) => line.cost_cents ?? undefined),
  )
  const before = indexBy(await readLines(tx.db, subhire_id), (line) => line.article_id)
  const articles = await tx.db
    .selectFrom('articles')
    .select(['id', 'name', 'archived_at'])
    .where(
      'id',
      'in',
      inputs.map((line) => line.article_id),
    )
    .execute()
  inputs.forEach(({ article_id: id }, index) => {
    if (!before.has(id) && !articles.some((article) => article.id === id && article.archived_at === null))
      throw refuse('fields:unknown_record', { id }, `lines.${index}.article_id`)
  })

  const wanted = [...groupBy(inputs, (line) => line.article_id)].map(([article_id, same]) => {
    const costs = same.flatMap((line) =>
      line.cost_cents === undefined || !tx.actor.seesMoney ? [] : [line.cost_cents],
    )
    const cost = costs.every((each) => each === null) ? null : sum(costs, Number)
    const line = {
      ...before.get(article_id),
      subhire_id,
      article_id,
      amount: sum(same, (each) => each.amount),
    }
    return costs.length > 0 ? { ...line, cost_cents: cost } : line
  })
  if (wanted.some((line) => line.amount > LIMITS.amount))
    throw refuse('fields:at_most', { max: LIMITS.amount }, 'lines')
  const dropped = [...before.values()].filter(
    (line) => !wanted.some((each) => each.article_id === line.article_id),
  )
  const lines = [...wanted, ...dropped.map((line) => ({ ...line, amount: 0 }))].filter(
    ({ amount, received = 0 }) => amount + received > 0,
  )
  if (lines.length === 0) throw refuse('fields:too_few', { min: 1 }, 'lines')

  await touchArticlesOf(tx, subhire_id)
  await tx.db.deleteFrom('subhire_lines').where('subhire_id', '=', subhire_id).execute()
  await tx.db.insertInto('subhire_lines').values(lines).execute()
  const search = recordKey('', ...articles.map((article) => article.name))
  await tx.db.updateTable('subhires').set({ search }).where('id', '=', subhire_id).execute()
  await touchArticlesOf(tx, subhire_id)
}
