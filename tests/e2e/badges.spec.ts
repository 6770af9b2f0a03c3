import { expect, installClock, test } from '../support/browser'
import { COMMAND } from '../support/desk'
import { scan } from '../support/scanner'

test.use({ data: 'demo' })

test('an enrolled station signs in, switches and unlocks by badge, until it is revoked', async ({
  page,
  api,
  signIn,
}) => {
  const signedIn = (name) =>
    expect(page.getByRole('button', { name: `Benutzermenü von ${name}` })).toBeVisible()
  const lock = page.getByRole('dialog', { name: 'Station gesperrt' })
  await installClock(page)
  await signIn('admin')
  await page.goto('/admin/settings')
  await page.getByRole('tab', { name: 'Stationen und Ausweise' }).click()
  await page
    .getByRole('row', { name: 'Carl Cordes' })
    .getByRole('button', { name: 'Ausweis ausstellen' })
    .click()
  const carl = await page.getByRole('dialog').locator('code').innerText()
  await page.keyboard.press('Escape')
  const [admin] = (await api('GET badges?q=Albers')).data
  const { badge: anna } = await api(`POST users/${admin.id}/badge`)

  await scan(page, carl)
  await expect(page.getByText('nicht für Ausweise freigegeben')).toBeVisible()
  await page.getByRole('link', { name: 'Dieses Gerät einrichten' }).click()
  await page.getByLabel('Name der Station').fill('Packplatz 1')
  await page.getByRole('button', { name: 'Station freigeben' }).click()
  await expect(page.getByText('Diese Station ist freigegeben')).toBeVisible()

  await test.step("an admin's badge gives crew rights, which do not change the station", async () => {
    await scan(page, anna)
    await expect(page.getByLabel('Name der Station')).toBeDisabled()
    await page.goto('/staff/stock')
    await signedIn('Anna Albers')
    await scan(page, carl)
    // Before the server has answered the badge.
    await scan(page, 'LI-01')
    await signedIn('Carl Cordes')
    await expect(page.getByRole('dialog', { name: 'Moving Head Spot' })).toBeVisible()
    await expect(page).toHaveURL('/staff/stock')
  })

  await test.step('a badge in the password field signs in, and the next scan is not typed there', async () => {
    await page.keyboard.press('Escape')
    await scan(page, COMMAND.sign_out)
    await page.locator('input[type=password]').focus()
    await scan(page, carl)
    await scan(page, 'LI-01')
    await expect(page.getByRole('dialog', { name: 'Moving Head Spot' })).toBeVisible()
  })

  await test.step('idle, it locks, takes no other scan and stays locked over a reload', async () => {
    await page.clock.fastForward('16:00')
    await expect(lock).toBeVisible()
    await page.reload()
    await expect(lock).toBeVisible()
    await scan(page, 'LI-01')
    await expect(lock).toContainText('Das war kein Ausweis')
    await page.keyboard.press('Escape')
    await page.keyboard.press('Escape')
    await expect(lock).toBeVisible()
  })

  await test.step('without the server, only a badge that the station knows opens it', async () => {
    await page.context().setOffline(true)
    await scan(page, `BDG${'0'.repeat(20)}`)
    await expect(lock).toContainText('nicht erreichbar')
    await scan(page, carl)
    await expect(lock).toBeHidden()
    await page.context().setOffline(false)
  })

  const [station] = (await api('GET stations')).data
  expect(station.name).toBe('Packplatz 1')
  await api(`DELETE stations/${station.id}`)
  await page.reload()
  await expect(page.locator('input[type=email]')).toBeFocused()
  await scan(page, carl)
  await expect(page.getByText('nicht für Ausweise freigegeben')).toBeVisible()
  await expect(page.locator('input[type=email]')).toHaveValue('')
})
