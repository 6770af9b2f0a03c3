import { Webhook } from 'standardwebhooks'
import { LIMITS } from '@shared/limits'
import type { Db } from '@server/base/db/driver'
import { translate, type Language } from '@server/base/translate'
import { postText } from './post-text'

export interface Receiver {
  id: number
  url: string
  secret: string
}

export function selectReceivers(db: Db): Promise<(Receiver & { topics: string })[]> {
  return db
    .selectFrom('webhooks')
    .innerJoin('webhook_secrets', 'webhook_id', 'id')
    .select(['id', 'url', 'topics', 'secret'])
    .where('archived_at', 'is', null)
    .execute()
}

/** Null if it has arrived, else the failure. Of the answer only the status is read. */
export async function postMessage(
  { url, secret }: Receiver,
  { message_id, body }: { message_id: string; body: string },
  stop?: AbortSignal,
): Promise<string | null> {
  const sentAt = new Date()
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Rampe',
    'webhook-id': message_id,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1_000)),
    'webhook-signature': new Webhook(secret).sign(message_id, sentAt, body),
  }
  const outcome = String(await postText(new URL(url), headers, body, stop))
  return /^2\d\d$/.test(outcome) ? null : outcome
}

export function describeFailure(language: Language, failure: string): string {
  if (failure === 'timeout')
    return translate(language, 'webhooks:timeout', { seconds: LIMITS.webhookSeconds })
  if (/^3\d\d$/.test(failure)) return translate(language, 'webhooks:redirect', { failure })
  if (/CERT|^UNABLE_TO_VERIFY/.test(failure)) return translate(language, 'webhooks:untrusted', { failure })
  if (failure === 'EPROTO') return translate(language, 'webhooks:not_https', { failure })
  return translate(language, /^\d+$/.test(failure) ? 'webhooks:refused' : 'webhooks:unreachable', { failure })
}
