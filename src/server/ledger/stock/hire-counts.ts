// What has come from a supplier and gone back. Only the ledger calls this.
import { groupBy, sum } from '@shared/iterables'
import { hireChange } from '@shared/subhires/handover'
import { isOpenSubhire } from '@shared/subhires/status'
import type { Tx } from '@server/base/db/context'
import { findRecord, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import type { Item, Leg } from './ledger'

export async function countOnSubhire(
  tx: Tx,
  subhire_id: number,
  { to, undoes, happenedAt }: Leg & { happenedAt: number },
  items: Item[],
): Promise<void> {
  if (!isOpenSubhire((await findRecord(tx.db, 'subhires', subhire_id)).status))
    throw refuse('supply:subhire_has_ended')
  const [column, sign] = hireChange(to !== null, undoes !== undefined)

  for (const [article_id, same] of groupBy(items, (item) => item.article_id)) {
    const key = { subhire_id, article_id }
    const stored = await tx.db
      .selectFrom('subhire_lines')
      .selectAll()
      .where((eb) => eb.and(key))
      .executeTakeFirst()
    const before = stored ?? { amount: 0, received: 0, returned: 0, received_at: null }
    const line: Pick<Row<'subhire_lines'>, keyof typeof before> = {
      ...before,
      [column]: before[column] + sign * sum(same, (item) => item.amount),
    }
    if (line.returned > line.received)
      throw refuse('supply:more_than_owed', { count: before.received - before.returned }, 'amount')
    line.received_at = line.received > 0 ? (before.received_at ?? happenedAt) : null

    await tx.db
      .deleteFrom('subhire_lines')
      .where((eb) => eb.and(key))
      .execute()
    // A line that came unasked goes with its undo.
    if (line.amount + line.received > 0)
      await tx.db
        .insertInto('subhire_lines')
        .values({ ...line, ...key })
        .execute()
  }
  tx.touch('supply')
}
