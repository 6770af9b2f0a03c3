import { LIMITS } from '@shared/limits'
import type { Db } from '@server/base/db/driver'
import { translate, type Language } from '@server/base/translate'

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

function nameOf(error: Error): string {
  const cause = error.cause as NodeJS.ErrnoException | undefined
  return cause?.code ?? cause?.message ?? error.name
}

/** Null if it has arrived, else the failure. Of the answer only the status is read. */
export async function postMessage(
  { url, secret }: Receiver,
  { message_id, body }: { message_id: string; body: string },
  stop?: AbortSignal,
): Promise<string | null> {
  const { Webhook } = await import('standardwebhooks')
  const sentAt = new Date()
  const attempt = new AbortController()
  const abort = (): void => attempt.abort()
  const timer = setTimeout(abort, LIMITS.webhookSeconds * 1_000)
  stop?.addEventListener('abort', abort)
  try {
    const response = await fetch(url, {
      method: 'POST',
      redirect: 'manual',
      signal: attempt.signal,
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Rampe',
        'webhook-id': message_id,
        'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1_000)),
        'webhook-signature': new Webhook(secret).sign(message_id, sentAt, body),
      },
      body,
    })
    await response.body?.cancel()
    return response.ok ? null : String(response.status)
  } catch (error) {
    return attempt.signal.aborted ? 'timeout' : nameOf(error as Error)
  } finally {
    clearTimeout(timer)
    stop?.removeEventListener('abort', abort)
  }
}

export function describeFailure(language: Language, failure: string): string {
  if (failure === 'timeout')
    return translate(language, 'webhooks:timeout', { seconds: LIMITS.webhookSeconds })
  if (/^3\d\d$/.test(failure)) return translate(language, 'webhooks:redirect', { failure })
  return translate(language, /^\d+$/.test(failure) ? 'webhooks:refused' : 'webhooks:unreachable', { failure })
}
