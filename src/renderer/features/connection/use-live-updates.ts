import type { Query } from '@tanstack/react-query'
import { useEffect, useSyncExternalStore } from 'react'
import type { Topic } from '@shared/changes'
import { reloadSession } from '@renderer/api/start-session'
import { queryClient } from '@renderer/api/transport/query-client'
import { platform } from '@renderer/platform/platform'
import { useHasRole, useUser } from '@renderer/session/session'
import { getStation } from '@renderer/station/use-station'
import { followChanges } from './follow-changes'

/** A crew at full speed makes many changes a second; screens load again at most this often. */
const REFRESH_GAP_MS = 500
/** A screen that is slow to load rests this much longer, so that it cannot keep the server from the scans. */
const REST_FACTOR = 3
const LONGEST_GAP_MS = 10_000

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener)
  return () => document.removeEventListener('visibilitychange', listener)
}

let isRefreshing = false
/** What has changed since the last round began. Null stands for anything. */
const due = new Set<Topic | null>()

function isAffected({ meta, state }: Query, changed: Set<unknown>): boolean {
  return !meta?.topic || changed.has(meta.topic) || changed.has(null) || state.status === 'error'
}

/** One round at a time, so that a slow list still arrives while changes keep coming. */
async function refreshScreens(topics: Topic[] | null): Promise<void> {
  for (const topic of topics ?? [null]) due.add(topic)
  if (isRefreshing) return
  isRefreshing = true
  while (due.size > 0) {
    const changed = new Set(due)
    // What is already on its way may be older than the change, and is then loaded once more.
    if (queryClient.isFetching() === 0) due.clear()
    const started = Date.now()
    await queryClient.invalidateQueries(
      { predicate: (query) => isAffected(query, changed) },
      { cancelRefetch: false },
    )
    await new Promise((resolve) =>
      setTimeout(
        resolve,
        Math.min(Math.max(REFRESH_GAP_MS, REST_FACTOR * (Date.now() - started)), LONGEST_GAP_MS),
      ),
    )
  }
  isRefreshing = false
}

/** Keeps what is on screen, and the station's copy, in step with the server. */
export function useLiveUpdates(): void {
  const userId = useUser().id
  const isCrew = useHasRole('staff')
  // A browser has six connections to a server, so hidden tabs hold none.
  const isVisible = useSyncExternalStore(onVisibilityChange, () => platform.isDesktop || !document.hidden)

  useEffect(() => {
    if (!isVisible) return
    const stop = new AbortController()
    const onChange = (topics: Topic[] | null): void => {
      void refreshScreens(topics)
      if (!topics || topics.includes('settings') || topics.includes('users')) void reloadSession()
      if (isCrew) getStation().then((station) => station.resume(), console.error)
    }
    void followChanges(onChange, stop.signal)
    return () => stop.abort()
  }, [userId, isCrew, isVisible])

  useEffect(() => {
    // A desktop is a station, and must be ready for the server to vanish before its first job.
    if (isCrew) getStation().then((station) => platform.isDesktop && station.keepReplica(), console.error)
  }, [isCrew])
}
