import type { Receipt } from '@shared/api/stock'
import { placeKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { findRecord } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { runOfCodes } from '@server/ledger/codes/fresh-codes'
import { createPieces } from './create-pieces'
import { appendMoves, type Leg } from './ledger'

/** Returns the ids of the entities that the pieces are in now. */
export async function receiveStock(tx: Tx, article_id: number, receipt: Receipt): Promise<number[]> {
  const { amount, first_code, note } = receipt
  if ((await findRecord(tx.db, 'articles', article_id)).archived_at) throw refuse('catalog:article_archived')
  if (!amount === !receipt.codes) throw refuse('stock:amount_or_codes', {}, 'amount')
  const to = placeKey(receipt.to_packable_type, receipt.to_packable_id)
  const leg: Leg = { from: null, to, reason: 'receipt', note }

  const codes =
    amount && (first_code || receipt.generate_codes)
      ? await runOfCodes(tx.db, 'Piece', amount, first_code)
      : receipt.codes
  if (codes) {
    const items = await createPieces(
      tx,
      codes.map((code) => ({ article_id, code })),
      first_code ? 'first_code' : 'codes',
    )
    await appendMoves(tx, leg, { items })
    return items.flatMap((item) => item.entity_id ?? [])
  }
  await appendMoves(tx, leg, { items: [{ article_id, amount: amount ?? 0 }] })
  const lots = await tx.db
    .selectFrom('entities')
    .select('id')
    .where((eb) => eb.and({ article_id, place: to, condition: 'ok' }))
    .where('code', 'is', null)
    .execute()
  return lots.map((lot) => lot.id)
}
