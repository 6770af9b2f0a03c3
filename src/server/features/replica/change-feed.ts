import type { Changes } from '@shared/changes'
import type { App } from '@server/base/runtime/app'
import { readPosition, type Position } from './position'

const POLL_MS = 100

export interface Follower {
  onChanges(changes: Changes[]): void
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
  for (const follower of feed.followers) {
    if (isRestored) follower.onEnd()
    else if (rows.length > 0) follower.onChanges(rows.map((row) => JSON.parse(row.changes)))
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
