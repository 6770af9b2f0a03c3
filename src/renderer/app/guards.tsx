import { useState, type ReactNode } from 'react'
import { Navigate, useLocation } from 'react-router-dom'
import type { Role } from '@shared/roles'
import { DESK_HOME } from '@renderer/session/home-path'
import { useHasRole, useSession } from '@renderer/session/session'

/** Remembers the page for after the login, unless a session has just ended on it. */
export function RequireSignIn({ children }: { children: ReactNode }): ReactNode {
  const isSignedIn = useSession(({ user }) => user !== null)
  const endedBy = useSession((session) => session.endedBy)
  const { pathname, search } = useLocation()
  if (isSignedIn) return children
  return <Navigate to="/login" replace state={endedBy ? null : { from: pathname + search }} />
}

export function RequireRole({
  role,
  isDesk,
  children,
}: {
  role: Role
  isDesk: boolean
  children: ReactNode
}): ReactNode {
  const isKeptAtDesk = useSession(({ user }) => user?.is_desk_only && !isDesk)
  const hasRole = useHasRole(role)
  if (isKeptAtDesk) return <Navigate to={DESK_HOME} replace />
  return hasRole ? children : <Navigate to="/403" replace />
}

/** Whoever signs in on the page goes on; whoever arrives signed in has lost their way. */
export function GuestOnly({ children }: { children: ReactNode }): ReactNode {
  const isSignedIn = useSession(({ user }) => user !== null)
  const [arrivedSignedIn] = useState(isSignedIn)
  const from = (useLocation().state as { from?: string } | null)?.from
  if (!isSignedIn) return children
  return <Navigate to={arrivedSignedIn ? '/404' : (from ?? '/')} replace />
}
