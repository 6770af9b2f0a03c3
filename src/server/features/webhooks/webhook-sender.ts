import { MINUTE_MS } from '@shared/durations'
import { SYSTEM, type Tx } from '@server/base/db/context'
import { prepareOne } from '@server/base/db/prepare'
import type { Row } from '@server/base/db/records'
import { nextAttemptAt } from '@server/base/retries'
import type { App } from '@server/base/runtime/app'
import { repeat } from '@server/base/runtime/repeat'
import { postMessage } from './post-message'

const POLL_MS = 1_000
/** Deliveries are claimed and settled in batches, since scans wait behind every write. */
const BATCH_SIZE = 100
const BATCH_MS = MINUTE_MS
/** Longer than a batch takes: it keeps other processes off it, and a crash only delays it. */
const CLAIM_MS = 2 * MINUTE_MS
const GONE = '410'
const COMPLAINT = 'Sending webhooks failed:'

type Delivery = Row<'webhook_deliveries'>
/** By id, the failure of each delivery that was tried, or null if it has arrived. */
type Outcomes = Map<number, string | null>

const idsOf = (deliveries: Delivery[]): number[] => deliveries.map(({ id }) => id)

async function claim({ db, now }: Tx, webhookId: number): Promise<Delivery[]> {
  const due = db
    .selectFrom('webhook_deliveries')
    .select('id')
    .where('webhook_id', '=', webhookId)
    .where('next_attempt_at', '<=', now)
    .orderBy('next_attempt_at')
    .orderBy('id')
    .limit(BATCH_SIZE)
  const claimed = await db
    .updateTable('webhook_deliveries')
    .set({ next_attempt_at: now + CLAIM_MS })
    .where('id', 'in', due)
    .returningAll()
    .execute()
  return claimed.sort((one, other) => one.id - other.id)
}

async function settle(tx: Tx, batch: Delivery[], outcomes: Outcomes): Promise<void> {
  const arrived = batch.filter(({ id }) => outcomes.get(id) === null)
  if (arrived.length > 0)
    await tx.db.deleteFrom('webhook_deliveries').where('id', 'in', idsOf(arrived)).execute()
  for (const delivery of batch) {
    const failure = outcomes.get(delivery.id)
    if (failure === null) continue
    const attempts = delivery.attempts + 1
    const next_attempt_at = failure === GONE ? null : nextAttemptAt(attempts, tx.now)
    await tx.db
      .updateTable('webhook_deliveries')
      .set(failure ? { attempts, failure, next_attempt_at } : { next_attempt_at: delivery.created_at })
      .where('id', '=', delivery.id)
      .execute()
  }
  // While all goes well, open screens have nothing to load anew.
  if (batch.some(({ id, failure }) => failure ?? outcomes.get(id))) tx.touch('administration')
}

/** Asked anew for each delivery: while a batch goes out, an admin may change the webhook or drop what waits. */
const selectReceiver = prepareOne((db, { id }: { id: number }) =>
  db
    .selectFrom('webhook_deliveries as delivery')
    .innerJoin('webhooks', 'webhooks.id', 'delivery.webhook_id')
    .innerJoin('webhook_secrets', 'webhook_secrets.webhook_id', 'webhooks.id')
    .select(['webhooks.id', 'url', 'secret'])
    .where('delivery.id', '=', id),
)

/** True if more may be waiting. */
async function sendBatch(app: App, webhookId: number, stop: AbortSignal): Promise<boolean> {
  const batch = await app.write(SYSTEM, (tx) => claim(tx, webhookId))
  if (batch.length === 0) return false
  const outcomes: Outcomes = new Map()
  const deadline = performance.now() + BATCH_MS
  for (const delivery of batch) {
    if (stop.aborted || performance.now() > deadline) break
    const receiver = await selectReceiver(app.db, { id: delivery.id })
    if (!receiver) continue
    const failure = await postMessage(receiver, delivery, stop)
    if (!failure || !stop.aborted) outcomes.set(delivery.id, failure)
  }
  await app.write(SYSTEM, (tx) => settle(tx, batch, outcomes))
  return batch.length === BATCH_SIZE
}

function webhooksWithWork(app: App): Promise<{ id: number }[]> {
  return app.db
    .selectFrom('webhooks')
    .select('id')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('webhook_deliveries')
          .select('webhook_id')
          .whereRef('webhook_id', '=', 'webhooks.id')
          .where('next_attempt_at', '<=', app.now()),
      ),
    )
    .execute()
}

/** Each webhook has a round of its own, so that a slow receiver holds up no other. */
export function startWebhookSender(app: App): () => Promise<void> {
  const rounds = new Map<number, Promise<void>>()

  async function drain(webhookId: number, stop: AbortSignal): Promise<void> {
    while (!stop.aborted && (await sendBatch(app, webhookId, stop)));
  }

  async function startRounds(stop: AbortSignal): Promise<void> {
    for (const { id } of await webhooksWithWork(app)) {
      if (rounds.has(id)) continue
      const round = drain(id, stop)
        .catch((error) => console.error(COMPLAINT, error))
        .finally(() => rounds.delete(id))
      rounds.set(id, round)
    }
  }

  const stopPolling = repeat(POLL_MS, startRounds, COMPLAINT)
  return async () => {
    await stopPolling()
    await Promise.all(rounds.values())
  }
}
