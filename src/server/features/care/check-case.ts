import type { CaseCheck } from '@shared/api/case-checks'
import { byArticle, type Amount } from '@shared/care/case-report'
import { isAway, isCase } from '@shared/stock-view/place-tree'
import { placeKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { requireRecords } from '@server/base/db/records'
import { notFound, refuse } from '@server/base/errors'
import { confirmContents } from '@server/features/places/confirm-contents'
import { isUnder, loadPlaces, type LoadedPlace } from '@server/ledger/places/load-places'
import { appendMoves } from '@server/ledger/stock/ledger'

async function findCase(tx: Tx, id: number): Promise<LoadedPlace> {
  const key = placeKey('Container', id)
  const box = (await loadPlaces(tx.db, [key])).get(key)
  if (!box) throw notFound()
  if (!isCase(box)) throw refuse('care:not_a_case', { code: box.code })
  return box
}

export async function saveSetContents(tx: Tx, id: number, amounts: Amount[]): Promise<void> {
  const box = await findCase(tx, id)
  const articleIds = amounts.map((item) => item.article_id)
  await requireRecords(tx.db, 'articles', articleIds, 'set_contents', { archivedToo: true })
  const set_contents = JSON.stringify(byArticle(amounts))
  await tx.db.updateTable('containers').set({ set_contents }).where('id', '=', id).execute()
  tx.touch('places', box.key)
}

/** What was not seen leaves the case for its warehouse, so that the rest can go out again. */
export async function checkCase(tx: Tx, id: number, { unseen, checked_at }: CaseCheck): Promise<number[]> {
  const box = await findCase(tx, id)
  if (isAway(box.holder)) throw refuse('care:case_is_away', { code: box.code })
  const recorded = await tx.db
    .selectFrom('places')
    .innerJoin('entities', 'entities.place', 'places.key')
    .select(['entities.id', 'entities.code', 'key', 'article_id', 'condition', 'amount'])
    .where(isUnder(box.path))
    .orderBy('condition', 'desc')
    .orderBy('depth')
    .execute()

  const moveIds: number[] = []
  for (const { article_id, entity_id, amount, defective } of unseen) {
    let rest = amount
    const isInWorkshop = defective === true && !entity_id
    // What someone has taken out meanwhile is no longer among these, and so is not missing.
    for (const entity of recorded) {
      const isMeant = entity_id
        ? entity.id === entity_id && entity.code !== null
        : entity.code === null && (!isInWorkshop || entity.condition === 'defective')
      const taken = isMeant && entity.article_id === article_id ? Math.min(rest, entity.amount) : 0
      if (taken === 0) continue
      rest -= taken
      entity.amount -= taken
      const conditions = {
        fromCondition: entity.condition,
        toCondition: isInWorkshop ? 'defective' : 'missing',
      } as const
      const leg = {
        from: entity.key,
        to: box.holder,
        reason: isInWorkshop ? 'move' : 'missing',
        happenedAt: checked_at,
      } as const
      const items = [{ article_id, entity_id, amount: taken }]
      moveIds.push(...(await appendMoves(tx, { ...leg, ...conditions }, { items })))
    }
  }
  await confirmContents(tx, id)
  return moveIds
}
