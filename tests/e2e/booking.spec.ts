import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { expect, fillLogin, test } from '../support/browser'
import { stockUp } from '../support/gear'
import { asSettings, linkIn, startMailServer } from '../support/mail-server'
import { scan } from '../support/scanner'

const YEAR = new Date().getFullYear() + 1
const july = (day: number, time = '00:00') => `${YEAR}-07-${day}T${time}:00+02:00`
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })

async function expectUsable(page: Page) {
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0)
  const { violations } = await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa', 'wcag22aa']).analyze()
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
}

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 390, height: 780 },
    hasTouch: true,
  })

  test('a customer gets from the invitation to a confirmed event', async ({
    page,
    api,
    browser,
    baseURL,
    signIn,
  }) => {
    const smtp = await startMailServer()
    await api('PUT settings', asSettings({ ...smtp.settings, 'general.publicUrl': baseURL! }))
    const gear = await stockUp(api)
    const { id: article_group_id } = await api('POST articlegroups', { name: 'Licht' })
    const spot = await gear.article('Spot', 10, gear.shelf, { article_group_id, weight: 2 })
    await gear.article('Fluter', 5, gear.shelf, { article_group_id, weight: 3 })
    await gear.event('Fremde Gala', [july(10), july(11)], [[spot, 7]])
    const { id: customer_id } = await api('POST customers', { name: 'Theater' })
    const account = { email: 'kim@example.org', password: 'ein gutes Passwort' }
    await api('POST users', {
      email: account.email,
      firstname: 'Kim',
      lastname: 'Kunde',
      role: 'user',
      customer_id,
    })

    await expect.poll(() => smtp.mails.length).toBe(1)
    await page.goto(linkIn(smtp.mails[0].text).href)
    await page.locator('input[type=password]').first().fill(account.password)
    await page.locator('input[type=password]').last().fill(account.password)
    await page.keyboard.press('Enter')
    await page.waitForURL('**/login')
    await fillLogin(page, account)
    await page.getByRole('link', { name: 'Neue Veranstaltung' }).tap()

    await field(page, 'Name der Veranstaltung').fill('Sommerfest')
    await field(page, 'Beginn').fill(`${YEAR}-07-10`)
    await expect(field(page, 'Ende')).toHaveValue(`10.07.${YEAR}`)
    await expectUsable(page)
    await button(page, 'Weiter zum Material').tap()

    await expect(page.getByRole('listitem').filter({ hasText: 'Spot' })).toContainText('3 frei')
    await button(page, 'Hinzufügen: Spot').tap()
    const amount = page.getByRole('textbox', { name: 'Menge: Spot' })
    await amount.fill('1,5')
    await amount.press('Enter')
    await expect(page.getByText('Bitte eine ganze Zahl')).toBeVisible()
    await amount.fill('5')
    await button(page, 'Auswahl prüfen').tap()
    await expect(page.getByText('Spot: 5 gewünscht, 3 frei')).toBeVisible()

    await page.reload()
    await expect(button(page, new RegExp(`11.07.${YEAR}, 10:00`))).toBeVisible()
    await expect(page.locator('main')).not.toContainText('Fremde Gala')
    await expectUsable(page)
    await button(page, '2 × Fluter').tap()
    await expect(page.getByText('12 kg')).toBeVisible()
    await button(page, 'Anfrage senden').tap()
    await expect(page.getByText('Ihre Anfrage ist eingegangen')).toBeVisible()

    const crew = await (await browser.newContext({ viewport: { width: 1280, height: 800 } })).newPage()
    await signIn('admin', crew)
    await crew.goto('/staff/dashboard')
    await crew.getByRole('link', { name: 'Sommerfest' }).click()
    await button(crew, 'Bestätigen').click()

    await expect(page.getByText('Ihre Buchung ist bestätigt')).toBeVisible()
    await expect.poll(() => smtp.mails.map(({ subject }) => subject)).toContain('Bestätigt: Sommerfest')
    await Promise.all([smtp.stop(), crew.context().close()])
  })
})

