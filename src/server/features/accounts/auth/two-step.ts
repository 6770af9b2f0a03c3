// The second step of a sign-in: a code from an authenticator app, or a recovery code. Each works once.
import { Secret, TOTP } from 'otpauth'
import type { Tx } from '@server/base/db/context'
import { updateRecord, type Row } from '@server/base/db/records'
import { codeAllowances, countAttempt, forgetAttempts, refundAttempt } from './attempts'
import { hashSecret } from './secrets'

type User = Row<'users'>

/** The setting by which a firm requires it of those who see money. */
export const TWO_STEP_REQUIRED = 'security.requireTwoStep'
const RECOVERY_CODES = 10
/** As apps show a code and people type it: in groups, and in either case. */
const bare = (code: string): string => code.replace(/[\s-]/g, '').toUpperCase()
/** A recovery code has no 0 or 1, so whoever copied it by hand meant the letter. */
const asLetters = (code: string): string => code.replaceAll('0', 'O').replaceAll('1', 'I')
const recoveryHashesOf = (user: User): string[] => JSON.parse(user.recovery_hashes)

export const recoveryCodesLeft = (user: User): number => recoveryHashesOf(user).length

export function newTotp(brand: string, email: string): { secret: string; uri: string } {
  // In the address, a colon parts the two names.
  const totp = new TOTP({ issuer: brand.replaceAll(':', ' '), label: email })
  return { secret: totp.secret.base32, uri: totp.toString() }
}

/** The step before and after count too, as a phone's clock and a person's fingers are not exact. */
function stepOf(secret: string, code: string, timestamp: number): number | null {
  if (!/^\d{6}$/.test(code)) return null
  const totp = new TOTP({ secret })
  const offset = totp.validate({ token: code, timestamp, window: 1 })
  return offset === null ? null : totp.counter({ timestamp }) + offset
}

/** Uses the code up. A wrong one is counted, so the caller must commit before it refuses. */
export async function spendCode(tx: Tx, user: User, secret: string, typed: string): Promise<boolean> {
  const allowances = codeAllowances(user.id)
  await countAttempt(tx, allowances)
  const code = bare(typed)
  const step = stepOf(secret, code, tx.now) ?? 0
  const unused = recoveryHashesOf(user).filter((hash) => hash !== hashSecret(asLetters(code)))
  if (step <= user.totp_used_step && unused.length === recoveryCodesLeft(user)) return false
  await tx.db
    .updateTable('users')
    .set({ totp_used_step: Math.max(step, user.totp_used_step), recovery_hashes: JSON.stringify(unused) })
    .where('id', '=', user.id)
    .execute()
  await refundAttempt(tx, allowances)
  return true
}

/** Each has 80 random bits, which is enough to be stored under a fast hash. */
export async function renewRecoveryCodes(tx: Tx, userId: number): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () => new Secret({ size: 10 }).base32)
  await updateRecord(tx, 'users', userId, { recovery_hashes: JSON.stringify(codes.map(hashSecret)) })
  tx.touch('users')
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'))
}

export async function endTwoStep(tx: Tx, userId: number): Promise<void> {
  const none = { totp_secret: null, totp_offered: null, totp_used_step: 0, recovery_hashes: '[]' }
  await updateRecord(tx, 'users', userId, none)
  await forgetAttempts(tx, codeAllowances(userId))
  tx.touch('users')
}

export function twoStepColumns(
  user: User,
): Pick<User, 'totp_secret' | 'totp_offered' | 'totp_used_step' | 'recovery_hashes'> {
  const { totp_secret, totp_offered, totp_used_step, recovery_hashes } = user
  return { totp_secret, totp_offered, totp_used_step, recovery_hashes }
}
