// What a person waits for: the verdict, the login page's scripts, and the desktop's start.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { chromium, type Page } from '@playwright/test'
import { browserOnPath, electronBinary } from '../../scripts/lib/programs.mjs'
import { fillLogin } from '../support/browser'
import { DesktopApp, startEmptyWarehouse } from '../support/desktop'
import { openDesktopSession } from '../support/desktop-session'
import { scan } from '../support/scanner'
import { ADMIN, apiAs, type ServedRampe } from '../support/served-rampe'
import { bookJob } from './server'
import { percentiles, timeOnce } from './timing'

const SCAN_GAP_MS = 200

/** From the Enter key until the frame after the verdict changed has been drawn. */
function watchVerdicts() {
  const panel = document.querySelector('[data-testid=verdict]')
  let pressed = 0
  globalThis.verdictTimes = []
  globalThis.onEnter = () => (pressed = performance.now())
  new MutationObserver(() => {
    const start = pressed
    pressed = 0
    if (!start) return
    requestAnimationFrame(() => {
      const channel = new MessageChannel()
      channel.port1.onmessage = () => globalThis.verdictTimes.push(performance.now() - start)
      channel.port2.postMessage(null)
    })
  }).observe(panel, { subtree: true, childList: true, characterData: true })
}

async function timeVerdicts(page: Page, codes: string[]) {
  for (const [index, code] of codes.entries()) {
    await scan(page, code)
    do await page.waitForTimeout(SCAN_GAP_MS)
    while ((await page.evaluate(() => globalThis.verdictTimes.length)) <= index)
  }
  const times: number[] = await page.evaluate(() => globalThis.verdictTimes.splice(0))
  return percentiles(times.slice(codes.length / 5))
}

export async function benchScreen(server: ServedRampe) {
  const { event, codes } = await bookJob(await apiAs(server.url, ADMIN), 1)
  const browser = await chromium.launch({ executablePath: browserOnPath() })
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: 'de-DE' })
    // Ahead of the app's own listener, which lets no other see the scanner's Enter.
    await page.addInitScript(() =>
      addEventListener('keydown', ({ key }) => key === 'Enter' && globalThis.onEnter?.(), true),
    )
    const scripts: Promise<Buffer>[] = []
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()))
    await page.goto(`${server.url}/login`)
    await page.locator('input[type=password]').waitFor()
    await page.waitForTimeout(2_000)
    const loginKilobytes =
      (await Promise.all(scripts)).reduce((total, script) => total + gzipSync(script).length, 0) / 1000
    page.removeAllListeners('response')

    await fillLogin(page)
    await page.waitForURL('**/dashboard')
    await page.goto(`${server.url}/staff/events/${event.id}/shipping`)
    await page.getByTestId('progress').waitFor({ timeout: 120_000 })
    await page.waitForTimeout(3_000)
    await page.evaluate(watchVerdicts)
    const online = await timeVerdicts(page, codes.splice(0, 150))
    await page.context().setOffline(true)
    return { loginKilobytes, online, offline: await timeVerdicts(page, codes.splice(0, 150)) }
  } finally {
    await browser.close()
  }
}

/** From launch until the signed-in screen shows, on its own data. Undefined without Electron. */
export async function benchDesktopStart() {
  if (!electronBinary()) return undefined
  const session = await openDesktopSession()
  const desktop = new DesktopApp(await mkdtemp(path.join(tmpdir(), 'rampe-profile-')), session.env)
  try {
    await startEmptyWarehouse(await desktop.launch())
    const times = []
    for (let round = 0; round < 5; round++) {
      await desktop.quit()
      times.push(await timeOnce(async () => (await desktop.launch()).getByTestId('connection').waitFor()))
    }
    return percentiles(times)
  } finally {
    await desktop.kill()
    await session.close()
    await rm(desktop.profile, { recursive: true, force: true })
  }
}
