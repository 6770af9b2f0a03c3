import { setTimeout as sleep } from 'node:timers/promises'
import type { Topic } from '@shared/changes'
import { distinct } from '@shared/iterables'
import type { App } from '@server/base/runtime/app'
import { readPosition, type Position } from './position'

const POLL_MS = 100
/** Many followers are told a few at a time, with room for scans in between. */
const TURN = { followers: 10, pauseMs: 10 }

export interface Follower {
  onChanges(topics: Topic[]): void
  onEnd(): void
}

interface Feed {
  followers: Set<Follower>
  /** Null while nobody follows. */
  position: Position | null
}

const feeds = new WeakMap<App, Feed>()

async function poll(app: App, feed: Feed): Promise<void> {
  const before = feed.position
  if (feed.followers.size === 0 || !before) return
  const { epoch, revision } = await readPosition(app.db)
  const isRestored = epoch !== before.epoch
  if (revision === before.revision && !isRestored) return
  const rows = await app.db
    .selectFrom('revisions')
    .selectAll()
    .where('revision', '>', before.revision)
    .where('revision', '<=', revision)
    .execute()
  feed.position = { epoch, revision }
  if (isRestored) return feed.followers.forEach((follower) => follower.onEnd())
  const topics = distinct(rows.flatMap((row) => Object.keys(JSON.parse(row.changes)) as Topic[]))
  if (topics.length === 0) return
  for (const [index, follower] of [...feed.followers].entries()) {
    if (index > 0 && index % TURN.followers === 0) await sleep(TURN.pauseMs)
    if (feed.followers.has(follower)) follower.onChanges(topics)
  }
}

/** Polls the revisions, which is how one process learns what the others wrote. */
export function startChangeFeed(app: App): () => void {
  const feed: Feed = { followers: new Set(), position: null }
  feeds.set(app, feed)
  const endAll = (): void => feed.followers.forEach((follower) => follower.onEnd())
  const next = (): NodeJS.Timeout =>
    setTimeout(async () => {
      // Whoever reconnects fetches everything anew, so ending the streams loses nothing.
      await poll(app, feed).catch(endAll)
      if (feeds.has(app)) timer = next()
    }, POLL_MS)
  let timer = next()
  return () => {
    feeds.delete(app)
    clearTimeout(timer)
    endAll()
  }
}

/** Returns how to stop following. */
export async function follow(app: App, follower: Follower): Promise<() => void> {
  const feed = feeds.get(app)
  const position = await readPosition(app.db)
  if (!feed) follower.onEnd()
  else if (feed.followers.size === 0) feed.position = position
  feed?.followers.add(follower)
  return () => feed?.followers.delete(follower)
}
