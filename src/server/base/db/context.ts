import { hasRole, type Role } from '@shared/roles'
import { forbidden } from '../errors'
import type { Language } from '../translate'
import type { Transaction } from './database'
import type { Db } from './driver'

export interface Actor {
  /** Null when nobody is signed in. */
  role: Role | null
  userId: number | null
  customerId: number | null
  /** Who is really signed in, when that is someone else: an impersonating admin, or the sender of a queued scan. */
  viaUserId: number | null
  apiKeyId: number | null
  tokenHash: string | null
  /** A badge or an impersonation: it may make nothing that outlives it. */
  isLimitedSession: boolean
  /** Staff who may scan, and do nothing else. */
  isDeskOnly: boolean
  /** Admins, and staff who have been given the right; never a badge. */
  seesMoney: boolean
  /** Money and an admin's rights are withheld until they have set up two-step sign-in. */
  needsTwoStep: boolean
  /** The device that the request came from, as it names itself. */
  station: { id: string; name: string | null } | null
  language: Language
}

export const NOBODY: Actor = {
  role: null,
  userId: null,
  customerId: null,
  viaUserId: null,
  apiKeyId: null,
  tokenHash: null,
  isLimitedSession: false,
  isDeskOnly: false,
  seesMoney: false,
  needsTwoStep: false,
  station: null,
  language: 'de',
}

/** The command line and the server's own chores. */
export const SYSTEM: Actor = { ...NOBODY, role: 'admin', seesMoney: true }

export function isCrew(actor: Actor): boolean {
  return hasRole(actor.role, 'staff')
}

/** The caller's own user. An API key has none. */
export function ownUserId({ userId }: Actor): number {
  if (!userId) throw forbidden('auth:not_a_person')
  return userId
}

/** What a query needs. */
export interface Reader {
  db: Db
  actor: Actor
  now: number
}

/** What a use case gets. */
export interface Tx extends Reader, Transaction {
  /** The request's `Idempotency-Key`. */
  requestKey: string | null
}
