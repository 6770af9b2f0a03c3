import type { Condition } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import { registerCodes } from '@server/ledger/codes/register-codes'
import type { Item } from './ledger'

export interface NewPiece {
  article_id: number
  code: string
  serial_number?: string | null
  subhire_id?: number | null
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
        batch.map(({ article_id, code, serial_number = null, subhire_id = null }) => ({
          article_id,
          code,
          serial_number,
          subhire_id,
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
