import { onTestFinished } from 'vitest'
import { startServer } from '@server/app/start-server'
import { ownCertificate } from '@server/base/tls/certificate'
import { ADMIN, expect, test, type Firm } from '../support/firm'
import { asSettings, linkIn, MAIL_ACCOUNT, startMailServer } from '../support/mail-server'

const PATIENTLY = { timeout: 20_000 }
const invitee = (email: string) => ({ email, firstname: 'Jörg', lastname: '<b>Weiß</b>', role: 'staff' })

async function connectMail(firm: Firm, more = {}) {
  const smtp = await startMailServer()
  onTestFinished(smtp.stop)
  await firm.call('PUT settings', asSettings({ ...smtp.settings, ...more }))
  return smtp
}

test('an invitation arrives, leads to the public URL, and lets its owner in', async ({ firm }) => {
  const { mails } = await connectMail(firm, {
    'general.publicUrl': 'https://rampe.example.org/',
    'layout.brand.name': 'Bühne & Co',
  })
  const email = 'joerg@example.org'
  await firm.call('POST users', invitee(email))
  await expect
    .poll(() => mails, PATIENTLY)
    .toMatchObject([{ to: email, subject: 'Ihre Einladung zu Bühne & Co' }])
  expect(mails[0].text).toContain('Guten Tag Jörg <b>Weiß</b>')

  const link = linkIn(mails[0].text)
  expect(link.origin + link.pathname).toBe('https://rampe.example.org/reset-password')
  const password = 'mein neues Passwort'
  await firm.anonymous.call('PUT auth/reset', {
    email,
    token: link.searchParams.get('token'),
    password,
    password_confirmation: password,
  })
  expect((await (await firm.signIn({ email, password })).call('GET auth/user')).labels).toEqual(['active'])
})

test('reset and verification mails go to known addresses only, with the same answer for all', async ({
  firm,
}) => {
  const { mails } = await connectMail(firm)
  const crew = await firm.as('staff')
  await firm.call(`PUT users/${crew.user.id}`, { labels: ['not_verified'] })
  const ask = (route: string, email: string) =>
    firm.anonymous.call(route, { email }, { 'accept-language': 'en' })
  expect(await ask('POST auth/reset', 'nobody@example.org')).toEqual(
    await ask('POST auth/reset', ADMIN.email),
  )
  expect(await ask('POST auth/resend_mail', ADMIN.email)).toEqual(
    await ask('POST auth/resend_mail', crew.user.email),
  )
  await expect.poll(() => mails.map(({ to }) => to), PATIENTLY).toEqual([ADMIN.email, crew.user.email])

  await firm.anonymous.call('POST auth/verify', Object.fromEntries(linkIn(mails[1].text).searchParams))
  expect((await firm.call(`GET users/${crew.user.id}`)).labels).toEqual(['active'])
})

test('a refused mail waits with its reason and is tried again later', async ({ firm }) => {
  const { mails, state } = await connectMail(firm)
  state.refusesWith = 450
  await firm.call('POST users', invitee('later@example.org'))
  const waiting = async () => (await firm.call('GET mails')).data
  await expect
    .poll(waiting, PATIENTLY)
    .toMatchObject([{ attempts: 1, last_error: expect.stringContaining('Mailbox busy') }])

  state.refusesWith = 0
  await firm.setTime((await waiting())[0].next_attempt_at)
  await expect.poll(waiting, PATIENTLY).toEqual([])
  expect(mails).toHaveLength(1)
})

test('two servers on one database send each mail once', async ({ firm }) => {
  const { mails } = await connectMail(firm)
  const second = await startServer(firm.options)
  const emails = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => `${name}@example.org`)
  try {
    for (const email of emails) await firm.call('POST users', invitee(email))
    await expect.poll(async () => (await firm.call('GET mails')).meta.total, PATIENTLY).toBe(0)
  } finally {
    await second.stop()
  }
  expect(mails.map(({ to }) => to).sort()).toEqual(emails)
})

test('the test mail reports what the mail server said, and its password is never shown', async ({ firm }) => {
  const testMail = { to: ADMIN.email }
  expect(await firm.refusal('POST mails/test', testMail)).toMatchObject({ error: 'no_mail_server' })
  const { mails } = await connectMail(firm, { 'mail.password': 'falsch' })
  expect((await firm.refusal('POST mails/test', testMail)).msg).toContain('Wrong password')

  await firm.call('PUT settings', asSettings({ 'mail.password': MAIL_ACCOUNT.password }))
  const shown = await firm.call('GET settings/all')
  expect(JSON.stringify(shown)).not.toContain(MAIL_ACCOUNT.password)
  expect(JSON.stringify(await firm.anonymous.call('GET settings'))).not.toContain('mail.')
  await firm.call('PUT settings', shown)
  await firm.call('POST mails/test', testMail)
  expect(mails).toHaveLength(1)
})

test('a mail that is refused for good is not tried again', async ({ firm }) => {
  const { state } = await connectMail(firm)
  state.refusesWith = 550
  await firm.call('POST users', invitee('nobody@example.org'))
  await expect
    .poll(async () => (await firm.call('GET mails')).data, PATIENTLY)
    .toMatchObject([{ attempts: 1, next_attempt_at: null, last_error: expect.stringContaining('550') }])
})

test.for(['starttls', 'tls'])(
  'with %s, a private certificate gets the password only once its fingerprint is trusted',
  async (security, { firm }) => {
    const { fingerprint, ...certificate } = await ownCertificate(firm.options.dataDir)
    const { mails, state, settings, stop } = await startMailServer(security, certificate)
    onTestFinished(stop)
    for (const trusted of ['', 'AB'.repeat(32)]) {
      await firm.call('PUT settings', asSettings({ ...settings, 'mail.fingerprint': trusted }))
      expect((await firm.refusal('POST mails/test', { to: ADMIN.email })).msg).toContain(fingerprint)
    }
    expect(state.signIns).toBe(0)

    await firm.call(
      'PUT settings',
      asSettings({ 'mail.fingerprint': fingerprint.replaceAll(':', ' ').toLowerCase() }),
    )
    await firm.call('POST mails/test', { to: ADMIN.email })
    expect([state.signIns, mails.length]).toEqual([1, 1])
  },
)

test('with starttls, a server that offers none gets nothing', async ({ firm }) => {
  const { state } = await connectMail(firm, { 'mail.security': 'starttls' })
  expect(await firm.refusal('POST mails/test', { to: ADMIN.email })).toMatchObject({ error: 'mail_failed' })
  expect(state.signIns).toBe(0)
})