test('the crew adds lines by keyboard and scanner, and overrides a shortage knowingly', async ({
  page,
  api,
  signIn,
}) => {
  const gear = await stockUp(api)
  await gear.article('Kabel', 50)
  await gear.article('Adapter', 50, gear.shelf, { tags: ['Kabel'] })
  await gear.article('Stativ', 2)
  await gear.article('Pult', ['P-0001', 'P-0002'])
  const event = await gear.event('Gala', [july(10), july(11)], [])
  const booked = async () =>
    (await api(`GET events/${event.id}/cart`)).lines.map(({ amount, name }) => `${amount} ${name}`).sort()
  await signIn()
  await page.goto(`/events/cart/${event.id}`)
  const search = page.getByRole('combobox', { name: 'Artikel suchen oder scannen' })
  async function enter(text: string, amount: string) {
    await expect(search).toBeFocused()
    for (const typed of [text, amount]) {
      await page.keyboard.insertText(typed)
      await page.keyboard.press('Enter')
    }
  }

  await enter('kab', '12')
  await enter('nichts', '1')
  await enter('stat', '3')
  await expect(page.getByText('Zu „nichts“ gibt es keinen Artikel.')).toBeVisible()
  await expect(page.getByText('Stativ: 3 gewünscht, 2 frei')).toBeVisible()
  for (const code of ['P-0001', 'P-0001', 'KABEL']) await scan(page, code)
  await expect.poll(booked).toEqual(['1 Pult', '13 Kabel'])
  await button(page, 'Trotzdem buchen').click()
  await expect(page.getByText('Ein Artikel reicht nicht')).toBeVisible()
  await expect(page.getByText('Nicht geändert')).toHaveCount(0)

  await page.goto(`/staff/calendar?tab=availability&from=${YEAR}-07-10`)
  await button(page, '-1').click()
  await expect(page.getByRole('dialog').getByRole('row', { name: 'Gala -3' })).toBeVisible()
})

test('a question ends with its page, and holds up nothing', async ({ page, api, signIn }) => {
  const gear = await stockUp(api)
  const stand = await gear.article('Stativ', 2)
  const { id } = await api('POST events', { name: 'Gala', start_at: july(10), end_at: july(11) })
  await api(`PUT events/${id}/cart`, { lines: [{ article_id: stand.id, amount: 2 }] })
  await gear.event('Ball', [july(10), july(11)], [[stand, 1]])
  await signIn()
  await page.goto('/staff/events')
  await page.getByRole('link', { name: 'Gala' }).click()
  await page.getByRole('heading', { name: 'Gala' }).waitFor()
  await button(page, 'Bestätigen').click()
  await expect(page.getByRole('dialog')).toContainText('Stativ: 2 gewünscht, 1 frei')
  await page.goBack()
  await expect(page.getByRole('dialog')).toBeHidden()

  await button(page, 'Bestätigen').click()
  await button(page, 'Trotzdem buchen').click()
  await expect.poll(async () => (await api(`GET events/${id}`)).status).toBe('confirmed')
})

test("a colleague's changes arrive without wiping what is being typed", async ({ page, api, signIn }) => {
  const gear = await stockUp(api)
  const [cable, stand] = [await gear.article('Kabel', 50), await gear.article('Stativ', 5)]
  const { id } = await gear.event('Gala', [july(10), july(11)], [[cable, 1]])
  const addStand = () => api(`POST events/${id}/cart/line`, { article_id: stand.id, action: 'add' })
  await signIn()
  await page.goto(`/events/cart/${id}`)
  const lines = page.getByRole('region', { name: 'Auswahl' })
  await lines.getByLabel('Menge: Kabel').fill('25')
  await addStand()
  await expect(lines.getByLabel('Menge: Stativ')).toHaveValue('1')
  await page.keyboard.press('Enter')
  await expect.poll(async () => (await api(`GET events/${id}`)).totals.booked).toBe(26)

  await page.getByRole('tab', { name: 'Angaben' }).click()
  await field(page, 'Adresse').fill('Kai 1')
  await addStand()
  await expect(page.getByText('Stativ: 1 → 2')).toBeVisible()
  await addStand()
  await button(page, 'Speichern').click()
  await expect(page.getByText('Angaben geändert')).toBeVisible()

  await page.reload()
  await field(page, 'Adresse').fill('Kai 2')
  await api(`PUT events/${id}`, { name: 'Ball' })
  await expect(page.getByRole('heading', { name: 'Ball' })).toBeVisible()
  await button(page, 'Speichern').click()
  await expect(button(page, 'Neu laden')).toBeVisible()
  await expect(field(page, 'Adresse')).toHaveValue('Kai 2')
  expect(await api(`GET events/${id}`)).toMatchObject({ name: 'Ball', address: 'Kai 1' })

  await page.setViewportSize({ width: 1280, height: 500 })
  await page.getByRole('heading', { name: 'Ball' }).scrollIntoViewIfNeeded()
  await api(`PUT events/${id}`, { name: 'Fest' })
  await expect(page.getByRole('heading', { name: 'Fest' })).toBeInViewport()
})

