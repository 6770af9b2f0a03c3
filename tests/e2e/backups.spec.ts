import { expect, test } from '../support/browser'
import { deskOn } from '../support/desk'
import { daysFromNow, stockUp } from '../support/gear'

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
  await page.getByRole('dialog').getByRole('button', { name: 'Wiederherstellen' }).click()
  await expect(page.getByText('ist wiederhergestellt')).toBeVisible({ timeout: 20_000 })
  expect((await api('GET warehouses')).data).toMatchObject([{ name: 'Lager' }])
  await expect(page.getByRole('row', { name: 'Vor einer Wiederherstellung' })).toBeVisible()

  await page.getByRole('row', { name: 'Hochgeladen' }).getByRole('button', { name: 'Löschen' }).click()
  await page.getByRole('tooltip').getByRole('button', { name: 'Löschen' }).click()
  await expect(page.getByRole('row', { name: 'Hochgeladen' })).toBeHidden()
})

test('the desk shows why the server takes no scans, and sends them again after a restore', async ({
  page,
  api,
  signIn,
}) => {
  const gear = await stockUp(api)
  const lamp = await gear.article('LAMPE', ['P001'])
  const event = await gear.event('Gala', daysFromNow(1, 2), [[lamp, 1]])
  const { name } = await api('POST backups')
  await signIn()
  await page.goto(`/staff/events/${event.id}/shipping`)
  const desk = deskOn(page)
  await desk.isReady()
  await page.route('**/api/v1/scans', (route) =>
    route.fulfill({ status: 507, json: { error: 'disk_full', msg: 'Kein Platz.' } }),
  )
  await desk.scan('P001', 'LAMPE')
  await expect(page.getByText('Der Server meldet: Kein Platz.')).toBeVisible()
  await page.unroute('**/api/v1/scans')
  await desk.hasUnsent(0)

  await api(`POST backups/${name}/restore`)
  await expect.poll(async () => (await gear.line(event, lamp)).out, { timeout: 20_000 }).toBe(1)
})
