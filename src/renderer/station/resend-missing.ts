import { LIMITS } from '@shared/limits'
import type { Entry, Transport } from './entry'
import { KEEP_SENT_MS, type StationStore } from './station-store'

/** After a restore: marks as unsent what the person heard as done and the server no longer knows. */
export async function resendMissing(
  store: StationStore,
  transport: Transport,
): Promise<{ epoch: number; entries: Entry[] }> {
  const answered = (await store.entries('sent', 'copied')).filter((entry) => entry.heard === 'done')
  const missing = new Set<string>()
  let epoch: number | undefined
  let knownSince = 0
  for (let start = 0; epoch === undefined || start < answered.length; start += LIMITS.keysPerRequest) {
    const keys = answered.slice(start, start + LIMITS.keysPerRequest).map((entry) => entry.key)
    const answer = await transport('POST requests/missing', { body: { keys } })
    // Should there be another restore in between, the first epoch is refused later, and this runs again.
    epoch ??= answer.epoch
    // The server forgets old keys, and would book such an entry twice. Release 0.1.0 does not say since when.
    knownSince = answer.known_since ? Date.parse(answer.known_since) : Date.now() - KEEP_SENT_MS
    for (const key of answer.keys) missing.add(key)
  }
  const entries = answered
    .filter(({ key, at }) => missing.has(key) && at >= knownSince)
    // The stored replica stays until the outbox is empty, and already shows what a `copied` entry did.
    .map((entry): Entry => ({ ...entry, state: 'unsent', ...(entry.state === 'copied' && { effect: null }) }))
  await store.update(entries, { durable: true })
  await store.setEpoch(epoch)
  return { epoch, entries }
}
