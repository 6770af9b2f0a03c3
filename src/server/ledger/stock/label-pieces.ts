import type { PlaceKey } from '@shared/stock/places'
import { itemKey, lotKey, type Things } from '@shared/stock/things'
import type { Tx } from '@server/base/db/context'
import { createPieces } from './create-pieces'
import { appendMoves, type Leg } from './ledger'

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
  const { waited } = await tx.db
    .selectFrom('moves')
    .select('waited')
    .where('id', 'in', taken)
    .executeTakeFirstOrThrow()
  const waiting = items.slice(0, (JSON.parse(waited ?? '{}') as Things)[lotKey(article_id, place)] ?? 0)
  const given = await appendMoves(
    tx,
    {
      ...leg,
      from: null,
      to: place,
      reason: 'label',
      waiting: Object.fromEntries(waiting.map((item) => [itemKey(item, place), 1])),
      hasDefect: leg.fromCondition === 'defective' || undefined,
    },
    { items },
  )
  return { entityIds: items.flatMap((item) => item.entity_id ?? []), moveIds: [...taken, ...given] }
}
