import type { Webhook, webhookRoutes } from '@shared/api/webhooks'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { isArchived, listPage } from '@server/base/db/lists'
import { findRecord, presentOne, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { notFound, refuse } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'
import { saveAndGet } from '@server/base/http/save-and-get'
import { newMessage } from '@server/base/webhooks/announce'
import { describeFailure, postMessage, selectReceivers } from './post-message'
import { changeWebhook, createWebhook, renewSecret } from './save-webhook'

async function presentWebhooks(db: Db, rows: Row<'webhooks'>[]): Promise<Webhook[]> {
  const signing = await db.selectFrom('webhook_secrets').select('webhook_id').execute()
  const counts = await db
    .selectFrom('webhook_deliveries')
    .select(({ fn }) => [
      'webhook_id',
      fn.countAll<number>().as('waiting'),
      fn.count<number>('failure').as('failed'),
    ])
    .groupBy('webhook_id')
    .execute()
  return rows.map(({ id, url, topics, archived_at, version }) => {
    const { waiting = 0, failed = 0 } = counts.find(({ webhook_id }) => webhook_id === id) ?? {}
    const has_secret = signing.some(({ webhook_id }) => webhook_id === id)
    return {
      id,
      url,
      topics: JSON.parse(topics),
      has_secret,
      waiting,
      failed,
      archived: archived_at !== null,
      version,
    }
  })
}

const getWebhook = presentOne('webhooks', presentWebhooks)

/** Makes failed deliveries due, and gives them all their attempts anew. */
async function retry(tx: Tx, by: 'id' | 'webhook_id', id: number): Promise<void> {
  await tx.db
    .updateTable('webhook_deliveries')
    .set({ attempts: 0, next_attempt_at: tx.now })
    .where(by, '=', id)
    .where('failure', 'is not', null)
    .execute()
  tx.touch('administration')
}

export const webhookHandlers: Handlers<typeof webhookRoutes> = {
  'GET webhooks': ({ db, query }) =>
    listPage(
      db.selectFrom('webhooks').selectAll().where(isArchived('webhooks', query.archived)),
      query,
      { search: ['search'], sorts: { id: 'id', url: 'search' }, defaultSort: 'id' },
      (rows) => presentWebhooks(db, rows),
    ),

  'POST webhooks': ({ body, write }) =>
    write(async (tx) => {
      const { id, secret } = await createWebhook(tx, body)
      return { ...(await getWebhook(tx.db, id)), secret }
    }),

  'GET webhooks/{id}': ({ db, params }) => getWebhook(db, params.id),
  'PUT webhooks/{id}': (call) =>
    saveAndGet(call, getWebhook, (tx) => changeWebhook(tx, call.params.id, call.body)),
  'DELETE webhooks/{id}': (call) =>
    saveAndGet(call, getWebhook, (tx) => changeWebhook(tx, call.params.id, { archived: true })),

  'POST webhooks/{id}/secret': ({ params, write }) =>
    write(async (tx) => ({
      ...(await getWebhook(tx.db, params.id)),
      has_secret: true,
      secret: await renewSecret(tx, params.id),
    })),

  'POST webhooks/{id}/test': async ({ db, now, params, language }) => {
    await findRecord(db, 'webhooks', params.id)
    const receiver = (await selectReceivers(db)).find(({ id }) => id === params.id)
    if (!receiver) throw refuse('webhooks:webhook_rests')
    const failure = await postMessage(receiver, newMessage('webhook.test', now, { id: receiver.id }))
    if (failure) throw refuse('webhooks:webhook_failed', { reason: describeFailure(language, failure) })
    return { message: 'webhook_arrived' }
  },

  'POST webhooks/{id}/retry': ({ params, write }) =>
    write(async (tx) => {
      await findRecord(tx.db, 'webhooks', params.id)
      await retry(tx, 'webhook_id', params.id)
      return {}
    }),

  'GET webhooks/deliveries': ({ db, query, language }) =>
    listPage(
      db
        .selectFrom('webhook_deliveries as delivery')
        .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
        .select(['delivery.id', 'webhook_id', 'url', 'topic as type'])
        .select(['attempts', 'next_attempt_at', 'failure', 'created_at'])
        .$if(query.webhook_id !== undefined, (rows) => rows.where('webhook_id', '=', query.webhook_id ?? 0))
        .$if(Boolean(query.failed), (rows) => rows.where('failure', 'is not', null)),
      query,
      { search: ['search'], sorts: { id: 'delivery.id' }, defaultSort: '-id' },
      (rows) =>
        rows.map(({ failure, ...row }) => ({
          ...row,
          last_error: failure && describeFailure(language, failure),
          next_attempt_at: iso(row.next_attempt_at),
          created_at: iso(row.created_at),
        })),
    ),

  'POST webhooks/deliveries/{id}/retry': ({ params, write }) =>
    write(async (tx) => {
      const found = tx.db.selectFrom('webhook_deliveries').select('id').where('id', '=', params.id)
      await retry(tx, 'id', (await found.executeTakeFirstOrThrow(notFound)).id)
      return {}
    }),

  'DELETE webhooks/deliveries/{id}': ({ params, write }) =>
    write(async (tx) => {
      await tx.db.deleteFrom('webhook_deliveries').where('id', '=', params.id).execute()
      tx.touch('administration')
      return {}
    }),
}
