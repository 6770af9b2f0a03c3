import { execFileSync } from 'node:child_process'
import { TOTP, URI } from 'otpauth'
import { ADMIN, Client, type Firm } from '../support/firm'
import { june } from '../support/gear'
import { asSettings } from '../support/mail-server'
import { CLI } from '../support/served-rampe'
import { expect, test } from '../support/stocked-firm'

const { password } = ADMIN
const REQUIRE = asSettings({ 'security.requireTwoStep': '1' })

/** Sets it up with the previous step's code, which leaves this step's and the next one's. */
async function setUp(firm: Firm, client: Client) {
  const app = URI.parse((await client.call('POST me/two-step', { password })).uri) as TOTP
  const code = (steps = 0) => app.generate({ timestamp: firm.server.app.now() + steps * 30_000 })
  const { recovery_codes } = await client.call('PUT me/two-step', { code: code(-1) })
  return { code, recovery: recovery_codes as string[] }
}

async function tryLogin(firm: Firm, account: object) {
  return (await (await firm.anonymous.raw('POST auth/login', { password, ...account })).json()).error ?? 'in'
}

test('after the password comes a code, and each works once', async ({ firm }) => {
  await firm.setTime(june(1))
  const crew = await firm.as('staff')
  const { email } = crew.user
  const earlier = await firm.signIn({ email, password })
  expect((await crew.refusal('POST me/two-step', { password: 'wrong' })).errors).toHaveProperty('password')
  await crew.call('POST me/two-step', { password })
  expect((await crew.refusal('PUT me/two-step', { code: '１２３４５６' })).errors).toHaveProperty('code')
  expect(await tryLogin(firm, { email })).toBe('in')

  const { code, recovery } = await setUp(firm, crew)
  expect((await earlier.refusal('GET auth/user')).http).toBe(401)
  expect((await crew.refusal('POST me/two-step', { password })).error).toBe('two_step_is_on')
  expect(await tryLogin(firm, { email })).toBe('code_needed')
  expect(await tryLogin(firm, { email, password: 'wrong', code: code() })).toBe('invalid_credentials')
  for (const steps of [-1, 2]) expect(await tryLogin(firm, { email, code: code(steps) })).toBe('wrong_code')
  const spaced = code().replace(/^.../, '$& ')
  const atOnce = await Promise.all([1, 2].map(() => tryLogin(firm, { email, code: spaced })))
  expect(atOnce.sort()).toEqual(['in', 'wrong_code'])

  expect(
    await tryLogin(firm, {
      email,
      code: recovery[0].replaceAll('O', '0').replaceAll('I', '1').toLowerCase(),
    }),
  ).toBe('in')
  expect(await tryLogin(firm, { email, code: recovery[0] })).toBe('wrong_code')
  expect(await crew.call('GET auth/user')).toMatchObject({ has_two_step: true, recovery_codes_left: 9 })
  const renewed = await crew.call('POST me/two-step/recovery-codes', { password, code: code(1) })
  expect(await tryLogin(firm, { email, code: recovery[1] })).toBe('wrong_code')

  expect((await crew.refusal('POST me/two-step/end', { password, code: code(1) })).error).toBe('wrong_code')
  await crew.call('POST me/two-step/end', { password, code: renewed.recovery_codes[0] })
  expect(await tryLogin(firm, { email })).toBe('in')
})

test('a reset link neither skips the code nor renews the ten attempts', async ({ firm }) => {
  await firm.setTime(june(1))
  const crew = await firm.as('staff')
  const { email, id } = crew.user
  const { code } = await setUp(firm, crew)
  for (let n = 0; n < 10; n++) expect(await tryLogin(firm, { email, code: code(5) })).toBe('wrong_code')
  const token = new URL((await firm.call(`POST users/${id}/link`)).url).searchParams.get('token')
  await firm.anonymous.call('PUT auth/reset', { email, token, password, password_confirmation: password })
  expect(await tryLogin(firm, { email })).toBe('code_needed')
  expect(await tryLogin(firm, { email, code: code() })).toBe('too_many_attempts')
  await firm.setTime(june(1, '00:16'))
  expect(await tryLogin(firm, { email, code: code() })).toBe('in')
})

