import { TOTP } from 'otpauth'
import { ADMIN, expect, fillLogin, test } from '../support/browser'

test('someone sets up two-step sign-in, and is then asked for a code', async ({ page }) => {
  await page.goto('/login')
  await fillLogin(page)
  await page.getByRole('button', { name: /Benutzermenü/ }).click()
  await page.getByRole('menuitem', { name: 'Anmeldung in zwei Schritten' }).click()
  await page.getByLabel('Passwort', { exact: true }).fill(ADMIN.password)
  await page.keyboard.press('Enter')
  const secret = (await page.getByRole('dialog').locator('code').innerText()).replaceAll(' ', '')
  const code = page.getByLabel('Code aus der App')
  await code.fill(new TOTP({ secret }).generate())
  await code.press('Enter')
  const [recovery] = (await page.getByRole('textbox', { name: 'Ihre Notfallcodes' }).inputValue()).split('\n')
  await page.getByRole('dialog').getByRole('button', { name: 'Schließen' }).click()

  await page.getByRole('button', { name: /Benutzermenü/ }).click()
  await page.getByRole('menuitem', { name: 'Abmelden' }).click()
  await fillLogin(page)
  await expect(code).toBeFocused()
  await code.fill('12345')
  await code.press('Enter')
  await expect(page.getByText('Der Code ist falsch')).toBeVisible()
  await code.fill(recovery)
  await code.press('Enter')
  await expect(page.getByRole('button', { name: /Benutzermenü/ })).toBeVisible()
})
