// Every page of the route table and each of its tabs: in German and light, and in English and dark.
// Checking their accessibility takes half of the time, so plain `npm test` leaves that to the long form.
import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { pageRoutes } from '../../src/renderer/app/routes'
import { LABEL_PRESETS } from '../../src/shared/labels/presets'
import { expect, test } from '../support/browser'

test.use({ data: 'demo' })

const isOpen = ({ access }: { access: string }) => access === 'guest' || access === 'public'
const RAW_KEY = /\{\{\w+|\$t\(|\b[a-z]+:[a-z]+[._A-Z]\w+|\bundefined\b|\bNaN\b|\[object Object\]/

/** Collects console errors, which include every text that was asked for and is missing. */
function watch(page: Page) {
  const problems: string[] = []
  const pending = new Set<unknown>()
  const report = (problem: string) => problems.push(`${page.url().replace(/^\w+:\/\/[^/]+/, '')}: ${problem}`)
  page.on(
    'console',
    (message) => message.type() === 'error' && report(`${message.text()} (${message.location().url})`),
  )
  page.on('pageerror', (error) => report(error.message))
  page.on('request', (request) => pending.add(request))
  page.on('response', (response) => pending.delete(response.request()))
  page.on('requestfailed', (request) => pending.delete(request))

  async function isSettled() {
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    )
    const isBusy = await page.evaluate(
      () =>
        document.querySelector('main [aria-busy=true]')?.checkVisibility() ||
        document
          .getAnimations()
          .some((it) => it.playState === 'running' && it.effect?.getTiming().iterations !== Infinity),
    )
    return !isBusy && pending.size === 0
  }

  async function inspect(part: string) {
    await expect.poll(isSettled, { intervals: [20] }).toBe(true)
    const rawKey = RAW_KEY.exec(await page.locator('body').innerText())
    if (rawKey) report(`raw text "${rawKey[0]}"`)
    if (process.env.RAMPE_TESTS_SHORT) return
    // Loading axe takes longer than running it, so a page that has it keeps it.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined
    const axe = new AxeBuilder({ page, axeSource })
      .setLegacyMode()
      .include(part)
      .options({ resultTypes: ['violations'] })
    const { violations } = await axe
      .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
      .analyze()
    for (const { id, impact, nodes } of violations) {
      if (impact === 'serious' || impact === 'critical')
        report(`${id} at ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message ?? ''}`)
    }
  }
  return { problems, inspect }
}

/** Without loading the app anew, as a link would. Two rows of a list show what 25 would, much sooner. */
async function open(page: Page, path: string) {
  const before = await page.locator('main h1').elementHandle()
  await page.evaluate((address) => {
    history.pushState({}, '', `${address}?per_page=2`)
    dispatchEvent(new PopStateEvent('popstate'))
  }, path)
  await before?.waitForElementState('hidden')
  await expect(page.locator('main h1')).toBeVisible()
  expect(new URL(page.url()).pathname).toBe(path)
}

for (const { tag, ...preferences } of [
  { language: 'de', appearance: 'light', tag: '' },
  { language: 'en', appearance: 'dark', tag: ' @long' },
]) {
  test(`every page opens cleanly in ${preferences.language}, ${preferences.appearance}${tag}`, async ({
    page,
    api,
    signIn,
  }) => {
    test.setTimeout(600_000)
    await api('POST qr_code_templates', LABEL_PRESETS[0])
    await page.addInitScript(
      (state) => localStorage.setItem('preferences', JSON.stringify({ state, version: 0 })),
      preferences,
    )
    const { problems, inspect } = watch(page)

    async function walk(routes: typeof pageRoutes) {
      for (const [index, { path }] of routes.entries()) {
        const address = path.replace(/:\w+/g, '1')
        await (index === 0 ? page.goto(address) : open(page, address))
        await expect(page.locator('main h1')).toBeVisible()
        // The frame around the pages is the same for all.
        await inspect(index === 0 ? 'html' : 'main')
        // An event's tabs are pages of their own, and have their turn.
        for (const tab of (await page.locator('main .ant-tabs:not(.event-tabs) [role=tab]').all()).slice(1)) {
          await tab.click()
          await expect(tab).toHaveAttribute('aria-selected', 'true')
          await inspect('main')
        }
      }
    }

    await walk(pageRoutes.filter(isOpen))
    await signIn('admin')
    await walk(pageRoutes.filter((route) => !isOpen(route)))
    await expect(page.locator('html')).toHaveAttribute('lang', preferences.language)
    expect(problems).toEqual([])
  })
}
