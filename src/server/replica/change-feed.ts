import type { Changes } from '@shared/changes'
import type { App } from '../app'

const POLL_MS = 100

export interface Follower {
  onChanges(changes: Changes[]): void
  onEnd(): void
}

interface Feed {
  followers: Set<Follower>
  /** Null while nobody follows. */
  revision: number | null
}

const feeds = new WeakMap<App, Feed>()

async function currentRevision(app: App): Promise<number> {
  return (await app.db.selectFrom('instance').select('revision').executeTakeFirstOrThrow()).revision
}

async function poll(app: App, feed: Feed): Promise<void> {
  if (feed.followers.size === 0 || feed.revision === null) return
  const revision = await currentRevision(app)
  if (revision === feed.revision) return
  const isRestored = revision < feed.revision
  const rows = await app.db
    .selectFrom('revisions')
    .selectAll()
    .where('revision', '>', feed.revision)
    .where('revision', '<=', revision)
    .execute()
  feed.revision = revision
  for (const follower of feed.followers) {
    if (isRestored) follower.onEnd()
    else if (rows.length > 0) follower.onChanges(rows.map((row) => JSON.parse(row.changes)))
  }
}

/** Polls the revisions, which is how one process learns what the others wrote. */
export function startChangeFeed(app: App): () => void {
  const feed: Feed = { followers: new Set(), revision: null }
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
  const revision = await currentRevision(app)
  if (!feed) follower.onEnd()
  else if (feed.followers.size === 0) feed.revision = revision
  feed?.followers.add(follower)
  return () => feed?.followers.delete(follower)
}
