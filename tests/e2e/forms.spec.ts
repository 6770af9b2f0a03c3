// What is on the screen is what is stored, whichever button is pressed and however often.
import type { Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { expect, test } from '../support/browser'
import { stockUp } from '../support/gear'
import { asSettings, startMailServer } from '../support/mail-server'
import { workbook } from '../support/workbook'

const YEAR = new Date().getFullYear() + 1
const july = (day: number) => `${YEAR}-07-${day}T10:00:00+02:00`
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })
const KIM = { email: 'kim@example.org', password: 'ein gutes Passwort' }
const PICTURE = {
  name: 'a.png',
  mimeType: 'image/png',
  buffer: PNG.sync.write(new PNG({ width: 4, height: 4 })),
}

async function draftOfKim(api, lines) {
  const { id: customer_id } = await api('POST customers', { name: 'Theater' })
  await api('POST users', {
    ...KIM,
    firstname: 'Kim',
    lastname: 'Kunde',
    role: 'user',
    customer_id,
    labels: [],
  })
  const event = await api('POST events', { name: 'Gala', customer_id, start_at: july(10), end_at: july(11) })
  await api(`PUT events/${event.id}/cart`, { lines })
  return event.id
}

test('sending a request saves its form first, and stops at what was not saved', async ({
  page,
  api,
  signIn,
}) => {
  const cable = await (await stockUp(api)).article('Kabel', 5)
  const id = await draftOfKim(api, [{ article_id: cable.id, amount: 1 }])
  await signIn(KIM)
  await page.goto(`/events/cart/${id}`)
  await page.route('**/cart/line', (route) => route.abort())
  await page.getByRole('region', { name: 'Auswahl' }).getByLabel('Menge: Kabel').fill('4')
  await button(page, 'Anfrage senden').click()
  await button(page, 'Weiter bearbeiten').click()

  await page.goto(`/events/${id}`)
  await field(page, 'Adresse').fill('Kai 1')
  await field(page, 'Ende').fill('1.1.')
  await button(page, 'Anfrage senden').click()
  await expect(field(page, 'Ende')).toHaveAccessibleDescription(/ein Datum wie/)
  expect(await api(`GET events/${id}`)).toMatchObject({ status: 'draft', address: '' })
  await field(page, 'Ende').fill(`12.7.${YEAR}`)
  await button(page, 'Anfrage senden').click()
  await expect(page.getByText('Ihre Anfrage ist eingegangen')).toBeVisible()
  expect(await api(`GET events/${id}`)).toMatchObject({
    address: 'Kai 1',
    end_at: `${YEAR}-07-12T08:00:00.000Z`,
  })
})

test('a save waits for the picture, and after a lost answer makes no second article', async ({
  page,
  api,
  signIn,
}) => {
  await signIn()
  await page.goto('/admin/articles/add')
  await field(page, 'Name').fill('Traverse')
  await page.getByLabel('Länge').first().pressSequentially('1.200', { delay: 100 })
  let letThrough
  const held = new Promise((resolve) => (letThrough = resolve))
  await page.route('**/api/v1/uploads', (route) => held.then(() => route.continue()))
  await page.route(
    '**/api/v1/articles',
    async (route) => {
      await route.fetch({ url: route.request().url().replace('rampe.test', '127.0.0.1') })
      await route.abort()
    },
    { times: 1 },
  )
  await page.locator('input[type=file]').setInputFiles(PICTURE)
  await button(page, 'Speichern').click()
  letThrough()
  await expect(page.locator('.form-alert')).toContainText('nicht erreichbar')
  await field(page, 'Name').fill('Traverse 12 m')
  await button(page, 'Speichern').click()
  await page.waitForURL('**/edit/*')
  expect((await api('GET articles')).data).toMatchObject([
    { name: 'Traverse 12 m', length: 1200, icon: expect.any(String) },
  ])

  await page.goto('/admin/articles/add')
  await field(page, 'Name').fill('Zweite')
  await field(page, 'Inventarnummer').fill((await api('GET articles')).data[0].code)
  await button(page, 'Speichern').click()
  await expect(field(page, 'Inventarnummer')).toHaveAttribute('aria-invalid', 'true')
  await expect(page.locator('.ant-notification-notice')).toHaveCount(0)
})

