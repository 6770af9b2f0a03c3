import { z } from 'zod'
import type { SettingChange } from '@shared/api/administration'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { findRecord } from '@server/base/db/records'
import { refuse, stale } from '@server/base/errors'
import { parseInput } from '@server/base/http/parse-input'
import { readToday } from '@server/base/settings/read-settings'
import { storeSetting } from '@server/base/settings/store-setting'
import { requireUpload } from '@server/base/uploads/uploads'
import { TWO_STEP_REQUIRED } from '@server/features/accounts/auth/two-step'
import { SETTING_RULES } from './setting-rules'

/** Stands for a stored password. Sent back, it leaves the password as it is. */
const MASK = '********'

export async function listAllSettings(db: Db): Promise<{ key: string; value: string }[]> {
  const settings = await db.selectFrom('settings').selectAll().orderBy('key').execute()
  return settings.map(({ key, value }) => ({ key, value: value && key.endsWith('.password') ? MASK : value }))
}

function checkValues(changes: SettingChange[]): Record<string, string> {
  const rules = changes.map(({ key, value }) => {
    if (!Object.hasOwn(SETTING_RULES, key)) throw refuse('administration:unknown_setting', { key })
    return [key, value.trim() === '' ? z.string().trim() : SETTING_RULES[key]]
  })
  const values = Object.fromEntries(changes.map(({ key, value }) => [key, value]))
  return parseInput(z.object(Object.fromEntries(rules)), values) as Record<string, string>
}

/** Otherwise they would lose their own rights with that click. */
async function requireOwnTwoStep({ db, actor }: Tx): Promise<void> {
  const id = actor.viaUserId ?? actor.userId
  if (!id || !(await findRecord(db, 'users', id)).totp_secret)
    throw refuse('auth:own_two_step_first', {}, TWO_STEP_REQUIRED)
}

export async function changeSettings(tx: Tx, changes: SettingChange[]): Promise<void> {
  const values = checkValues(changes)
  const current = new Map((await listAllSettings(tx.db)).map(({ key, value }) => [key, value]))
  if (changes.some(({ key, previous }) => previous !== undefined && previous !== (current.get(key) ?? '')))
    throw stale()
  await requireUpload(tx.db, values['layout.brand.logo'], 'layout.brand.logo')
  if (values[TWO_STEP_REQUIRED] === '1' && current.get(TWO_STEP_REQUIRED) !== '1') await requireOwnTwoStep(tx)
  const next = (key: string): string | undefined => values[key] ?? current.get(key)
  if (next('mail.host') && !next('mail.from')) throw refuse('administration:sender_needed', {}, 'mail.from')

  // Events that ended before this were billed elsewhere.
  if (values['billing.enabled'] === '1' && !next('billing.since'))
    values['billing.since'] = await readToday(tx)
  const priced = tx.db.selectFrom('documents').select('currency').where('currency', 'is not', null).limit(1)
  const used = 'billing.currency' in values && (await priced.executeTakeFirst())?.currency
  if (used && used !== (values['billing.currency'] || 'EUR'))
    throw refuse('billing:currency_in_use', { used }, 'billing.currency')

  for (const [key, value] of Object.entries(values))
    if (value !== current.get(key)) await storeSetting(tx.db, key, value)
  tx.touch('settings')
  // Stations read this one from their copy of the articles.
  if ('general.refuseDueInspections' in values) {
    const inspected = tx.db.selectFrom('articles').select('id').where('inspection_months', 'is not', null)
    for (const { id } of await inspected.execute()) tx.touch('articles', id)
  }
}
