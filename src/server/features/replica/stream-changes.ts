import { streamSSE } from 'hono/streaming'
import type { Topic } from '@shared/changes'
import { isCrew } from '@server/base/db/context'
import type { Call } from '@server/base/http/call'
import { identify } from '@server/features/accounts/auth/identify'
import { follow } from './change-feed'

/** Lets a station tell a quiet server from a dead line. */
const HEARTBEAT_MS = 5_000

/** A customer learns only that what they are shown may have changed, availability included. */
const CUSTOMER_TOPICS: Topic[] = ['catalog', 'articles', 'events', 'documents', 'settings']

/** Only the topics travel. Each screen then fetches what it shows, under the caller's own rights. */
export function streamChanges({ app, http, actor }: Call): Response {
  http.header('X-Accel-Buffering', 'no')
  const mayKnow = (topic: Topic): boolean =>
    isCrew(actor) ? topic !== 'administration' || actor.role === 'admin' : CUSTOMER_TOPICS.includes(topic)

  return streamSSE(http, async (stream) => {
    const send = (topics: Topic[]): void => void stream.writeSSE({ data: JSON.stringify({ topics }) })
    let end = (): void => {}
    const ended = new Promise<void>((resolve) => (end = resolve))
    const onChanges = (changed: Topic[]): void => {
      const topics = changed.filter(mayKnow)
      if (topics.length > 0) send(topics)
    }
    stream.onAbort(end)
    const unfollow = await follow(app, { onChanges, onEnd: end })
    // A token that has expired, or whose user was locked, ends the stream too.
    const heartbeat = setInterval(() => {
      identify(app, http.req).then(({ role }) => (role === actor.role ? send([]) : end()), end)
    }, HEARTBEAT_MS)
    send([])
    await ended
    clearInterval(heartbeat)
    unfollow()
  })
}
