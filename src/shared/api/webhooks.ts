import { z } from 'zod'
import { LIMITS } from '../limits'
import { WEBHOOK_TOPICS, type WebhookTopic } from '../webhook-topics'
import {
  acknowledgement,
  archivableQuery,
  id,
  isoInstant,
  listQuery,
  pageOf,
  placeTypeField,
  queryFlag,
  queryId,
  recordFields,
  text,
  updateFields,
} from './fields'
import { defineRoutes } from './route'

const end = z
  .object({ type: placeTypeField, id, condition: z.string(), holder_type: placeTypeField, holder_id: id })
  .nullable()

const move = z.object({
  id,
  reason: z.string(),
  article_id: id.nullable(),
  entity_id: id.nullable(),
  /** Set instead of an article when a container moved with all that is in it. */
  container_id: id.nullable(),
  amount: z.int(),
  from: end,
  to: end,
  undoes_id: id.nullable(),
  request_key: z.string().nullable(),
  happened_at: isoInstant,
})
export type AnnouncedMove = z.output<typeof move>

const statusChange = z.object({ id, from: z.string(), to: z.string() })

/** A delivery's `data`, by its `type`. None names an amount of money. */
export const webhookData = {
  'event.status_changed': statusChange,
  'subhire.status_changed': statusChange,
  'stock.moved': z.object({ moves: z.array(move).max(LIMITS.movesPerDelivery) }),
  'conflict.filed': z.object({ id, cause: z.string(), request_key: z.string() }),
  'conflict.settled': z.object({ id, outcome: z.string() }),
  'document.issued': z.object({ id, kind: z.string(), number: z.string(), event_id: id.nullable() }),
  'webhook.test': z.object({ id }),
} satisfies Record<WebhookTopic | 'webhook.test', z.ZodType>
export type WebhookData<Topic extends WebhookTopic> = z.output<(typeof webhookData)[Topic]>

const topic = z.enum(WEBHOOK_TOPICS)

const webhook = z
  .object({
    ...recordFields,
    url: z.string(),
    topics: z.array(topic),
    /** False for one that came from a backup. It rests until it is given a new secret. */
    has_secret: z.boolean(),
    /** The deliveries that have not arrived yet, and how many of those have failed. */
    waiting: z.int(),
    failed: z.int(),
  })
  .meta({ id: 'Webhook' })
export type Webhook = z.output<typeof webhook>
const withSecret = webhook.extend({ secret: z.string() })

const webhookInput = z.object({
  url: text(LIMITS.webhookUrlLength)
    .pipe(z.url({ protocol: /^https?$/ }))
    .refine((url) => !/^[^:]*:[\s/\\]*[^/?#]*@/.test(url), 'webhooks:no_credentials'),
  topics: z.array(topic).min(1).max(LIMITS.perPage),
})
export type WebhookInput = z.output<typeof webhookInput>

const delivery = z.object({
  id,
  webhook_id: id,
  url: z.string(),
  type: topic,
  attempts: z.int(),
  /** Null once Rampe has given up. */
  next_attempt_at: isoInstant.nullable(),
  last_error: z.string().nullable(),
  created_at: isoInstant,
})

const access = 'admin'

export const webhookRoutes = defineRoutes({
  'GET webhooks': { summary: 'List webhooks', access, query: archivableQuery, response: pageOf(webhook) },
  'POST webhooks': {
    summary: 'Create a webhook; only this answer shows its secret',
    access,
    body: webhookInput,
    response: withSecret,
  },
  'GET webhooks/{id}': { summary: 'One webhook', access, response: webhook },
  'PUT webhooks/{id}': {
    summary: "Change a webhook's address or topics",
    access,
    body: webhookInput.partial().extend(updateFields),
    response: webhook,
  },
  'DELETE webhooks/{id}': {
    summary: 'Archive a webhook, which drops its waiting deliveries',
    access,
    response: webhook,
  },
  'POST webhooks/{id}/secret': {
    summary: "Replace a webhook's secret; only this answer shows the new one",
    access,
    response: withSecret,
  },
  'POST webhooks/{id}/test': {
    summary: 'Send a delivery of the type `webhook.test` at once',
    access,
    response: acknowledgement,
  },
  'POST webhooks/{id}/retry': {
    summary: "Try all of a webhook's failed deliveries again now",
    access,
    response: z.object({}),
  },
  'GET webhooks/deliveries': {
    summary: 'The deliveries that have not arrived yet',
    access,
    query: listQuery.extend({ webhook_id: queryId.optional(), failed: queryFlag.optional() }),
    response: pageOf(delivery),
  },
  'POST webhooks/deliveries/{id}/retry': {
    summary: 'Try a delivery again now',
    access,
    response: z.object({}),
  },
  'DELETE webhooks/deliveries/{id}': { summary: 'Drop a delivery unsent', access, response: z.object({}) },
})
