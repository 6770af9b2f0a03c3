import { sql } from 'kysely'
import type { ApiResponse } from '@shared/api/api'
import type { Reader } from '@server/base/db/context'
import { listDuePieces } from './list-inspections'
import { listLoans } from './loans'

/** Pieces that are defective, overdue for inspection or missing; overdue loans; unfinished stocktakes. */
export async function countCare(reader: Reader): Promise<ApiResponse<'GET overview/care'>> {
  const { db } = reader
  const first = { page: 1, per_page: 1 }
  const blocked = await db
    .selectFrom('entities')
    .select(['condition', sql<number>`sum(amount)`.as('amount')])
    .where(sql<boolean>`condition <> 'ok'`)
    .groupBy('condition')
    .execute()
  const amountIn = (condition: string): number =>
    blocked.find((row) => row.condition === condition)?.amount ?? 0
  const stocktakes = await db.selectFrom('stocktakes').select('id').where('ended_at', 'is', null).execute()
  return {
    workshop: amountIn('defective'),
    inspections: (await listDuePieces(reader, { ...first, within_days: 0 })).meta.total,
    missing: amountIn('missing'),
    loans: (await listLoans(reader, { ...first, overdue: true })).meta.total,
    stocktakes: stocktakes.length,
  }
}
