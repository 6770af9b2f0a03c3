import { readFileSync } from 'node:fs'
import { afterDrag, expect, test } from '../support/browser'

const STOCK_LIST = 'tests/fixtures/imports/stock-list.csv'
const csv = (text: string) => ({ name: 'liste.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })

async function downloadBy(page, click: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()])
  return readFileSync(await download.path())
}

test('a list with its own column names is mapped, previewed and imported', async ({ page, signIn, api }) => {
  await signIn()
  await page.goto('/admin/import')
  await page.locator('input[type=file]').setInputFiles(csv('Ding;Gewicht;Menge\nNebelmaschine;1.250;4\n'))
  await expect(page.getByText('Keine Spalte wurde als Name erkannt')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Importieren' })).toBeDisabled()

  await page.getByRole('combobox', { name: 'Ding' }).fill('Name')
  await page.getByRole('combobox', { name: 'Ding' }).press('Enter')
  await page.getByLabel('Punkt: 1,000.5').click()
  await expect(page.getByRole('row', { name: /Neu Nebelmaschine.*\+4/ })).toBeVisible()
  expect((await api('GET articles')).data).toEqual([])

  await page.getByRole('button', { name: 'Importieren' }).click()
  await expect(page.getByText('Der Import ist abgeschlossen.')).toBeVisible()
  expect((await api('GET articles')).data).toMatchObject([{ name: 'Nebelmaschine', weight: 1.25 }])
})

test('a template is designed by dragging, and prints the labels of a list', async ({ page, signIn, api }) => {
  await api('POST imports/articles', readFileSync(STOCK_LIST))
  await signIn()
  await page.goto('/admin/qr_code_templates/add')
  await page.getByLabel('Name', { exact: true }).fill('Kabel')
  await expect(page.getByRole('img', { name: 'Vorschau des Etiketts' })).toContainText('P7K2M9QA')

  await page
    .getByRole('button', { name: 'Code als Text' })
    .dragTo(page.getByRole('button', { name: 'QR-Code' }), { steps: 5 })
  await afterDrag(page)
  await expect(page.getByText('Ein Element überdeckt den Code')).toBeVisible()
  await page.getByRole('button', { name: 'Entfernen' }).click()
  await page.getByRole('button', { name: 'Speichern' }).click()
  await expect(page.getByRole('row', { name: /Kabel 57 × 32 mm/ })).toBeVisible()
  expect((await api('GET qr_code_templates')).data[0].elements).toHaveLength(3)

  await page.goto('/staff/stock')
  await page.getByRole('button', { name: 'Etiketten' }).click()
  await expect(page.getByRole('dialog')).toContainText('Kabel')
  await expect(page.getByRole('dialog')).toContainText('5 Etiketten')
  const pdf = await downloadBy(page, () => page.getByRole('button', { name: 'PDF speichern' }).click())
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(5)
})

test('a list exports all its pages as searched, and no cell as a formula', async ({ page, signIn, api }) => {
  const rows = Array.from({ length: 600 }, (_, number) => `A${number},Bühne ${number}`)
  await api('POST imports/articles', Buffer.from(['Name,Gruppe', 'X,=Bühne()', 'Y,Ton', ...rows].join('\n')))
  await signIn()
  await page.goto('/admin/articlegroups?q=bühne')
  await page.getByRole('button', { name: 'Exportieren' }).click()
  const file = await downloadBy(page, () => page.getByRole('menuitem', { name: 'CSV-Datei' }).click())
  const lines = file.toString().trim().split('\r\n')
  expect(lines).toHaveLength(602)
  expect(lines).toContainEqual(expect.stringMatching(/^'=Bühne\(\);/))
})
