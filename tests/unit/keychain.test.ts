import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Keychain } from '../../src/main/keychain'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** A keyring that answers nothing until its password is typed or its prompt dismissed. */
function lockedKeyring(entries) {
  const stored = new Map(Object.entries(entries))
  const prompt = {}
  const opened = new Promise((unlock, dismiss) => Object.assign(prompt, { unlock, dismiss }))
  const driver = {
    getPassword: vi.fn((_service, account) => opened.then(() => stored.get(account) ?? null)),
    setPassword: (_service, account, value) => opened.then(() => stored.set(account, value)),
    deletePassword: (_service, account) => opened.then(() => stored.delete(account)),
  }
  const options = { loadDriver: () => driver, onFailure: vi.fn(), onLateAnswer: vi.fn() }
  return { keychain: new Keychain(options), stored, driver, ...prompt, ...options }
}

test('a password that is typed late brings back what was stored, and stores what came meanwhile', async () => {
  const { keychain, stored, unlock, onLateAnswer } = lockedKeyring({ enrolment: 'E', old: 'O' })
  const early = keychain.get('enrolment')
  await vi.advanceTimersByTimeAsync(5_000)
  expect([await early, await keychain.isUsable()]).toEqual([null, false])
  await keychain.set('token', 'T')
  await keychain.remove('old')

  await vi.advanceTimersByTimeAsync(60_000)
  unlock()
  await vi.advanceTimersByTimeAsync(0)
  expect(onLateAnswer).toHaveBeenCalledOnce()
  expect([await keychain.get('enrolment'), await keychain.isUsable()]).toEqual(['E', true])
  expect(Object.fromEntries(stored)).toEqual({ enrolment: 'E', token: 'T' })
})

test('a dismissed prompt does not come back, and secrets then last in memory', async () => {
  const { keychain, driver, dismiss, onLateAnswer } = lockedKeyring({})
  const usable = keychain.isUsable()
  dismiss(new Error('dismissed'))
  expect(await usable).toBe(false)
  await keychain.set('token', 'T')
  expect([await keychain.get('token'), await keychain.get('other')]).toEqual(['T', null])
  expect(driver.getPassword).toHaveBeenCalledOnce()
  expect(onLateAnswer).not.toHaveBeenCalled()
})
