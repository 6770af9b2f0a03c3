import { randomUUID } from 'node:crypto'
import type { WebhookData } from '@shared/api/webhooks'
import { LIMITS } from '@shared/limits'
import type { WebhookTopic } from '@shared/webhook-topics'
import type { Tx } from '../db/context'
import { prepare } from '../db/prepare'
import type { Row } from '../db/records'
import { iso } from '../db/tables/columns'

type NewDelivery = Omit<Row<'webhook_deliveries'>, 'id' | 'attempts' | 'failure'>
const insertDelivery = prepare((db, row: NewDelivery) => db.insertInto('webhook_deliveries').values(row))

export function hasListeners({ outgoing }: Tx, topic: WebhookTopic): boolean {
  return outgoing?.listeners[topic] !== undefined
}

/** The webhooks of that topic hear of it if and when the transaction commits. */
export function announce<Topic extends WebhookTopic>(tx: Tx, topic: Topic, data: WebhookData<Topic>): void {
  if (hasListeners(tx, topic)) tx.outgoing?.messages.push({ topic, data })
}

/** The moves of one write travel together, so that an import is a few deliveries and not thousands. */
export function announceMove(tx: Tx, move: WebhookData<'stock.moved'>['moves'][number]): void {
  const last = tx.outgoing?.messages.findLast(({ topic }) => topic === 'stock.moved')
  const moves = (last?.data as WebhookData<'stock.moved'> | undefined)?.moves
  if (moves && moves.length < LIMITS.movesPerDelivery) moves.push(move)
  else announce(tx, 'stock.moved', { moves: [move] })
}

export function newMessage(type: string, now: number, data: object): { message_id: string; body: string } {
  return { message_id: `msg_${randomUUID()}`, body: JSON.stringify({ type, timestamp: iso(now), data }) }
}

/** The last step of every write. */
export async function queueAnnounced({ db, now, outgoing }: Tx): Promise<void> {
  for (const { topic, data } of outgoing?.messages ?? []) {
    const message = { ...newMessage(topic, now, data), topic, next_attempt_at: now, created_at: now }
    for (const webhook_id of outgoing?.listeners[topic] ?? [])
      await insertDelivery(db, { ...message, webhook_id })
  }
}
