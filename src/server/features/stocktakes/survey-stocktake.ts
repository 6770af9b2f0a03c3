// Comparing a whole warehouse takes seconds. A job does that first, so that the write compares only what may differ.
import type { Changes } from '@shared/changes'
import { distinct } from '@shared/iterables'
import type { PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { openDriver, type DatabaseLocation } from '@server/base/db/database'
import { readPosition, type Position } from '@server/features/replica/position'
import { isUnder, placesByKey } from '@server/ledger/places/load-places'
import { findDifferences } from './find-differences'
import { stocktakeAt } from './find-stocktake'

/** Beyond this, comparing everything is as quick. */
const MOST_SUSPECTS = 5_000

export interface Survey extends Position {
  stocktakeId: number
  /** Those that had a difference. */
  articleIds: number[]
}

export async function surveyStocktake(order: DatabaseLocation & { place: PlaceKey }): Promise<Survey | null> {
  const driver = await openDriver(order)
  try {
    return await driver.snapshot(async (db) => {
      const stocktake = await stocktakeAt(db, order.place)
      if (!stocktake) return null
      const { gaps } = await findDifferences(db, stocktake)
      const articleIds = distinct(gaps.map((gap) => gap.article_id))
      return { ...(await readPosition(db)), stocktakeId: stocktake.id, articleIds }
    })
  } finally {
    await driver.close()
  }
}

/** The articles that lie in these containers or were counted there, at any depth. */
async function articlesIn({ db }: Tx, stocktakeId: number, keys: PlaceKey[]): Promise<(number | null)[]> {
  const ids: (number | null)[] = []
  for (const { path } of await placesByKey(db, keys)) {
    const inside = db.selectFrom('places').select('key').where(isUnder(path))
    const counts = db.selectFrom('stocktake_counts').where('stocktake_id', '=', stocktakeId)
    const rows = [
      ...(await db.selectFrom('entities').select('article_id').where('place', 'in', inside).execute()),
      ...(await counts.select('article_id').where('place', 'in', inside).execute()),
    ]
    for (const row of rows) ids.push(row.article_id)
  }
  return ids
}

/** The articles that had a difference, and those that anything has happened to since; undefined if any may differ. */
export async function suspectsOf(
  tx: Tx,
  stocktakeId: number,
  survey: Survey | null,
): Promise<number[] | undefined> {
  if (survey?.stocktakeId !== stocktakeId || survey.epoch !== tx.epoch) return undefined
  const rows = await tx.db
    .selectFrom('revisions')
    .select('changes')
    .where('revision', '>', survey.revision)
    .execute()
  const changes = rows.map((row) => JSON.parse(row.changes) as Changes)
  // Somebody may still be counting.
  if (changes.some((change) => change.care)) return undefined
  const places = distinct(changes.flatMap((change) => change.places ?? [])) as PlaceKey[]
  const suspects = distinct([
    ...survey.articleIds,
    ...(changes.flatMap((change) => change.articles ?? []) as number[]),
    ...(await articlesIn(tx, stocktakeId, places)),
  ])
  return suspects.length > MOST_SUSPECTS ? undefined : suspects
}
