import gt from 'semver/functions/gt'
import valid from 'semver/functions/valid'

/** True also where the server's version is unknown. */
export function isAheadOf(version: string, server: string | undefined): boolean {
  const known = valid(server)
  return known === null || gt(version, known)
}
