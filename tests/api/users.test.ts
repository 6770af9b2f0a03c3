import { onTestFinished } from 'vitest'
import { startServer } from '@server/app/start-server'
import { ADMIN, Client, expect, Firm, test } from '../support/firm'

const newPassword = (password: string) => ({ password, password_confirmation: password })
const failLogin = (client: Client, email: string, headers = {}) =>
  client.refusal('POST auth/login', { email, password: 'ein Tippfehler' }, headers)

async function linkFor(firm: Firm, id: number) {
  return Object.fromEntries(new URL((await firm.call(`POST users/${id}/link`)).url).searchParams)
}

test('without a mail server an admin passes on a link, which works once and ends the old sessions', async ({
  firm,
}) => {
  const crew = await firm.as('staff')
  const body = { ...(await linkFor(firm, crew.user.id)), ...newPassword('ganz neu gewählt') }
  expect(await firm.anonymous.refusal('PUT auth/reset', { ...body, email: ADMIN.email })).toMatchObject({
    error: 'invalid_link',
  })
  expect(
    (await firm.anonymous.refusal('PUT auth/reset', { ...body, ...newPassword('kurz') })).errors.password,
  ).toHaveLength(1)
  await firm.anonymous.call('PUT auth/reset', body)

  expect(await crew.refusal('GET auth/user')).toMatchObject({ http: 401 })
  expect(await firm.anonymous.refusal('PUT auth/reset', body)).toMatchObject({ error: 'invalid_link' })
  await firm.signIn({ email: crew.user.email, password: body.password })
})

test('a reset link ends after two hours, and with a lock even if that is lifted again', async ({ firm }) => {
  const { user } = await firm.as('staff')
  const use = (link: object) =>
    firm.anonymous.refusal('PUT auth/reset', { ...link, ...newPassword('ganz neu gewählt') })
  const beforeLock = await linkFor(firm, user.id)
  await firm.call(`PUT users/${user.id}`, { labels: ['locked'] })
  await firm.call(`PUT users/${user.id}`, { labels: [] })
  expect(await use(beforeLock)).toMatchObject({ error: 'invalid_link' })

  const old = await linkFor(firm, user.id)
  await firm.setTime(Date.now() + 2 * 3_600_000)
  expect(await use(old)).toMatchObject({ error: 'invalid_link' })
})

test('a new role and a lock take effect at once, and only the right password learns of the lock', async ({
  firm,
}) => {
  const crew = await firm.as('staff')
  const { id, email } = crew.user
  await firm.call(`PUT users/${id}`, { role: 'user' })
  expect(await crew.refusal('GET warehouses')).toMatchObject({ http: 403 })
  await firm.call(`PUT users/${id}`, { labels: ['locked'] })
  expect(await crew.refusal('GET auth/user')).toMatchObject({ http: 401 })
  expect(await firm.anonymous.refusal('POST auth/login', { ...ADMIN, email })).toMatchObject({
    error: 'locked',
  })
  expect(await failLogin(firm.anonymous, email)).toEqual(
    await failLogin(firm.anonymous, 'nobody@example.org'),
  )
})

test('the last admin stays, and one who is only invited is no successor', async ({ firm }) => {
  const { id } = await firm.call('GET auth/user')
  await firm.call('POST users', { email: 'next@example.org', firstname: 'N', lastname: 'N', role: 'admin' })
  for (const change of [
    { role: 'staff' },
    { labels: ['locked'] },
    { labels: ['not_verified'] },
    { archived: true },
  ])
    expect(await firm.refusal(`PUT users/${id}`, change)).toMatchObject({ error: 'last_admin' })
  await firm.as('admin')
  expect(await firm.call(`PUT users/${id}`, { role: 'staff' })).toMatchObject({ role: 'staff' })
})

test('an address is taken in any case, and a stale version is a conflict', async ({ firm }) => {
  const { user } = await firm.as('staff')
  expect(
    (await firm.refusal(`PUT users/${user.id}`, { email: ADMIN.email.toUpperCase() })).errors,
  ).toHaveProperty('email')
  await firm.call(`PUT users/${user.id}`, { lastname: 'Müller', version: user.version })
  expect(
    await firm.refusal(`PUT users/${user.id}`, { lastname: 'Meier', version: user.version }),
  ).toMatchObject({ http: 409 })
  expect((await firm.call('GET users?q=mueller')).data).toMatchObject([{ id: user.id }])
})

