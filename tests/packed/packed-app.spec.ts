// The folder that electron-builder made, copied out of the checkout so that it can lean on nothing there.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp } from 'node:fs/promises'
import path from 'node:path'
import { chromium } from '@playwright/test'
import { sandboxFlags } from '../../scripts/lib/programs.mjs'
import { openDemoStock } from '../support/browser'
import { expect, test } from '../support/desktop'
import { apiAs } from '../support/served-rampe'

function debuggingUrl(app) {
  return new Promise((resolve, reject) => {
    let output = ''
    app.stderr.on('data', (text) => {
      const url = /DevTools listening on (\S+)\n/.exec((output += text))?.[1]
      if (url) resolve(url)
    })
    app.once('exit', () => reject(new Error(`The packed app ended:\n${output}`)))
  })
}

test('the packed app runs the demo, with its database, worker, keychain and USB driver', async ({
  desktop,
}) => {
  const folder = path.join(desktop.profile, 'app')
  await cp('dist/linux-unpacked', folder, { recursive: true })
  // The fuses switch off the Node inspector that Playwright's own launcher needs.
  const flags = [
    '--remote-debugging-port=0',
    `--user-data-dir=${desktop.profile}`,
    '--disable-gpu',
    ...sandboxFlags,
  ]
  const app = spawn(path.join(folder, 'rampe'), flags, {
    cwd: folder,
    env: desktop.env,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const exited = once(app, 'exit')
  try {
    const [context] = (
      await chromium.connectOverCDP(await debuggingUrl(app), { noDefaults: true })
    ).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.getByRole('button', { name: 'Demo ausprobieren' }).click()
    await openDemoStock(page)

    const call = (name) => page.evaluate((channel) => window.rampe.call(channel), name)
    expect(await call('secrets:persistent')).toBe(true)
    expect(await call('scanners:list')).toMatchObject({ driverError: null })
    const api = await apiAs((await call('server:state')).url, {
      email: 'admin@demo.example',
      password: 'demo-admin',
    })
    // Each of these loads libraries or fonts of its own from the archive.
    const [template] = (await api('GET qr_code_templates')).data
    expect(await api('POST labels/pdf', { template_id: template.id, unused: 1 })).toMatch(/^%PDF/)
    const [event] = (await api('GET events?q=Gala')).data
    expect(await api(`GET events/${event.id}/papers/pick-list`)).toMatch(/^%PDF/)
    const [warehouse] = (await api('GET warehouses')).data
    const workbook = await api('GET exports/articles?format=xlsx')
    expect(await api(`POST imports/articles?warehouse_id=${warehouse.id}&dry_run=1`, workbook)).toMatchObject(
      { created: 0, errors: [] },
    )
  } finally {
    if (app.exitCode === null) process.kill(-app.pid, 'SIGKILL')
    await exited
  }
})
