import { groupBy } from '@shared/iterables'
import type { Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { changeCartLine } from '@server/features/booking/save-cart'
import { createTransfer } from '@server/features/transfers/save-transfer'
import { findEvent } from '@server/ledger/events/find-event'
import { eventSupply } from './event-supply'

/** The proposals are made anew inside the write, so two people who click at once plan one transfer. */
export async function planTransfers(
  tx: Tx,
  eventId: number,
  { article_id: only, allow_shortage }: { article_id?: number; allow_shortage?: boolean },
): Promise<number[]> {
  const event = await findEvent(tx, eventId)
  const proposals = (await eventSupply(tx, event))
    .filter((line) => line.article_id === (only ?? line.article_id))
    .flatMap(({ article_id, proposals }) => proposals.map((proposal) => ({ ...proposal, article_id })))
  if (proposals.length === 0 || !event.warehouse_id) throw refuse('supply:nothing_to_transfer')

  const ids: number[] = []
  for (const same of groupBy(
    proposals,
    (each) => each.transfer_id ?? `${each.from_warehouse.id} ${each.start_at}`,
  ).values()) {
    const { transfer_id, from_warehouse, start_at, end_at } = same[0] as (typeof same)[number]
    const lines = same.map(({ article_id, amount }) => ({ article_id, amount }))
    if (transfer_id)
      for (const line of lines)
        await changeCartLine(tx, transfer_id, { ...line, action: 'add', allow_shortage })
    const route = { from_warehouse_id: from_warehouse.id, to_warehouse_id: event.warehouse_id }
    const period = { start_at: Date.parse(start_at), end_at: Date.parse(end_at) }
    ids.push(transfer_id ?? (await createTransfer(tx, { ...route, ...period, lines, allow_shortage })))
  }
  return ids
}
