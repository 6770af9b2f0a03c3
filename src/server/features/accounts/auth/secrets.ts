import { createHash, randomBytes } from 'node:crypto'

export function newSecret(prefix = ''): string {
  return prefix + randomBytes(32).toString('base64url')
}

/** Secrets are long and random, so a fast hash keeps them as safe as a slow one would. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url')
}
