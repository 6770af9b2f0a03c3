import { ADMIN, expect, fillLogin, installClock, test } from '../support/browser'
import { asSettings, linkIn, startMailServer } from '../support/mail-server'

const CREW = { email: 'crew@example.org', password: ADMIN.password }
const crewUser = (fields = {}) => ({
  ...CREW,
  firstname: 'Jörg',
  lastname: 'Müller',
  role: 'staff',
  ...fields,
})

test('the login explains its three refusals, and mailed links verify an address and reset a password', async ({
  page,
  api,
}) => {
  const smtp = await startMailServer()
  const { id } = await api('POST users', crewUser({ labels: ['locked', 'not_verified'] }))
  await api('PUT settings', asSettings({ ...smtp.settings, 'contact.email': 'dispo@example.org' }))
  async function openMail(count: number) {
    await expect.poll(() => smtp.mails).toHaveLength(count)
    const { pathname, search } = linkIn(smtp.mails[count - 1].text)
    await page.goto(pathname + search)
  }

  await page.goto('/')
  await fillLogin(page, CREW)
  await expect(page.getByRole('link', { name: 'Support' })).toHaveAttribute(
    'href',
    'mailto:dispo@example.org',
  )
  await api(`PUT users/${id}`, { labels: ['not_verified'] })
  await fillLogin(page, CREW)
  await page.getByRole('button', { name: 'Bestätigung erneut senden' }).click()
  await expect(page.getByText('noch nicht bestätigt')).toBeHidden()
  await openMail(1)
  await page.getByRole('button', { name: 'Bestätigen' }).click()
  await expect(page.getByText('Ihre E-Mail-Adresse ist bestätigt.')).toBeVisible()

  await fillLogin(page, { ...CREW, password: 'vergessen' })
  await page.getByRole('link', { name: 'Passwort zurücksetzen' }).click()
  await expect(page.getByRole('heading', { name: 'Passwort zurücksetzen' })).toBeVisible()
  await page.getByLabel('E-Mail-Adresse').fill(CREW.email)
  await page.keyboard.press('Enter')
  await openMail(2)
  for (const label of ['Neues Passwort', 'Passwort wiederholen'])
    await page.getByLabel(label).fill('neu gewählt')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL('/login')
  await page.goto('/staff/stock')
  await fillLogin(page, { ...CREW, password: 'neu gewählt' })
  await expect(page).toHaveURL('/staff/stock')

  for (const [path, goal] of [
    ['/admin/users', '/403'],
    ['/login', '/404'],
    ['/nirgends', '/404'],
  ]) {
    await page.goto(path)
    await expect(page).toHaveURL(goal)
  }
  await smtp.stop()
})

