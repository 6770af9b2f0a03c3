import { expect, test } from '../support/browser'

test('an admin backs up, downloads the file, and restores it', async ({ page, api, signIn }) => {
  await api('POST warehouses', { name: 'Lager' })
  await signIn()
  await page.goto('/admin/settings')
  await page.getByRole('tab', { name: 'Sicherungen' }).click()
  await expect(page.getByText('Es gibt noch keine Sicherung')).toBeVisible()
  await page.getByRole('button', { name: 'Jetzt sichern' }).click()
  const downloading = page.waitForEvent('download')
  await page.getByRole('row', { name: 'Von Hand' }).getByRole('button', { name: 'Herunterladen' }).click()
  const file = await (await downloading).path()
  await api('POST warehouses', { name: 'Irrtum' })

  const chooser = page.locator('input[type=file]')
  await chooser.setInputFiles({ name: 'liste.csv', mimeType: 'text/csv', buffer: Buffer.from('a;b') })
  await expect(page.getByText('keine Sicherung von Rampe')).toBeVisible()
  await chooser.setInputFiles(file)
  await page.waitForTimeout(1500)
  await page.getByRole('dialog').getByRole('button', { name: 'Wiederherstellen' }).click()
  await expect(page.getByText('ist wiederhergestellt')).toBeVisible({ timeout: 20_000 })
  expect((await api('GET warehouses')).data).toMatchObject([{ name: 'Lager' }])
  await expect(page.getByRole('row', { name: 'Vor einer Wiederherstellung' })).toBeVisible()

  await page.getByRole('row', { name: 'Hochgeladen' }).getByRole('button', { name: 'Löschen' }).click()
  await page.getByRole('tooltip').getByRole('button', { name: 'Löschen' }).click()
  await expect(page.getByRole('row', { name: 'Hochgeladen' })).toBeHidden()
})
