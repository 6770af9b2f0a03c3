import { BADGE_PREFIX, BADGE_SECRET_LENGTH, foldCode, isBadge } from './code-text'

/** The badge in a scan, without whatever prefix the scanner put in front; null if it is none. */
export function badgeIn(scanned: string): string | null {
  const end = foldCode(scanned).slice(-(BADGE_PREFIX.length + BADGE_SECRET_LENGTH))
  return isBadge(end) ? end : null
}