test('a form shows errors at their fields, asks before it is left, and reports a conflict', async ({
  page,
  api,
  signIn,
}) => {
  await api('POST articles', { name: 'Kabel', code: 'K-1' })
  const { id } = await api('POST articles', { name: 'Spot' })
  await signIn()
  await page.goto(`/admin/articles/edit/${id}`)
  const [name, code] = [page.getByLabel('Name', { exact: true }), page.getByLabel('Inventarnummer')]
  await name.fill('')
  await expect(name).toHaveAccessibleDescription('Eingabe benötigt')
  await name.fill('Spot 350')
  await code.fill('k-1')
  await code.press('Enter')
  await expect(code).toHaveAccessibleDescription(/k-1/)
  await expect(name).toHaveValue('Spot 350')

  await page.getByRole('link', { name: 'Abbrechen' }).click()
  await page.getByRole('button', { name: 'Weiter bearbeiten' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await api(`PUT articles/${id}`, { name: 'Spot 700' })
  await code.fill('S-1')
  await code.press('Enter')
  await expect(page.getByText('Konflikt', { exact: true })).toBeVisible()
  await page.getByRole('button', { name: 'Neu laden' }).click()
  await expect(name).toHaveValue('Spot 700')
})

test('saving a case does not fetch it back from where it was moved meanwhile', async ({
  page,
  api,
  signIn,
}) => {
  const [from, to] = [
    await api('POST warehouses', { name: 'Halle' }),
    await api('POST warehouses', { name: 'Keller' }),
  ]
  const type = await api('POST containertypes', { name: 'Case' })
  const { id } = await api('POST containers', {
    container_type_id: type.id,
    parent_type: 'Warehouse',
    parent_id: from.id,
  })
  await signIn()
  await page.goto(`/admin/containers/edit/${id}`)
  await page.getByLabel('Name', { exact: true }).fill('Funk')
  await api(`POST containers/${id}/move`, { to_packable_type: 'Warehouse', to_packable_id: to.id })
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row', { name: /Funk/ })).toContainText('Keller')
})

test('the search finds words in any spelling and opens a code; an admin acts as another and returns', async ({
  page,
  api,
  signIn,
}) => {
  await api('POST articles', { name: 'Bühnenpodest', code: 'BP-1' })
  await api('POST users', crewUser())
  await signIn()
  await page.goto('/admin/dashboard')
  const search = page.getByRole('search').getByRole('combobox')
  await search.fill('  bp-1 ')
  await search.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('Bühnenpodest')
  await page.getByRole('dialog').press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await search.fill('MUELLER')
  await page.locator('.search-option', { hasText: 'Jörg Müller' }).click()

  await page.getByRole('button', { name: 'Weitere Aktionen für Jörg Müller' }).click()
  await page.getByRole('menuitem', { name: 'Als diese Person handeln' }).click()
  const banner = page.locator('.impersonation-banner')
  await expect(banner).toContainText('Jörg Müller')
  await expect(page).toHaveURL('/dashboard')
  await expect(page.getByRole('link', { name: 'Einstellungen' })).toBeHidden()
  await banner.getByRole('button').click()
  await expect(page.getByRole('button', { name: 'Benutzermenü von Anna Admin' })).toBeVisible()
  await expect(page).toHaveURL('/admin/users')
})

test('a new user is offered the tour once, and changes their password', async ({ page, api, signIn }) => {
  const { id } = await api('POST users', crewUser({ labels: ['tutorial'] }))
  await signIn(CREW)
  await page.goto('/faq')
  await page.getByRole('button', { name: 'Rundgang starten' }).click()
  await page.getByRole('button', { name: 'Weiter', exact: true }).click()
  for (const [key, step] of [
    ['ArrowRight', '3 / 6'],
    ['ArrowLeft', '2 / 6'],
  ]) {
    await page.keyboard.press(key)
    await expect(page.getByText(step)).toBeVisible()
  }
  await page.keyboard.press('Escape')
  await expect.poll(async () => (await api(`GET users/${id}`)).labels).toEqual(['active'])

  await page.getByRole('button', { name: 'Benutzermenü' }).click()
  await page.getByRole('menuitem', { name: 'Passwort ändern' }).click()
  const ok = page.getByRole('button', { name: 'OK' })
  await page.getByLabel('Aktuelles Passwort').fill(CREW.password)
  await page.getByLabel('Neues Passwort').fill('neu gewählt')
  await expect(ok).toBeDisabled()
  await page.getByLabel('Passwort wiederholen').fill('neu gewählt')
  await ok.click()
  await expect(page.getByText('Ihr Passwort wurde geändert.')).toBeVisible()
})

test('a session is refreshed every half hour, and ends when its user is locked', async ({
  page,
  api,
  signIn,
}) => {
  const { id } = await api('POST users', crewUser())
  await signIn(CREW)
  await installClock(page)
  await page.goto('/faq')
  await expect(page.getByRole('heading', { name: 'Häufige Fragen' })).toBeVisible()
  const storedToken = () => page.evaluate(() => localStorage.getItem('auth_token_default'))
  const first = await storedToken()
  await page.clock.fastForward('30:00')
  await expect.poll(storedToken).not.toBe(first)

  await api(`PUT users/${id}`, { labels: ['locked'] })
  await page.clock.fastForward('30:00')
  await expect(page.getByText('Ihre Sitzung ist beendet.')).toBeVisible()
  expect(await storedToken()).toBeNull()
})

test('an admin enters a mail server and tests it, and frees a wrongly linked code', async ({
  page,
  api,
  signIn,
}) => {
  const smtp = await startMailServer()
  await signIn()
  await page.goto('/admin/settings?tab=mail')
  const fields = {
    'Mailserver (SMTP)': 'host',
    Port: 'port',
    Absenderadresse: 'from',
    Benutzername: 'user',
    Passwort: 'password',
  }
  for (const [label, key] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(smtp.settings[`mail.${key}`])
  await page.getByLabel('Verschlüsselung').click()
  await page.getByTitle('Keine').click()
  await page.getByRole('button', { name: 'Speichern' }).click()
  await page.getByRole('button', { name: 'Test-E-Mail senden' }).click()
  await page.getByRole('button', { name: 'Senden', exact: true }).click()
  await expect(page.getByText('Die E-Mail wurde gesendet.')).toBeVisible()
  expect(smtp.mails).toMatchObject([{ to: ADMIN.email }])
  await smtp.stop()

  const { id } = await api('POST articles', { name: 'Spot' })
  await api('POST codes', { article_id: id, code: 'FALSCH-1' })
  await page.goto(`/admin/articles/edit/${id}`)
  await page.getByRole('button', { name: 'Code FALSCH-1 entfernen' }).click()
  await page.getByRole('button', { name: 'Entfernen', exact: true }).click()
  await expect.poll(() => api('POST search', { string: 'FALSCH-1' })).toEqual({})
})

test('the tour scrolls the sidebar to a target that is out of view', async ({ page, api, signIn }) => {
  await api('POST users', crewUser({ role: 'admin', labels: ['tutorial'] }))
  await page.setViewportSize({ width: 1280, height: 400 })
  await signIn(CREW)
  await page.goto('/faq')
  await page.getByRole('button', { name: 'Rundgang starten' }).click()
  for (const step of [1, 2, 3, 4]) {
    await expect(page.getByText(`${step} / 8`)).toBeVisible()
    await page.keyboard.press('ArrowRight')
  }
  await expect(page.getByText('5 / 8')).toBeInViewport()
  await expect(page.locator('[data-tour~="/admin/settings"]')).toBeInViewport({ ratio: 0.9 })
})

test('a station that is newer than its server says what to update', async ({ page, signIn }) => {
  await page.route('**/api/v1/meta', async (route) => {
    const response = await route.fetch({ url: route.request().url().replace('rampe.test', '127.0.0.1') })
    await route.fulfill({ json: { ...(await response.json()), api_level: 1 } })
  })
  await signIn()
  await page.goto('/staff/return')
  const notice = page.getByText('Bitte aktualisieren Sie Rampe auf rampe.test')
  await expect(notice).toBeVisible()

  await page.unrouteAll({ behavior: 'wait' })
  await page.reload()
  await expect(page.getByTestId('connection')).toBeVisible()
  await expect(notice).toBeHidden()
})