test('an impersonated move carries both names, and whoever holds gear cannot be archived', async ({
  firm,
}) => {
  const { user } = await firm.as('staff')
  const admin = await firm.as('admin')
  const article = await firm.call('POST articles', { name: 'Funkgerät' })
  const acting = new Client(firm, (await admin.call('POST auth/impersonate', { id: user.id })).token)
  expect(await acting.refusal('GET users')).toMatchObject({ http: 403 })
  await acting.call(`POST articles/${article.id}/stock`, {
    to_packable_type: 'User',
    to_packable_id: user.id,
    amount: 1,
  })
  expect((await firm.call('GET moves')).data).toMatchObject([
    { user: { id: user.id }, via_user: { id: admin.user.id } },
  ])
  expect(await firm.refusal(`DELETE users/${user.id}`)).toMatchObject({ error: 'place_not_empty' })

  await firm.call(`PUT users/${admin.user.id}`, { role: 'staff' })
  expect(await acting.refusal('GET auth/user')).toMatchObject({ http: 401 })
})

test('changing a password needs the current one and ends the other sessions', async ({ firm }) => {
  const other = await firm.signIn(ADMIN)
  const body = newPassword('ganz neu gewählt')
  expect(
    (await firm.refusal('PUT me/password', { ...body, current_password: 'geraten' })).errors,
  ).toHaveProperty('current_password')
  await firm.call('PUT me/password', { ...body, current_password: ADMIN.password })
  expect(await other.refusal('GET auth/user')).toMatchObject({ http: 401 })
  expect(await firm.call('GET auth/user')).toMatchObject({ email: ADMIN.email })
})

test('wrong passwords are counted across servers, lock out no colleague, and are forgiven in time', async ({
  firm,
}) => {
  const { email } = (await firm.as('staff')).user
  const second = await startServer(firm.options)
  const clients = [firm.anonymous, new Client(second)]
  const statuses: number[] = []
  try {
    for (let attempt = 0; attempt < 12; attempt++)
      statuses.push(
        (await failLogin(clients[attempt % 2], email, { 'x-forwarded-for': `192.0.2.${attempt}` })).http,
      )
  } finally {
    await second.stop()
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429, 429])
  await firm.signIn(ADMIN)
  await firm.setTime(Date.now() + 15 * 60_000)
  await firm.signIn({ ...ADMIN, email })
})

test("behind a proxy, a stranger's guesses do not lock out the account's owner", async () => {
  const firm = await Firm.start({ behindProxy: true })
  onTestFinished(() => firm.remove())
  const guesses = Array.from({ length: 11 }, (_, index) =>
    failLogin(firm.anonymous, ADMIN.email, { 'x-forwarded-for': `192.0.2.${index}, 203.0.113.9` }),
  )
  expect((await Promise.all(guesses)).filter(({ http }) => http === 429)).toHaveLength(1)
  expect(
    await firm.anonymous.call('POST auth/login', ADMIN, { 'x-forwarded-for': '203.0.113.1' }),
  ).toHaveProperty('token')
})

test('asking for links is limited alike for known and unknown addresses', async ({ firm }) => {
  for (const email of [ADMIN.email, 'nobody@example.org']) {
    for (let request = 0; request < 5; request++) await firm.anonymous.call('POST auth/reset', { email })
    expect(await firm.anonymous.refusal('POST auth/reset', { email })).toMatchObject({ http: 429 })
  }
})

test('a user without a last name, as the command line makes them, can be saved as read', async ({ firm }) => {
  const { id } = await firm.call('POST users', {
    email: 'chef@firma.example',
    firstname: 'chef',
    lastname: '',
    role: 'admin',
  })
  const user = await firm.call(`GET users/${id}`)
  expect(await firm.call(`PUT users/${id}`, { ...user, role: 'staff' })).toMatchObject({ role: 'staff' })
})
