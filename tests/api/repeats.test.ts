import { onTestFinished } from 'vitest'
import { z } from 'zod'
import { routes } from '@shared/api/api'
import { hashRequest, isSameRequest } from '@server/base/http/request-hash'
import { to } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

const KEY = { 'idempotency-key': 'once' }

test('a scan that is repeated after an update has added a default gets its first answer', async ({
  firm,
  gear,
}) => {
  await gear.article('CABLE', 5)
  const scan = { code: 'CABLE', direction: 'move', ...to(gear.warehouse) }
  const first = await firm.call('POST scans', scan, KEY)

  const route = routes['POST scans']
  const { body } = route
  onTestFinished(() => void Object.assign(route, { body }))
  Object.assign(route, { body: body.safeExtend({ pace: z.string().default('usual') }) })
  expect(await firm.call('POST scans', scan, KEY)).toEqual(first)
  expect(await firm.refusal('POST scans', { ...scan, pace: 'quick' }, KEY)).toMatchObject({ http: 409 })
})

test('a repeat may spell a default out and order its fields anew', async ({ firm, gear }) => {
  await gear.article('CABLE', 5)
  await firm.call('POST scans', { code: 'CABLE', direction: 'defect', amount: 3 })
  const first = await firm.call('POST workshop/write-offs', { code: 'CABLE' }, KEY)
  expect(await firm.call('POST workshop/write-offs', { amount: 1, code: 'CABLE' }, KEY)).toEqual(first)
  expect(await firm.refusal('POST workshop/write-offs', { amount: 2, code: 'CABLE' }, KEY)).toMatchObject({
    error: 'idempotency_key_reused',
  })
})

test('a hash that release 0.1.0 stored ignores the fields that came after it', () => {
  const sent = { key: 'first' }
  const request = { route: 'POST inspections/withdrawals', params: {}, query: undefined, sent, body: sent }
  const stored = '77fvwpYMoLod42y0TDn624c2ZZ9KKDKF8g3lKAwQ5EI'
  expect(hashRequest(request)).not.toBe(stored)
  expect(isSameRequest(stored, { ...request, body: { reason: '', ...sent } })).toBe(true)
  expect(isSameRequest(stored, { ...request, body: { key: 'second' } })).toBe(false)
})
