// Secrets live in the operating system's keychain or, where that fails, in memory. Never in a file.
import { loadNative } from './base/load-native'
import { log } from './base/log'

type Keytar = typeof import('keytar')

const SERVICE = 'Rampe'
/** A locked keyring waits for its password for ever. */
const PATIENCE_MS = 5_000

/** What this run has read or written; null for what it has removed. */
const memory = new Map<string, string | null>()
let usable = true
let queue: Promise<unknown> = Promise.resolve()

async function attempt<Result>(use: (keytar: Keytar) => Promise<Result>): Promise<Result | null> {
  if (!usable) return null
  let timer: NodeJS.Timeout | undefined
  const timeout = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error('The keychain does not answer.')), PATIENCE_MS)
  })
  try {
    return await Promise.race([use(loadNative('keytar')), timeout])
  } catch (error) {
    usable = false
    log.warn(`No usable keychain, so sign-ins last until Rampe closes: ${String(error)}`)
    return null
  } finally {
    clearTimeout(timer)
  }
}

/** One call at a time, so that a sign-out cannot overtake the sign-in before it. */
function withKeychain<Result>(use: (keytar: Keytar) => Promise<Result>): Promise<Result | null> {
  const result = queue.then(() => attempt(use))
  queue = result
  return result
}

export async function getSecret(account: string): Promise<string | null> {
  if (!memory.has(account)) {
    const stored = await withKeychain((keytar) => keytar.getPassword(SERVICE, account))
    if (!memory.has(account)) memory.set(account, stored)
  }
  return memory.get(account) ?? null
}

export async function setSecret(account: string, value: string): Promise<void> {
  memory.set(account, value)
  await withKeychain((keytar) => keytar.setPassword(SERVICE, account, value))
}

export async function removeSecret(account: string): Promise<void> {
  memory.set(account, null)
  await withKeychain((keytar) => keytar.deletePassword(SERVICE, account))
}

export async function isKeychainUsable(): Promise<boolean> {
  await withKeychain((keytar) => keytar.getPassword(SERVICE, 'probe'))
  return usable
}
