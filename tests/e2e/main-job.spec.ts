import { chromium } from '@playwright/test'
import { expect, fillLogin, test } from '../support/browser'
import { doMainJob } from '../support/main-job'

test('the main job in a browser @long', async ({
  server,
  api,
  baseURL,
  launchOptions,
  locale,
  viewport,
}, testInfo) => {
  test.slow()
  const launch = () =>
    chromium.launchPersistentContext(testInfo.outputPath('profile'), {
      ...launchOptions,
      baseURL,
      locale,
      viewport,
    })
  let browser = await launch()
  let [page] = browser.pages()
  await page.goto('/login')
  await fillLogin(page)
  await expect(page).toHaveURL('/admin/dashboard')

  await doMainJob({
    page,
    goto: (path) => page.goto(path),
    api: async () => api,
    dataDir: server.dataDir,
    async restart() {
      await Promise.all([browser.close(), server.stop()])
      await server.start()
      browser = await launch()
      return (page = browser.pages()[0])
    },
  }).finally(() => browser.close())
})
