import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import { electronBinary } from '../../scripts/lib/programs.mjs'
import { openDemoStock } from '../support/browser'
import { expect, startEmptyWarehouse, test } from '../support/desktop'
import { apiClient } from '../support/served-rampe'

const userMenu = (page) => page.getByRole('button', { name: /Benutzermenü/ })

async function filesContaining(folder, text) {
  const entries = await readdir(folder, { recursive: true })
  const contents = await Promise.all(entries.map((name) => readFile(path.join(folder, name)).catch(() => '')))
  return entries.filter((_name, index) => contents[index].includes(text))
}

async function storedToken(desktop) {
  const { instance_id: instanceId } = await apiClient(await desktop.serverUrl())('GET meta')
  return desktop.page.evaluate((key) => window.rampe.call('secrets:get', key), {
    instanceId,
    name: 'auth_token_default',
  })
}

test('an empty warehouse on this PC survives its server, its page and the app ending', async ({
  desktop,
}) => {
  let page = await desktop.launch()
  await startEmptyWarehouse(page)

  await test.step('the page has no Node, and cannot send the bridge nonsense', async () => {
    expect(await page.evaluate(() => typeof require + typeof process)).toBe('undefinedundefined')
    await expect(page.evaluate(() => window.rampe.call('clipboard:write', 42))).rejects.toThrow(
      'Invalid input',
    )
  })

  await test.step('a server that dies is started again', async () => {
    const serverPid = () =>
      desktop.app.evaluate(
        ({ app }) =>
          app
            .getAppMetrics()
            .find(({ name, serviceName }) => name === 'Rampe server' || serviceName?.includes('Node'))?.pid,
      )
    const [url, first] = [await desktop.serverUrl(), await serverPid()]
    process.kill(first, 'SIGKILL')
    await expect.poll(async () => [undefined, first].includes(await serverPid())).toBe(false)
    expect(await desktop.serverUrl()).toBe(url)
    await desktop.goto('/staff/stock?view=all')
    await expect(page.getByText('Es gibt noch keinen Bestand')).toBeVisible()
  })

  const token = await storedToken(desktop)
  await test.step('a page that crashes comes back where it was', async () => {
    const address = await desktop.app.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
      process.kill(webContents.getOSProcessId(), 'SIGKILL')
      await loaded
      return webContents.executeJavaScript('location.href')
    })
    expect(address).toBe('app://rampe/staff/stock?view=all')
  })

  await test.step('the sign-in is in the keychain and in no file', async () => {
    await desktop.kill()
    page = await desktop.launch()
    await expect(userMenu(page)).toBeVisible()
    const tokens = [token, await storedToken(desktop)]
    await desktop.quit()
    for (const secret of tokens) expect(await filesContaining(desktop.profile, secret)).toEqual([])
  })
})

test('the demo opens from the first start, and without a keychain says that sign-ins will not last', async ({
  desktop,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux can be without a keychain.')
  const env = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${desktop.profile}/no-bus` }
  let page = await desktop.launch({ env })
  await page.getByRole('button', { name: 'Demo ausprobieren' }).click()
  // The demo is made first.
  await expect(page.getByText('Schlüsselbund dieses Computers ist nicht verfügbar')).toBeVisible({
    timeout: 60_000,
  })
  await openDemoStock(page)
  await expect(page.locator('.picture img').first()).toHaveJSProperty('naturalWidth', 480)

  const token = await storedToken(desktop)
  await desktop.quit()
  expect(await filesContaining(desktop.profile, token)).toEqual([])
  page = await desktop.launch({ env })
  await expect(page).toHaveURL('app://rampe/login')
})

test('there is one window, which shows only Rampe and comes back in its place', async ({
  desktop,
  server,
}) => {
  await desktop.connectTo(server.url)
  const page = await desktop.launch()
  await expect(page.locator('input[type=email]')).toBeVisible()

  const second = spawn(electronBinary(), desktop.commandLine, { env: desktop.env, stdio: 'ignore' })
  expect(await once(second, 'exit')).toEqual([0, null])

  await test.step('the page reaches its own server only, and links go to the browser', async () => {
    const elsewhere = `http://localhost:${server.port}/api/v1/meta`
    const blocked = await page.evaluate((url) => {
      fetch(url).catch(() => undefined)
      return new Promise((resolve) =>
        addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI)),
      )
    }, elsewhere)
    expect(blocked).toBe(elsewhere)

    await desktop.app.evaluate(({ shell }) => {
      globalThis.opened = []
      shell.openExternal = async (url) => void globalThis.opened.push(url)
    })
    await page.evaluate((url) => {
      window.open(url)
      location.assign(url)
    }, elsewhere)
    await expect.poll(() => desktop.app.evaluate(() => globalThis.opened)).toEqual([elsewhere, elsewhere])
    expect(desktop.app.windows().map((window) => window.url())).toEqual(['app://rampe/login'])
  })

  const place = { x: 40, y: 50, width: 900, height: 640 }
  const bounds = () =>
    desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
  await desktop.app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), place)
  await expect.poll(bounds).toEqual(place)
  await desktop.quit()
  await desktop.launch()
  await expect.poll(bounds).toEqual(place)
})
