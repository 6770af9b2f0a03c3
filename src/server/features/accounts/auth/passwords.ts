import { hash, verify } from '@node-rs/argon2'
import { newSecret } from './secrets'

/** argon2id with the library's defaults, off the main thread. Call it before `write`, not inside. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize())
}

let decoy: Promise<string> | undefined

/** Takes as long without a hash as with one, so that timing does not tell which addresses exist. */
export async function isRightPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  const matches = await verify(
    passwordHash ?? (await (decoy ??= hashPassword(newSecret()))),
    password.normalize(),
  )
  return matches && passwordHash != null
}
