import { create } from 'zustand'
import type { User } from '@shared/api/auth'
import type { Meta } from '@shared/api/system'
import { hasRole, type Role } from '@shared/roles'

export interface Session {
  /** `unreachable` only if nothing is known of the server; otherwise the app starts on what it knew last. */
  status: 'starting' | 'no_server' | 'unreachable' | 'ready'
  /** Empty for the page's own origin. */
  serverUrl: string
  meta: Meta | null
  settings: Record<string, string>
  user: User | null
  isImpersonating: boolean
  /** Whether the last request got an answer. */
  isOnline: boolean
  /** Why nobody is signed in any more; null if nobody was. */
  endedBy: 'sign_out' | 'expiry' | null
}

export const useSession = create<Session>(() => ({
  status: 'starting',
  serverUrl: '',
  meta: null,
  settings: {},
  user: null,
  isImpersonating: false,
  isOnline: true,
  endedBy: null,
}))

/** For screens that only a signed-in person sees. It keeps its last value while such a screen unmounts. */
export function useUser(): User {
  const user = useSession((session) => session.user) ?? lastUser
  if (!user) throw new Error('Nobody is signed in.')
  return user
}

let lastUser: User | null = null
useSession.subscribe(({ user }) => {
  lastUser = user ?? lastUser
})

/** What this device stores of a server is kept under this, never under its address. */
export function instanceId(): string {
  return useSession.getState().meta?.instance_id ?? ''
}

export function useHasRole(role: Role): boolean {
  return useSession(({ user }) => hasRole(user?.role, role))
}

export function fullName(person: { firstname: string; lastname: string }): string {
  return `${person.firstname} ${person.lastname}`.trim()
}
