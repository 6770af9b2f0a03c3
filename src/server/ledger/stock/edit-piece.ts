import type { Tx } from '@server/base/db/context'
import { notFound, refuse } from '@server/base/errors'
import { replaceCode } from '@server/ledger/codes/register-codes'

export async function editPiece(
  tx: Tx,
  id: number,
  change: { code?: string; serial_number?: string | null },
): Promise<number> {
  const piece = await tx.db.selectFrom('entities').selectAll().where('id', '=', id).executeTakeFirst()
  if (!piece) throw notFound()
  if (!piece.code) throw refuse('stock:not_coded')
  const { code = piece.code, serial_number = piece.serial_number } = change
  if (code !== piece.code) await replaceCode(tx, { entity_id: id }, piece.code, code, 'code')
  await tx.db
    .updateTable('entities')
    .set({ code, serial_number: serial_number || null })
    .where('id', '=', id)
    .execute()
  tx.touch('pieces', id)
  return id
}