test("an admin resets another's, and only the command line their own", async ({ firm }) => {
  await firm.setTime(june(1))
  const crew = await firm.as('staff')
  await setUp(firm, crew)
  await setUp(firm, firm.admin)
  const acting = new Client(firm, (await firm.call('POST auth/impersonate', { id: crew.user.id })).token)
  expect((await acting.refusal('POST me/two-step', { password })).error).toBe('needs_password_session')
  await firm.call(`DELETE users/${crew.user.id}/two-step`)
  expect((await crew.refusal('GET auth/user')).http).toBe(401)
  expect(await tryLogin(firm, { email: crew.user.email })).toBe('in')

  const { id } = await firm.call('GET auth/user')
  expect((await firm.refusal(`DELETE users/${id}/two-step`)).error).toBe('own_two_step')
  const { dataDir, databaseUrl = '' } = firm.options
  execFileSync(process.execPath, [CLI, 'admin', '--email', ADMIN.email, '--data', dataDir], {
    input: password,
    env: { ...process.env, RAMPE_DATABASE_URL: databaseUrl },
  })
  expect(await tryLogin(firm, ADMIN)).toBe('in')
})

test("a restore switches off neither it nor the firm's rule, and brings no used code back", async ({
  firm,
}) => {
  await firm.setTime(june(1))
  const lacking = await firm.as('admin')
  const { name } = await firm.call('POST backups')
  const { recovery } = await setUp(firm, firm.admin)
  await firm.call('PUT settings', REQUIRE)
  expect(await tryLogin(firm, { ...ADMIN, code: recovery[0] })).toBe('in')
  await firm.call(`POST backups/${name}/restore`)
  expect(await tryLogin(firm, { ...ADMIN, code: recovery[0] })).toBe('wrong_code')
  expect(await tryLogin(firm, { ...ADMIN, code: recovery[1] })).toBe('in')
  expect((await lacking.refusal('GET backups')).error).toBe('two_step_required')
})

test('where it is required, those without it scan, but get at neither money nor administration', async ({
  firm,
  gear,
}) => {
  await firm.call('PUT settings', asSettings({ 'billing.enabled': '1' }))
  const lamp = await gear.article('Lampe', 5, gear.shelf, { day_rate_cents: 1_000 })
  const event = await gear.event('Gala', [june(2), june(3)], [[lamp, 5]])
  const totals = `GET events/${event.id}/totals`
  const [admin, office, crew] = [
    await firm.as('admin'),
    await firm.as('staff', { sees_money: true }),
    await firm.as('staff'),
  ]
  const program = new Client(firm, (await firm.call('POST apikeys', { name: 'Shop', role: 'admin' })).key)
  expect((await firm.refusal('PUT settings', REQUIRE)).error).toBe('own_two_step_first')
  await setUp(firm, firm.admin)
  const { id } = await firm.call('GET auth/user')
  const acting = new Client(firm, (await admin.call('POST auth/impersonate', { id })).token)
  await firm.call('PUT settings', REQUIRE)

  for (const client of [admin, office, acting]) {
    expect(await client.call('GET auth/user')).toMatchObject({
      role: 'staff',
      sees_money: false,
      needs_two_step: true,
    })
    expect(JSON.stringify(await client.call(`GET articles/${lamp.id}`))).not.toContain('_cents')
    for (const route of [totals, 'PUT settings', 'POST apikeys', 'GET backups', 'POST auth/impersonate'])
      expect(await client.refusal(route)).toMatchObject({ http: 403, error: 'two_step_required' })
    const scan = { code: 'Lampe', direction: 'pack', event_id: event.id }
    expect((await client.call('POST scans', scan)).result).toBe('done')
  }
  const { station_secret } = await firm.call('POST stations', { name: 'Packplatz' })
  const { badge } = await firm.call(`POST users/${admin.user.id}/badge`)
  const byBadge = async () =>
    new Client(firm, (await firm.anonymous.call('POST auth/badge', { badge, station_secret })).token)
  const atDesk = await byBadge()
  for (const client of [admin, office]) await setUp(firm, client)
  for (const client of [crew, atDesk, await byBadge()])
    expect(await client.call('GET auth/user')).toMatchObject({ sees_money: false, needs_two_step: false })
  for (const client of [admin, office, program, firm.admin])
    expect((await client.call(totals)).net_cents).toBeGreaterThan(0)
  expect((await admin.call('GET auth/user')).role).toBe('admin')
})