test('dates stay as they are entered', async ({ page, api, signIn }) => {
  await signIn()
  await page.goto('/events/add')
  await field(page, 'Ende').fill('12.06.2027')
  await field(page, 'Beginn').pressSequentially('10.06.2027', { delay: 100 })
  await expect(field(page, 'Ende')).toHaveValue('12.06.2027')

  const dates = {
    assembling_start_at: '2027-10-30T16:00:00.000Z',
    start_at: '2027-10-30T16:00:00.000Z',
    end_at: '2027-10-31T01:30:00.000Z',
  }
  const { id } = await api('POST events', { name: 'Ball', ...dates })
  page.on('dialog', (dialog) => dialog.accept())
  await page.goto(`/events/${id}`)
  await field(page, 'Uhrzeit: Beginn').fill('20:00')
  await button(page, 'Speichern').click()
  await expect(page.getByText('Beginn: 30.10.2027, 18:00 → 30.10.2027, 20:00')).toBeVisible()
  expect(await api(`GET events/${id}`)).toMatchObject({ ...dates, start_at: '2027-10-30T18:00:00.000Z' })
})

test('a way out of a shortage books what was asked for, once', async ({ page, api, signIn }) => {
  const gear = await stockUp(api)
  const { id: article_group_id } = await api('POST articlegroups', { name: 'Licht' })
  const spot = await gear.article('Spot', 8, gear.shelf, { article_group_id })
  await gear.article('Fluter', 9, gear.shelf, { article_group_id })
  await gear.event('Ball', [july(10), july(11)], [[spot, 5]])
  const id = await draftOfKim(api, [{ article_id: spot.id, amount: 2 }])
  await api(`POST events/${id}/status`, { status: 'requested' })
  const booked = async () =>
    (await api(`GET events/${id}/cart`)).lines.map(({ amount, name }) => `${amount} ${name}`)
  await signIn(KIM)
  await page.goto(`/events/cart/${id}`)
  const lines = page.getByRole('region', { name: 'Auswahl' })
  async function ask(amount: string) {
    await lines.getByLabel('Menge: Spot').fill(amount)
    await page.keyboard.press('Enter')
  }
  await ask('6')
  await button(page, new RegExp(`11.07.${YEAR}, 10:00 –`)).click()
  await button(page, 'Verschieben').click()
  await expect.poll(booked).toEqual(['6 Spot'])
  await expect(page.getByText('Nicht geändert')).toBeHidden()

  await ask('10')
  await button(page, '2 × Fluter').evaluate((tapped: HTMLElement) => [tapped.click(), tapped.click()])
  await expect(lines.getByLabel('Menge: Fluter')).toBeVisible()
  await button(page, 'Eins mehr: Fluter').last().click()
  await expect.poll(booked).toEqual(['8 Spot', '3 Fluter'])

  await api('POST collections', { name: 'Duo', articles: [{ article_id: spot.id, amount: 2 }] })
  await page.goto(`/events/cart/${id}?kind=bundles`)
  await button(page, 'Hinzufügen: Duo').click()
  await button(page, '2 × Fluter').click()
  await expect.poll(booked).toEqual(['6 Spot', '5 Fluter', '1 Duo'])
  await api(`DELETE articles/${spot.id}`)
  await expect(lines.getByRole('listitem').filter({ hasText: 'Duo' })).toContainText('nicht mehr angeboten')

  await api(`PUT events/${id}`, { start_at: '2020-01-01T10:00:00Z', end_at: '2020-01-02T10:00:00Z' })
  await page.goto('/dashboard')
  await expect(page.getByText('Zurzeit ist nichts gebucht')).toBeVisible()
})

