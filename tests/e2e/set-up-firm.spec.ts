import type { Locator, Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { ADMIN, afterDrag, expect, fillLogin, test } from '../support/browser'
import { scan } from '../support/scanner'
import { apiAs } from '../support/served-rampe'

test.use({ data: 'fresh' })

const PICTURE = {
  name: 'spot.png',
  mimeType: 'image/png',
  buffer: PNG.sync.write(new PNG({ width: 8, height: 8 })),
}

const press = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true }).click()
const follow = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name, exact: true }).click()

async function openMenu(page: Page, path: string) {
  const entry = page.locator(`nav .sidebar-entry[data-tour~="/admin/${path}"]`)
  const link = entry.locator(`a[href="/admin/${path}"]`)
  await entry.waitFor()
  if ((await link.count()) === 0) await entry.getByRole('button').click()
  await link.click()
}

async function fill(scope: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await scope.locator('form').getByLabel(label, { exact: true }).fill(value)
}

async function choose(page: Page, label: string, option: string) {
  const select = page.getByRole('combobox', { name: label })
  await select.click()
  await page.locator('.ant-select-dropdown:visible .ant-select-item-option', { hasText: option }).click()
  await select.blur()
  await expect(page.locator('.ant-select-dropdown:visible')).toHaveCount(0)
}

