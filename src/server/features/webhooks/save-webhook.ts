import { randomBytes } from 'node:crypto'
import type { WebhookInput } from '@shared/api/webhooks'
import { distinct } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { recordKey } from '@shared/search-key'
import type { WebhookTopic } from '@shared/webhook-topics'
import type { Tx } from '@server/base/db/context'
import type { Listeners } from '@server/base/db/database'
import type { Db } from '@server/base/db/driver'
import { archivedAt, findForUpdate, insertRecord, updateRecord, type Update } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { selectReceivers } from './post-message'

/** Notes who listens where each write finds it without a query of its own. */
export async function noteListeners(db: Db): Promise<void> {
  const receivers = await selectReceivers(db)
  const listeners: Listeners = {}
  for (const { id, topics } of receivers)
    for (const topic of JSON.parse(topics) as WebhookTopic[]) (listeners[topic] ??= []).push(id)
  await db
    .updateTable('instance')
    .set({ listeners: receivers.length > 0 ? JSON.stringify(listeners) : null })
    .execute()
}

async function finishChange(tx: Tx): Promise<void> {
  const current = await tx.db.selectFrom('webhooks').select('id').where('archived_at', 'is', null).execute()
  if (current.length > LIMITS.webhooks) throw refuse('webhooks:too_many_webhooks', { max: LIMITS.webhooks })
  await noteListeners(tx.db)
  tx.touch('administration')
}

export async function renewSecret(tx: Tx, webhook_id: number): Promise<string> {
  const secret = `whsec_${randomBytes(32).toString('base64')}`
  await tx.db
    .insertInto('webhook_secrets')
    .values({ webhook_id, secret })
    .onConflict((conflict) => conflict.column('webhook_id').doUpdateSet({ secret }))
    .execute()
  await finishChange(tx)
  return secret
}

export async function createWebhook(
  tx: Tx,
  { url, topics }: WebhookInput,
): Promise<{ id: number; secret: string }> {
  const id = await insertRecord(tx, 'webhooks', {
    url,
    topics: JSON.stringify(distinct(topics)),
    search: recordKey(url),
  })
  return { id, secret: await renewSecret(tx, id) }
}

export async function changeWebhook(
  tx: Tx,
  id: number,
  { url, topics, archived, version }: Update<WebhookInput>,
): Promise<number> {
  await findForUpdate(tx.db, 'webhooks', id, version)
  await updateRecord(tx, 'webhooks', id, {
    url,
    search: url && recordKey(url),
    topics: topics && JSON.stringify(distinct(topics)),
    archived_at: archivedAt(tx, archived),
  })
  if (archived) await tx.db.deleteFrom('webhook_deliveries').where('webhook_id', '=', id).execute()
  await finishChange(tx)
  return id
}
