import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { expect, startEmptyWarehouse, test } from '../support/desktop'
import { ADMIN, apiAs } from '../support/served-rampe'

test('links name the shared address; a damaged database is named, and one button restores it', async ({
  desktop,
}) => {
  await desktop.configure({ sharedPort: 0 })
  let page = await desktop.launch()
  await startEmptyWarehouse(page)
  const api = await apiAs(await desktop.serverUrl(), ADMIN)
  const user = await api('POST users', {
    email: 'kim@example.org',
    firstname: 'Kim',
    lastname: 'Crew',
    role: 'staff',
  })
  for (const serveStations of [true, false]) {
    const { sharing } = await page.evaluate((options) => window.rampe.call('desktop:configure', options), {
      serveStations,
    })
    const { url } = await api(`POST users/${user.id}/link`)
    expect(new URL(url).origin).toBe(sharing?.urls[0] ?? (await desktop.serverUrl()))
  }
  await api('POST backups')
  await desktop.quit()

  for (const name of ['rampe.sqlite', 'rampe.sqlite-wal'])
    await writeFile(path.join(desktop.profile, 'data', name), Buffer.alloc(8_192, 0x55))
  page = await desktop.launch()
  await expect(page.getByText('Die Datenbank auf diesem PC ist beschädigt')).toBeVisible({ timeout: 20_000 })
  await page.getByRole('button', { name: /Stand vom .* wiederherstellen/ }).click()
  await page.getByRole('button', { name: /Benutzermenü/ }).waitFor()
  expect((await api('GET users')).meta.total).toBe(2)
})
