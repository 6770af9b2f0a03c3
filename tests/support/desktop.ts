// Playwright's `test`, with the real desktop app on a profile of its own. Only node-hid is replaced.
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { electronBinary, sandboxFlags } from '../../scripts/lib/programs.mjs'
import { openDesktopSession } from './desktop-session'
import { ADMIN, ServedRampe } from './served-rampe'
import { DEVICES, reportsFor, type Make } from './usb-devices'

export { expect }

export class DesktopApp {
  app!: ElectronApplication
  page!: Page
  private process: ChildProcess | undefined

  constructor(
    readonly profile: string,
    readonly env: Record<string, string>,
  ) {}

  get commandLine() {
    return [
      '.',
      `--user-data-dir=${this.profile}`,
      '--disable-gpu',
      '--force-prefers-reduced-motion',
      ...sandboxFlags,
    ]
  }

  /** Writes the settings that the first start would, before `launch`. */
  async configure(settings: object) {
    await writeFile(path.join(this.profile, 'desktop.json'), JSON.stringify(settings))
  }

  connectTo(url: string) {
    return this.configure({ connection: { kind: 'remote', url, fingerprint: null } })
  }

  /** Starts the app, again on the same profile after `quit` or `kill`. */
  async launch({ args = [] as string[], env = {} } = {}) {
    this.app = await _electron.launch({
      executablePath: electronBinary(),
      args: ['-r', path.resolve('tests/support/fake-node-hid.cjs'), ...this.commandLine, ...args],
      env: { ...this.env, ...env },
    })
    this.process = this.app.process()
    this.page = await this.app.firstWindow()
    this.page.setDefaultTimeout(20_000)
    await this.page.waitForURL('app://rampe/**')
    return this.page
  }

  goto(route: string) {
    return this.page.goto(`app://rampe${route}`)
  }

  quit() {
    return this.app.close()
  }

  /** As a power cut would: the app and all its processes at once. */
  async kill() {
    const child = this.process
    if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return
    process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL')
    await once(child, 'exit')
  }

  serverUrl(): Promise<string> {
    return this.page.evaluate(async () => (await window.rampe.call('server:state')).url)
  }

  /** Plugs in a USB device, and waits until the app has found it. */
  async plugIn<Device extends { path: string }>(device: Make | Device = 'honeywell') {
    const plugged = typeof device === 'string' ? DEVICES[device] : device
    await this.app.evaluate((_electron, entry) => globalThis.usb.devices.push(entry), plugged)
    await expect
      .poll(() => this.page.evaluate(() => window.rampe.call('scanners:list')))
      .toMatchObject({ scanners: expect.arrayContaining([expect.objectContaining({ id: plugged.path })]) })
  }

  unplug(make: Make) {
    return this.app.evaluate((_electron, device) => globalThis.usb.unplug(device), DEVICES[make].path)
  }

  async sendReports(make: Make, reports: Buffer[]) {
    await this.app.evaluate(
      (_electron, { device, lines }) => lines.forEach((hex) => globalThis.usb.send(device, hex)),
      { device: DEVICES[make].path, lines: reports.map((report) => report.toString('hex')) },
    )
  }

  /** Scans with a scanner that `plugIn` connected. */
  scan(code: string, make: Make = 'honeywell') {
    return this.sendReports(make, reportsFor(code, make))
  }

  /** What the app has written to scanners. */
  written(): Promise<{ path: string; bytes: number[] }[]> {
    return this.app.evaluate(() => globalThis.usb.written)
  }
}

export async function createFirstAdmin(page: Page) {
  await page.getByLabel('Vorname').fill('Anna')
  await page.getByLabel('Nachname').fill('Admin')
  await page.locator('input[type=email]').fill(ADMIN.email)
  for (const field of await page.locator('input[type=password]').all()) await field.fill(ADMIN.password)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: /Benutzermenü/ })).toBeVisible()
}

/** The first start's second choice, with ADMIN as the first admin. */
export async function startEmptyWarehouse(page: Page) {
  await page.getByRole('button', { name: 'Leeres Lager auf diesem PC' }).click()
  await createFirstAdmin(page)
}

interface Fixtures {
  desktop: DesktopApp
  /** A separate `rampe serve` that has only ADMIN. */
  server: ServedRampe
}

export const test = base.extend<Fixtures, { sessionEnv: Record<string, string> }>({
  sessionEnv: [
    async ({ playwright: _playwright }, use) => {
      const session = await openDesktopSession()
      await use(session.env)
      await session.close()
    },
    { scope: 'worker' },
  ],
  desktop: async ({ sessionEnv }, use, testInfo) => {
    const desktop = new DesktopApp(await mkdtemp(path.join(tmpdir(), 'rampe-profile-')), sessionEnv)
    await use(desktop)
    await desktop.kill()
    if (testInfo.status !== testInfo.expectedStatus) {
      console.log(await readFile(path.join(desktop.profile, 'logs/rampe.log'), 'utf8').catch(String))
    }
    await rm(desktop.profile, { recursive: true, force: true, maxRetries: 3 })
  },
  server: async ({ playwright: _playwright }, use) => {
    const server = await ServedRampe.launch()
    await server.createAdmin()
    await use(server)
    await server.remove()
  },
})
