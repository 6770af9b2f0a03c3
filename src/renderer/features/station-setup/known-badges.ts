// The badges that have signed in at this station, so that their owners can take turns without the server.
import { sha256 } from '@noble/hashes/sha2'
import { bytesToHex } from '@noble/hashes/utils'
import type { User } from '@shared/api/auth'
import { LIMITS } from '@shared/limits'
import { api } from '@renderer/api/api'
import { useEnrolment } from '@renderer/api/enrolment'
import { platform } from '@renderer/platform/platform'
import { instanceId } from '@renderer/session/session'

/** A badge is a hundred random bits, so its hash is of no use to whoever reads this. */
type Known = [hash: string, user: User][]

const storageKey = (): string => `known_badges:${instanceId()}`
const hashOf = (badge: string): string => bytesToHex(sha256(badge))

function read(): Known {
  return JSON.parse(localStorage.getItem(storageKey()) ?? '[]') as Known
}

function write(known: Known): void {
  localStorage.setItem(storageKey(), JSON.stringify(known.slice(-LIMITS.badgesPerStation)))
  void platform.desktop?.flushStorage()
}

export function ownerOfBadge(badge: string): User | undefined {
  return new Map(read()).get(hashOf(badge))
}

export function rememberBadge(badge: string, user: User): void {
  write([...read().filter(([, other]) => other.id !== user.id), [hashOf(badge), user]])
}

export function forgetBadge(badge: string): void {
  write(read().filter(([hash]) => hash !== hashOf(badge)))
}

/** Only the server's word drops one; a lost connection does not. */
export async function dropRevokedBadges(): Promise<void> {
  const { secret } = useEnrolment.getState()
  const hashes = read().map(([hash]) => hash)
  if (!secret || hashes.length === 0) return
  const request = { body: { station_secret: secret, hashes }, token: null, quiet: true }
  const answer = await api('POST stations/revoked-badges', request).catch(() => undefined)
  if (answer?.hashes.length) write(read().filter(([hash]) => !answer.hashes.includes(hash)))
}
