import { mkdir, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { probeServer } from '../../src/main/server/probe-server'
import { createFirstAdmin, expect, test } from '../support/desktop'
import { ServedRampe } from '../support/served-rampe'

const digitsOf = (fingerprint) => fingerprint.replace(/[^0-9A-F]/g, '')

test('a self-made certificate is confirmed once, and another is not trusted in its place', async ({
  desktop,
}) => {
  const server = await ServedRampe.launch(['--tls'])
  const signedIn = () => expect(page.getByText('Es gibt noch keinen Bestand')).toBeVisible()
  const confirmFingerprint = async () => {
    await page.getByRole('button', { name: 'Verbinden' }).click()
    const printed = [...server.output.matchAll(/fingerprint.*: (\S+)/g)].at(-1)[1]
    expect(digitsOf(await page.locator('.fingerprint').innerText())).toBe(digitsOf(printed))
    await page.getByRole('button', { name: 'Stimmt überein' }).click()
  }
  const chooseServer = () => page.getByRole('button', { name: 'Mit einem Server verbinden' }).click()
  let page = await desktop.launch()
  try {
    await chooseServer()
    await page.getByLabel('Adresse des Servers').fill('kein server')
    await page.keyboard.press('Enter')
    await expect(page.getByText('keine gültige Adresse')).toBeVisible()
    await page.getByLabel('Adresse des Servers').fill(`127.0.0.1:${server.port}`)
    await confirmFingerprint()
    await page.getByLabel('Einrichtungscode').fill(server.setupCode)
    await createFirstAdmin(page)
    await desktop.goto('/staff/stock?view=all')
    await signedIn()

    await desktop.quit()
    await server.stop()
    await rm(path.join(server.dataDir, 'tls.pem'))
    await server.start()
    page = await desktop.launch()
    await desktop.goto('/station')
    await expect(page.getByText('Der Server antwortet nicht')).toBeVisible()

    await page.getByRole('button', { name: 'Server wechseln' }).click()
    await chooseServer()
    // Chromium remembers its refusal, so the app starts itself again. Here the test does, to stay in control.
    await desktop.app.evaluate(({ app }) => void (app.relaunch = () => console.log('relaunch')))
    const restart = Promise.all([
      desktop.app.waitForEvent('console', (message) => message.text() === 'relaunch'),
      desktop.app.waitForEvent('close'),
    ])
    await confirmFingerprint()
    await restart
    page = await desktop.launch()
    await desktop.goto('/staff/stock?view=all')
    await signedIn()
  } finally {
    await server.remove()
  }
})

test('one switch serves other stations, with the same certificate after a restart', async ({ desktop }) => {
  const free = await ServedRampe.launch()
  await free.remove()
  const url = `https://127.0.0.1:${free.port}`
  await desktop.configure({ connection: { kind: 'local' }, sharedPort: Number(free.port) })
  const serving = () => desktop.page.getByRole('switch', { name: 'Andere Stationen bedienen' })

  await desktop.launch()
  await desktop.goto('/station')
  await serving().click()
  const fingerprint = (await desktop.page.locator('.fingerprint').innerText()).replaceAll('\n', ':')
  expect(await probeServer(url, null)).toEqual({ result: 'untrusted', fingerprint })

  await desktop.quit()
  await desktop.launch()
  await desktop.goto('/station')
  await expect(serving()).toBeChecked()
  expect(await probeServer(url, fingerprint)).toEqual({ result: 'ok' })
  await serving().click()
  await expect(serving()).not.toBeChecked()
  expect(await probeServer(url, fingerprint)).toMatchObject({ result: 'unreachable' })
})

test('data that cannot be opened is explained, and another server can be chosen', async ({ desktop }) => {
  await mkdir(path.join(desktop.profile, 'data'))
  await writeFile(path.join(desktop.profile, 'data', 'rampe.sqlite'), 'not a database '.repeat(100))
  await desktop.configure({ connection: { kind: 'local' } })
  const page = await desktop.launch()
  await expect(page.getByRole('alert')).toContainText('Die Datenbank auf diesem PC ist beschädigt')
  await expect(page.getByRole('button', { name: 'Mit einem Server verbinden' })).toBeEnabled()
})
