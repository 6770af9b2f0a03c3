// Hired pieces come into the firm, and go back to their supplier.
import type { SubhireReceipt, SubhireReturn } from '@shared/api/subhires'
import { conditionInHand } from '@shared/care/conditions'
import { mustGet } from '@shared/iterables'
import { planHandBack } from '@shared/scans/hand-back'
import { optionalPlaceKey, placeKey } from '@shared/stock/places'
import { isOpenSubhire } from '@shared/subhires/status'
import type { Tx } from '@server/base/db/context'
import { findRecord, requireRecords, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { loadSlice } from '@server/features/replica/load-slice'
import { readClock } from '@server/ledger/availability/load-supplies'
import { resolveCode } from '@server/ledger/codes/resolve-code'
import { createPieces } from '@server/ledger/stock/create-pieces'
import { appendMoves, type Leg } from '@server/ledger/stock/ledger'
import { recordSubhireStatus } from './subhire-status'

async function findOpen(
  tx: Tx,
  id: number,
  { article_id, amount, codes }: SubhireReceipt | SubhireReturn,
): Promise<Row<'subhires'>> {
  const subhire = await findRecord(tx.db, 'subhires', id)
  if (!isOpenSubhire(subhire.status)) throw refuse('supply:subhire_has_ended')
  if (!amount === !codes) throw refuse('stock:amount_or_codes', {}, 'amount')
  await requireRecords(tx.db, 'articles', [article_id], 'article_id', { archivedToo: true })
  return subhire
}

export async function receiveHired(tx: Tx, id: number, receipt: SubhireReceipt): Promise<number[]> {
  const { article_id, amount = 0, codes } = receipt
  const subhire = await findOpen(tx, id, receipt)
  if (subhire.status === 'inquired') await recordSubhireStatus(tx, subhire, 'ordered')

  const to =
    optionalPlaceKey(receipt.to_packable_type, receipt.to_packable_id) ??
    placeKey('Warehouse', receipt.warehouse_id ?? subhire.warehouse_id)
  const items = codes
    ? await createPieces(
        tx,
        codes.map((code) => ({ article_id, code, subhire_id: id })),
        'codes',
      )
    : [{ article_id, amount }]
  return appendMoves(
    tx,
    { from: null, to, reason: 'receipt', subhireId: id, happenedAt: receipt.scanned_at },
    { items },
  )
}

type Outward = Pick<Leg, 'to' | 'reason' | 'subhireId' | 'happenedAt'>

/** It is in the person's hand, so it is taken from wherever it is recorded, and found if it was missing. */
async function handBackPiece(tx: Tx, leg: Outward, article_id: number, code: string): Promise<number[]> {
  const owner = await resolveCode(tx.db, code)
  const id = owner && 'entity_id' in owner ? owner.entity_id : 0
  const piece = await tx.db.selectFrom('entities').selectAll().where('id', '=', id).executeTakeFirst()
  if (!piece?.place || piece.subhire_id !== leg.subhireId || piece.article_id !== article_id)
    throw refuse('supply:not_of_this_subhire', { code }, 'codes')

  const [from, fromCondition] = [piece.place, conditionInHand(piece)]
  const load = { items: [{ article_id, entity_id: id, amount: 1 }] }
  const finding = {
    from,
    to: from,
    reason: 'found',
    fromCondition: 'missing',
    toCondition: fromCondition,
  } as const
  const found = piece.condition === 'missing' ? await appendMoves(tx, finding, load) : []
  const condition = piece.condition === 'missing' ? fromCondition : piece.condition
  return [...found, ...(await appendMoves(tx, { ...leg, from, fromCondition: condition }, load))]
}

export async function handBackHired(tx: Tx, id: number, request: SubhireReturn): Promise<number[]> {
  const { article_id, amount = 0, codes, from_packable_type, from_packable_id } = request
  const subhire = await findOpen(tx, id, request)
  const leg: Outward = { to: null, reason: 'return', subhireId: id, happenedAt: request.scanned_at }
  const ids: number[] = []
  if (codes) {
    for (const code of codes) ids.push(...(await handBackPiece(tx, leg, article_id, code)))
    return ids
  }

  const warehouse_id = request.warehouse_id ?? subhire.warehouse_id
  const scan = {
    code: '',
    direction: 'move',
    amount,
    warehouse_id,
    from_packable_type,
    from_packable_id,
  } as const
  const view = await loadSlice(tx.db, scan, { article_id }, await readClock(tx))
  const article = mustGet(view.articles, article_id)
  const from = optionalPlaceKey(from_packable_type, from_packable_id)
  const hire = article.hires?.find((each) => each.subhire_id === id)
  const plan = planHandBack(
    { view, amount, from, warehouse: placeKey('Warehouse', warehouse_id) },
    article,
    hire,
  )
  if ('problem' in plan) throw refuse(`supply:${plan.problem}`, { count: plan.count }, 'amount')
  for (const step of plan.steps)
    ids.push(
      ...(await appendMoves(
        tx,
        { ...leg, from: step.from, fromCondition: step.from_condition },
        { items: [step] },
      )),
    )
  return ids
}
