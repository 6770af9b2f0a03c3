import type { Page } from '@playwright/test'
import { BILLING } from '../support/billing-settings'
import { ADMIN, expect, test } from '../support/browser'
import { COMMAND, deskOn } from '../support/desk'
import { daysFromNow, stockUp } from '../support/gear'
import { asSettings, startMailServer } from '../support/mail-server'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

async function issue(page: Page, title: string, how = 'Ausstellen') {
  await button(page, title).click()
  await page.getByRole('menuitem', { name: how, exact: true }).click()
  await page.getByRole('dialog').getByRole('button', { name: how }).click()
}

test('a call becomes a quote, a job with a loss, a claim and an invoice', async ({
  page,
  api,
  browser,
  baseURL,
  signIn,
}) => {
  test.setTimeout(240_000)
  const smtp = await startMailServer()
  await api('PUT settings', asSettings({ ...BILLING, ...smtp.settings }))
  const gear = await stockUp(api)
  await gear.article('Lampe', 20, gear.shelf, { day_rate_cents: 4000, replacement_cents: 89_000 })
  await api('POST services', { name: 'Anlieferung', unit_cents: 8000 })
  await signIn()

  await test.step('the call', async () => {
    await page.goto('/staff/events')
    await page.getByRole('main').getByRole('link', { name: 'Neue Veranstaltung' }).first().click()
    await page.getByLabel('Name der Veranstaltung').fill('Stadtfest')
    await button(page, 'Kunde anlegen').click()
    const dialog = page.getByRole('dialog')
    await dialog.getByLabel('Name').fill('Stadt Kassel')
    await dialog.getByLabel('Kontakt').fill('roth@example.org')
    await dialog.getByLabel('Adresse').fill('Markt 2\n34117 Kassel')
    await dialog.getByLabel('Name').press('Enter')
    await expect(dialog).toBeHidden()
    for (const name of [/^\W*Beginn$/, /^\W*Ende$/])
      await page.getByRole('textbox', { name }).fill(daysFromNow(3)[0].slice(0, 10))
    await button(page, 'Weiter zum Material').click()
    await expect(page.getByRole('combobox', { name: 'Artikel suchen oder scannen' })).toBeFocused()
    for (const text of ['Lampe', '2', '+ Anlieferung', '1']) {
      await page.keyboard.insertText(text)
      await page.keyboard.press('Enter')
    }
    await page.getByLabel('Preis: Lampe').fill('1.234,50')
    await page.keyboard.press('Enter')
    await expect(page.getByText('3.033,31 €')).toBeVisible()
    await page.getByRole('main').getByText('Abrechnung', { exact: true }).click()
    await issue(page, 'Angebot', 'Ausstellen und senden')
    await expect
      .poll(() => smtp.mails, { timeout: 60_000 })
      .toMatchObject([{ to: 'roth@example.org', files: [{ name: expect.stringMatching(/^Angebot/) }] }])
  })
  const [event] = (await api('GET events?status=draft')).data

  await test.step('the customer accepts', async () => {
    const account = { email: 'roth@example.org', password: ADMIN.password }
    await api('POST users', {
      ...account,
      firstname: 'Kim',
      lastname: 'Roth',
      role: 'user',
      customer_id: event.customer_id,
    })
    const customer = await (await browser.newContext({ baseURL })).newPage()
    await signIn(account, customer)
    await customer.goto('/')
    await button(customer, 'Annehmen').click()
    await customer
      .getByRole('dialog', { name: /3\.033,31/ })
      .getByRole('button', { name: 'Annehmen' })
      .click()
    await expect(page.getByRole('main').getByText('Angefragt', { exact: true })).toBeVisible()
    await button(page, 'Bestätigen').click()
    await customer.context().close()
  })

  await test.step('one of two lamps comes back', async () => {
    const desk = deskOn(page)
    await page.getByRole('link', { name: 'Packen' }).click()
    await desk.isReady()
    await desk.scanAll(['Lampe', 'Lampe'])
    await expect(desk.progress).toHaveText('2 von 2 gepackt')
    await desk.scan(COMMAND.depart, 'Abgefahren')
    await desk.hasUnsent(0)
    await gear.giveBack('Lampe')
    await gear.setStatus(event, 'closed', { settle_remaining: true })
  })

  await page.goto(`/events/billing/${event.id}`)
  await expect(page.getByRole('row', { name: /Verlust/ })).toContainText('890,00')
  await issue(page, 'Schadensersatzforderung')
  await expect(page.getByRole('row', { name: /SE-/ })).toContainText('890,00')
  await issue(page, 'Rechnung')
  const invoice = page.getByRole('row', { name: /RE-/ })
  await expect(invoice).toContainText('3.033,31')
  const download = page.waitForEvent('download', { timeout: 60_000 })
  await invoice.getByRole('button', { name: 'XML' }).click()
  expect((await download).suggestedFilename()).toMatch(/^Rechnung-RE-.*\.xml$/)
  await smtp.stop()
})