test('a declined request shows its reason, and its copy takes the days and the gear along', async ({
  page,
  api,
  signIn,
}) => {
  const gear = await stockUp(api)
  const { id } = await gear.event(
    'Gala',
    [july(10, '18:00'), july(12)],
    [[await gear.article('Kabel', 5), 3]],
    { status: 'requested' },
  )
  await signIn()
  await page.goto(`/events/${id}`)
  await button(page, 'Weitere Aktionen: Gala').click()
  await page.getByRole('menuitem', { name: 'Ablehnen' }).click()
  await page.getByLabel('Grund').fill('Kein Lkw frei')
  await button(page, 'Ablehnen').click()
  await expect(page.getByRole('alert').filter({ hasText: 'Abgelehnt' })).toContainText('Kein Lkw frei')

  await button(page, 'Weitere Aktionen: Gala').click()
  await page.getByRole('menuitem', { name: 'kopieren' }).click()
  await field(page, 'Beginn').fill(`${YEAR}-07-30`)
  await button(page, 'Weiter zum Material').click()
  await expect(page.locator('.page-header')).toContainText(`30.07.${YEAR}, 18:00 – 01.08.${YEAR}, 00:00`)
  await expect(page.getByRole('region', { name: 'Auswahl' }).getByLabel('Menge: Kabel')).toHaveValue('3')
})

for (const timezoneId of ['America/Los_Angeles', 'Pacific/Auckland']) {
  test.describe(`on a device in ${timezoneId}`, () => {
    test.use({ timezoneId, locale: 'en-US' })

    test("dates are entered and shown on the firm's clock, in the app's language", async ({
      page,
      api,
      signIn,
    }) => {
      await signIn()
      await page.goto('/events/add')
      await field(page, 'Name der Veranstaltung').fill('Neujahr')
      await field(page, 'Beginn').fill('3/28/27')
      await button(page, 'Weiter zum Material').click()
      await expect(field(page, 'Beginn')).toHaveAccessibleDescription(/ein Datum wie/)

      await field(page, 'Beginn').fill('27.3.27')
      await page.keyboard.press('ArrowUp')
      await page.keyboard.press('Tab')
      await page.keyboard.insertText('230')
      await button(page, 'Weiter zum Material').click()
      await expect(field(page, 'Ende')).toHaveValue('28.03.2027')
      await expect(page.getByText('Diese Uhrzeit gibt es an diesem Tag nicht')).toBeVisible()

      await page.locator('.wall-clock [type=date]').first().fill('2027-01-01')
      await field(page, 'Uhrzeit: Beginn').fill('00:30')
      await field(page, 'Uhrzeit: Ende').fill('00:15')
      await button(page, 'Weiter zum Material').click()
      await expect(field(page, 'Ende')).toHaveAccessibleDescription(/Das Ende muss nach dem Beginn liegen/)

      await field(page, 'Uhrzeit: Ende').fill('18:00')
      await button(page, 'Weiter zum Material').click()
      await page.waitForURL('**/events/cart/*')
      await expect(page.locator('.page-header').getByText('01.01.2027, 00:30 – 18:00')).toBeVisible()
      expect((await api('GET events')).data).toMatchObject([{ start_at: '2026-12-31T23:30:00.000Z' }])
      await page.goto('/calendar?view=list&day=2027-01-01')
      await expect(page.locator('.fc-list')).toContainText(/^.*1\. Januar 2027.*00:30 - 18:00Neujahr$/)
    })
  })
}