test('the crew confirms only the request that it sees, and the list marks what is short', async ({
  page,
  api,
  signIn,
}) => {
  const gear = await stockUp(api)
  const spot = await gear.article('Spot', 5)
  const first = await gear.event('Gala', [july(10), july(11)], [[spot, 4]], { status: 'requested' })
  await gear.event('Ball', [july(10), july(11)], [[spot, 3]], { allow_shortage: true })
  await signIn()
  await page.setViewportSize({ width: 390, height: 780 })
  await page.goto('/staff/events')
  await expect(page.getByRole('row', { name: 'Ball' })).toContainText('Engpass')
  await expect(button(page, 'Weitere Aktionen: Ball')).toBeInViewport({ ratio: 1 })
  await api('POST backups')
  await page.goto('/admin/settings?tab=backups')
  await expect(page.locator('.row-actions button').last()).toBeInViewport({ ratio: 1 })
  await page.goto('/staff/inspect')
  await page.locator('.inspection-fields').waitFor()
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0)

  await page.setViewportSize({ width: 1280, height: 800 })
  await page.goto(`/events/cart/${first.id}`)
  await button(page, 'Katalog').click()
  await expect(page.locator('.offer-card')).toContainText('4 frei')
  await page.route('**/status', async (route) => {
    await gear.setStatus(first, 'draft')
    await route.continue()
  })
  await button(page, 'Bestätigen').click()
  await expect(page.getByRole('dialog')).toContainText('inzwischen geändert')
  expect((await api(`GET events/${first.id}`)).status).toBe('draft')
})

test('sheets are combined and imported once, and their articles changed together', async ({
  page,
  api,
  signIn,
}) => {
  const buffer = workbook({
    Licht: [
      ['Name', 'Menge'],
      ['Spot', 6],
    ],
    Ton: [
      ['Name', 'Menge'],
      ['Mikro', 4],
      ['Summe', 4],
    ],
  })
  await signIn()
  await page.goto('/admin/import')
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.xlsx', mimeType: 'application/octet-stream', buffer })
  await page.getByLabel('Ton (2 Zeilen)').check()
  await expect(page.getByRole('row', { name: 'Zeilen 3 2 0 1' })).toBeVisible()
  await button(page, 'Importieren').evaluate((clicked: HTMLElement) => [clicked.click(), clicked.click()])
  await expect(page.getByText('Der Import ist abgeschlossen.')).toBeVisible()
  await expect(page.getByRole('row', { name: 'Stück 10 10 0 0' })).toBeVisible()

  await page.getByRole('link', { name: 'Zu den Artikeln' }).click()
  await page.getByRole('link', { name: 'Mikro' }).waitFor()
  await page.getByLabel('Alle auf dieser Seite').check()
  await button(page, '2 Artikel bearbeiten').click()
  await page.getByRole('checkbox', { name: 'Verkaufsartikel' }).check()
  await button(page, 'Speichern').click()
  await expect
    .poll(async () => (await api('GET articles')).data.map((it) => it.sellable))
    .toEqual([true, true])
  await button(page, 'Archivieren').first().click()
  await expect(page.getByText('4 Stück sind noch im Bestand')).toBeVisible()
})

test('an invitation that fails shows, and its link works while someone is signed in', async ({
  page,
  api,
  signIn,
}) => {
  const smtp = await startMailServer()
  await api('PUT settings', asSettings(smtp.settings))
  await smtp.stop()
  const { id } = await api('POST users', {
    email: KIM.email,
    firstname: 'Kim',
    lastname: 'Neu',
    role: 'staff',
  })
  await api(`PUT users/${id}`, { labels: [] })
  await expect.poll(async () => (await api('GET mails?failed=1')).meta.total).toBe(1)
  await signIn()
  await page.goto('/admin/dashboard')
  await expect(page.getByText('Eine E-Mail ließ sich nicht senden')).toBeVisible()
  await page.goto('/admin/users')
  const row = page.getByRole('row', { name: 'Kim Neu' })
  await expect(row).toContainText(/Noch ohne Passwort.*E-Mail nicht zugestellt/)
  await expect(row).not.toContainText('Aktiv')

  const { pathname, search } = new URL((await api(`POST users/${id}/link`)).url)
  await page.goto(pathname + search)
  await button(page, 'Abmelden und fortfahren').click()
  await expect(page.locator('input[type=password]')).toHaveCount(2)
})
