import type { Receipt } from '@shared/api/stock'
import { numberedCodes } from '@shared/codes/code-text'
import { LIMITS } from '@shared/limits'
import { placeKey, type Condition, type PlaceKey } from '@shared/stock/places'
import { freshCodes, registerCodes } from '../codes/register-codes'
import type { Tx } from '../context'
import { inBatches } from '../db/batches'
import { findRecord } from '../db/records'
import { refuse } from '../errors'
import { appendMoves, type Item, type Leg } from './ledger'

export interface NewPiece {
  article_id: number
  code: string
  serial_number?: string | null
}

/** Creates coded pieces outside the firm; a move brings them in. */
export async function createPieces(
  tx: Tx,
  pieces: NewPiece[],
  field: string,
  condition: Condition = 'ok',
): Promise<Item[]> {
  const rows = await inBatches(pieces, (batch) =>
    tx.db
      .insertInto('entities')
      .values(
        batch.map(({ article_id, code, serial_number = null }) => ({
          article_id,
          code,
          serial_number,
          condition,
          amount: 0,
        })),
      )
      .returning(['id', 'article_id', 'code'])
      .execute(),
  )
  rows.sort((a, b) => a.id - b.id)
  await registerCodes(
    tx,
    rows.map((row) => ({ code: row.code ?? '', owner: { entity_id: row.id } })),
    field,
  )
  return rows.map((row) => ({ article_id: row.article_id, entity_id: row.id, amount: 1 }))
}

/** A run of codes that counts up from `first`, or generated ones. */
export async function runOfCodes(tx: Tx, count: number, first?: string): Promise<string[]> {
  if (count > LIMITS.codesPerRequest)
    throw refuse('fields:at_most', { max: LIMITS.codesPerRequest }, 'amount')
  const codes = first ? numberedCodes(first, count) : await freshCodes(tx.db, 'P', count)
  if (!codes) throw refuse('codes:no_number', {}, 'first_code')
  return codes
}

/** Returns the ids of the entities that the pieces are in now. */
export async function receiveStock(tx: Tx, article_id: number, receipt: Receipt): Promise<number[]> {
  const { amount, first_code, note } = receipt
  if ((await findRecord(tx.db, 'articles', article_id)).archived_at) throw refuse('catalog:article_archived')
  if (!amount === !receipt.codes) throw refuse('stock:amount_or_codes', {}, 'amount')
  const to = placeKey(receipt.to_packable_type, receipt.to_packable_id)
  const leg: Leg = { from: null, to, reason: 'receipt', note }

  const codes =
    amount && (first_code || receipt.generate_codes)
      ? await runOfCodes(tx, amount, first_code)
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

export interface Labelling extends Pick<Leg, 'fromCondition' | 'happenedAt'> {
  article_id: number
  place: PlaceKey
  codes: string[]
  field: string
}

/** Turns uncoded pieces into coded ones where they are; the total stays. */
export async function labelPieces(
  tx: Tx,
  { article_id, place, codes, field, ...leg }: Labelling,
): Promise<{ entityIds: number[]; moveIds: number[] }> {
  const taken = await appendMoves(
    tx,
    { ...leg, from: place, to: null, reason: 'label' },
    { items: [{ article_id, amount: codes.length }] },
  )
  const items = await createPieces(
    tx,
    codes.map((code) => ({ article_id, code })),
    field,
    leg.fromCondition,
  )
  const given = await appendMoves(tx, { ...leg, from: null, to: place, reason: 'label' }, { items })
  return { entityIds: items.flatMap((item) => item.entity_id ?? []), moveIds: [...taken, ...given] }
}
