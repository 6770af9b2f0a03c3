import { useSession, type Session } from './session'

const STORAGE_KEY = 'last_known'
type LastKnown = Pick<Session, 'serverUrl' | 'meta' | 'settings' | 'user'>

/** What a station starts on while its server is away. */
export function readLastKnown(): LastKnown | null {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as LastKnown | null
  } catch {
    return null
  }
}

export function keepLastKnown(): void {
  useSession.subscribe(({ status, serverUrl, meta, settings, user }) => {
    if (status !== 'ready') return
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ serverUrl, meta, settings, user }))
    } catch (error) {
      console.warn('The next start will need the server.', error)
    }
  })
}
