import { distinct } from '@shared/iterables'
import type { Tx } from '@server/base/db/context'

/** Uncoded pieces on one truck cannot be told apart, so closing any of its events has to know the others. */
export async function noteTruck(tx: Tx, ids: number[]): Promise<void> {
  const events = await tx.db
    .selectFrom('events')
    .select(['id', 'truck_mates'])
    .where('id', 'in', ids)
    .execute()
  for (const { id, truck_mates: before } of events) {
    const others = events.map((event) => event.id).filter((other) => other !== id)
    const truck_mates = JSON.stringify(distinct([...(JSON.parse(before) as number[]), ...others]))
    if (truck_mates === before) continue
    await tx.db.updateTable('events').set({ truck_mates }).where('id', '=', id).execute()
    tx.touch('events', id)
  }
}