async function submitDialog(page: Page, name: string) {
  await press(page.getByRole('dialog'), name)
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

async function addRecord(page: Page, path: string, link: string, enter: () => Promise<unknown>) {
  await openMenu(page, path)
  await follow(page, link)
  // The list that is being left may have a filter of the same name as a field.
  await expect(page.getByRole('heading', { level: 1, name: link })).toBeVisible()
  await enter()
  await press(page, 'Speichern')
  await expect(page).not.toHaveURL(/\/add$/)
}

test('an admin sets up an empty firm through the screens alone', async ({ page, server, browser }) => {
  test.slow()

  await test.step('the first admin', async () => {
    await page.goto('/')
    await fill(page, {
      Einrichtungscode: server.setupCode!,
      Vorname: 'Anna',
      Nachname: 'Admin',
      'E-Mail-Adresse': ADMIN.email,
      Passwort: ADMIN.password,
      'Passwort wiederholen': ADMIN.password,
    })
    await press(page, 'Konto anlegen')
    await expect(page.getByText('0 von 8 erledigt')).toBeVisible()
  })

  await test.step('a warehouse with shelves on its map', async () => {
    await follow(page, 'Lager anlegen')
    await fill(page, { Name: 'Halle 1' })
    await press(page, 'Speichern')
    await press(page, 'Regale anlegen')
    await fill(page.getByRole('dialog'), { Menge: '3', 'Erster Code': 'R-09' })
    await expect(page.getByText('Von R-09 bis R-11')).toBeVisible()
    await submitDialog(page, 'Speichern')
    await follow(page, 'Lagerplan')
    await press(page, 'Alle einsetzen')
    const shelf = page.locator('.map-shelf', { hasText: 'R-09' })
    const { x, y, width, height } = (await shelf.boundingBox())!
    await shelf.hover()
    await page.mouse.down()
    await page.mouse.move(x + width / 2, y + height * 2.5, { steps: 5 })
    await page.mouse.up()
    await afterDrag(page)
    await expect(shelf.locator('.map-stop')).toHaveText('3')
    await shelf.press('ArrowRight')
    await press(page, 'Speichern')
    await expect(page.getByRole('button', { name: 'Verwerfen' })).toBeHidden()
  })

  await test.step('a case, a customer and a group', async () => {
    await addRecord(page, 'containertypes', 'Behältertyp anlegen', () =>
      fill(page, { Name: 'Flightcase', Leergewicht: '12,5' }),
    )
    await addRecord(page, 'containers', 'Behälter anlegen', async () => {
      await choose(page, 'Behältertyp', 'Flightcase')
      await choose(page, 'Ort', 'R-10')
      await fill(page, { Code: 'CASE-1' })
    })
    await addRecord(page, 'customers', 'Kunde anlegen', () =>
      fill(page, { Name: 'Stadthalle', Kundennummer: 'K-1', Veranstaltungsarten: 'Gala,' }),
    )
    await addRecord(page, 'articlegroups', 'Artikelgruppe anlegen', () => fill(page, { Name: 'Licht' }))
  })

  await test.step('an article with its stock, and a bundle', async () => {
    await addRecord(page, 'articles', 'Artikel anlegen', async () => {
      await fill(page, { Name: 'Spot 350', Inventarnummer: '007', Gewicht: '22,5' })
      await page.locator('input[type=file]').setInputFiles(PICTURE)
      await expect(page.locator('form img')).toBeVisible()
      await choose(page, 'Artikelgruppe', 'Licht')
      await choose(page, 'Erlaubte Kunden', 'Stadthalle')
      await choose(page, 'Bevorzugte Regale', 'R-10')
      await choose(page, 'Standardbehälter', 'CASE-1')
    })
    const dialog = page.getByRole('dialog')
    await press(page, 'Zugang buchen')
    await fill(dialog, { Menge: '1.000' })
    await submitDialog(page, 'Einbuchen')
    await press(page, 'Ausbuchen')
    await expect(dialog.getByLabel('Menge')).toBeFocused()
    await page.keyboard.insertText('990')
    await submitDialog(page, 'Ausbuchen')
    await press(page, 'Nummerieren')
    await fill(dialog, { Menge: '2', 'Erster Code': 'S-001' })
    await submitDialog(page, 'Nummerieren')
    await press(page, 'Zugang buchen')
    await dialog.getByText('Einzeln, mit vorhandenen Etiketten').click()
    await dialog.getByLabel('Codes, einer pro Zeile').focus()
    for (const code of ['ALT-4711', 'ALT-4712']) await scan(page, code)
    await submitDialog(page, 'Einbuchen')
    await expect(page.getByRole('row', { name: /ALT-4712/ })).toContainText('Halle 1 › R-10')

    await addRecord(page, 'collections', 'Bundle anlegen', async () => {
      await fill(page, { Name: 'Bühnenlicht', 'Menge in Zeile 1': '4' })
      await choose(page, 'Artikel in Zeile 1', 'Spot 350')
    })
  })

  await test.step('brand, company, a question and an API key', async () => {
    await openMenu(page, 'settings')
    await fill(page, { Markenname: 'Nordlicht' })
    await page.locator('input[type=file]').setInputFiles(PICTURE)
    await expect(page.locator('form img')).toBeVisible()
    await press(page, 'Speichern')
    await expect(page.getByRole('link', { name: 'Nordlicht' }).locator('img')).toHaveAttribute(
      'src',
      /uploads/,
    )
    const save = async () => {
      await Promise.all([
        page.waitForResponse((response) => response.request().method() === 'PUT' && response.ok()),
        press(page, 'Speichern'),
      ])
      await expect(page.locator('form .ant-btn-loading')).toHaveCount(0)
    }
    await page.getByRole('tab', { name: 'Firma und Rechtliches' }).click()
    await fill(page, { Firmenname: 'Nordlicht GmbH' })
    await save()
    await page.getByRole('tab', { name: 'FAQ' }).click()
    await press(page, 'Frage hinzufügen')
    await fill(page, { 'Frage 1': 'Liefern Sie <b>auch</b>?', 'Antwort 1': 'Ja.' })
    await save()
    await page.getByRole('tab', { name: 'Schnittstellen' }).click()
    await press(page, 'API-Schlüssel anlegen')
    await expect(page.getByRole('dialog').getByLabel('Name')).toBeFocused()
    await fill(page.getByRole('dialog'), { Name: 'Webshop' })
    await press(page.getByRole('dialog'), 'Speichern')
    await expect(page.getByRole('textbox', { name: 'Neuer API-Schlüssel' })).toHaveValue(/^rampe\./)
    await submitDialog(page, 'Schließen')
  })

  await test.step('an invited customer gets in by the copied link', async () => {
    const account = { email: 'kim@example.org', password: 'selbst gewählt' }
    await openMenu(page, 'users')
    await press(page, 'Benutzer anlegen')
    await fill(page.getByRole('dialog'), {
      Vorname: 'Kim',
      Nachname: 'Kunde',
      'E-Mail-Adresse': account.email,
    })
    await page.getByRole('dialog').getByLabel('Rolle').click()
    await page.locator('.ant-select-item-option', { hasText: 'Standard' }).click()
    await choose(page, 'Kunde', 'Stadthalle')
    await press(page.getByRole('dialog'), 'Speichern')
    const link = await page.getByRole('textbox', { name: 'Einladungslink' }).inputValue()
    await submitDialog(page, 'Schließen')

    const guest = await browser.newPage()
    await guest.goto(link)
    await fill(guest, { 'Neues Passwort': account.password, 'Passwort wiederholen': account.password })
    await press(guest, 'Passwort speichern')
    await expect(guest.getByText('Ihr Passwort ist gespeichert.')).toBeVisible()
    await guest.goto(new URL('/faq', link).href)
    await fillLogin(guest, account)
    await expect(guest.getByText('Liefern Sie <b>auch</b>?')).toBeVisible()
    await guest.close()
  })

  await openMenu(page, 'dashboard')
  await expect(page.getByText('5 von 8 erledigt')).toBeVisible()
  const api = await apiAs(server.url, ADMIN)
  expect((await api('GET articles')).data).toMatchObject([
    {
      code: '007',
      weight: 22.5,
      icon: expect.stringMatching(/\.png$/),
      article_group: { name: 'Licht' },
      customer_ids: [1],
      preferred_shelf_ids: [2],
      default_container_ids: [4],
      stock: { total: 12, coded: 4 },
    },
  ])
  expect(await api('GET containers/1')).toMatchObject({ map_x: 2, map_y: 5, walk_order: 3 })
  expect(await api('GET customers/1')).toMatchObject({ unique_id: 'K-1', event_types: ['Gala'] })
  expect(await api('GET collections/1')).toMatchObject({ articles: [{ amount: 4 }] })
  expect(await api('GET users/2')).toMatchObject({ role: 'user', customer_id: 1 })
})
