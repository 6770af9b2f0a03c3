// Playwright's `test`, with a Rampe server of its own for each test, reached as http://rampe.test.
import { expect, test as base, type Page } from '@playwright/test'
import { ADMIN, apiAs, apiClient, ServedRampe, type Account, type Api } from './served-rampe'

export { expect } from '@playwright/test'
export { ADMIN }

type Role = 'admin' | 'staff' | 'user'

interface Fixtures {
  /** Set with `test.use`. `empty` has only ADMIN, and `fresh` not even that. */
  data: 'empty' | 'demo' | 'fresh'
  server: ServedRampe
  /** The API as an admin. */
  api: Api
  /** Signs a page in without the login screen; follow it with `goto`. Roles other than admin need the demo. */
  signIn(who?: Role | Account, target?: Page): Promise<void>
}

async function accountOf(url: string, who: Role | Account): Promise<Account> {
  if (typeof who !== 'string') return who
  const { demo_accounts } = await apiClient(url)('GET meta')
  const account = demo_accounts?.find(({ role }) => role === who) ?? (who === 'admin' ? ADMIN : undefined)
  if (!account) throw new Error(`Only the demo comes with a ${who} account.`)
  return account
}

/** Seeding the demo and making its documents takes longer than most tests, so they get copies of one. */
async function seedDemo() {
  const demo = await ServedRampe.launch(['--demo'])
  const api = await apiAs(demo.url, await accountOf(demo.url, 'admin'))
  for (const { id } of (await api('GET documents')).data) await api(`GET documents/${id}/pdf`)
  await demo.stop('SIGTERM')
  return demo
}

export const test = base.extend<Fixtures, { demo(): Promise<ServedRampe> }>({
  demo: [
    async ({ playwright: _playwright }, use) => {
      let demo: ServedRampe | undefined
      await use(async () => (demo ??= await seedDemo()))
      await demo?.remove()
    },
    { scope: 'worker' },
  ],
  data: ['empty', { option: true }],
  server: async ({ data, demo }, use) => {
    const server = await (data === 'demo' ? (await demo()).launchCopy() : ServedRampe.launch())
    if (data === 'empty') await server.createAdmin()
    await use(server)
    await server.remove()
  },
  // A text that is missing anywhere fails the test that came across it.
  page: async ({ page }, use) => {
    const missing: string[] = []
    page.on('console', (message) => message.text().startsWith('Missing text') && missing.push(message.text()))
    await use(page)
    expect(missing).toEqual([])
  },
  baseURL: ({ server }, use) => use(`http://rampe.test:${server.port}`),
  api: async ({ server }, use) => use(await apiAs(server.url, await accountOf(server.url, 'admin'))),
  signIn: ({ server, page, baseURL }, use) =>
    use(async (who = 'admin', target = page) => {
      const call = apiClient(server.url)
      const { email, password } = await accountOf(server.url, who)
      const { token } = await call('POST auth/login', { email, password })
      const { instance_id } = await call('GET meta')
      // Any address of the origin will do, and this one does not start the app.
      await target.goto(`${baseURL}/api/v1/meta`)
      await target.evaluate((entries) => void Object.assign(localStorage, entries), {
        auth_token_default: token,
        'auth_token_default.instance': instance_id,
      })
    }),
})

/** Signs in through the login screen, as a person does. */
export async function fillLogin(page: Page, { email, password }: Account = ADMIN) {
  await page.locator('input[type=email]').fill(email)
  await page.locator('input[type=password]').fill(password)
  await page.locator('input[type=password]').press('Enter')
}

/** Signs in as the demo's crew, and finds the demo's articles in the stock list. */
export async function openDemoStock(page: Page) {
  await fillLogin(page, { email: 'crew@demo.example', password: 'demo-crew' })
  await page.waitForURL((url) => url.pathname !== '/login')
  await page.goto(new URL('/staff/stock', page.url()).href)
  await page.getByText('150 Einträge').waitFor()
}

/** Playwright's clock would stamp a key with the time at which it is handled, and a busy machine make a scanner slow. */
export async function installClock(page: Page) {
  await page.addInitScript(
    () => (globalThis.realStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')),
  )
  await page.clock.install()
  await page.addInitScript(() =>
    Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', globalThis.realStamp),
  )
}

/** For 50 ms after a drag, dnd-kit takes any click for its end. The page's timers fire in order, however busy it is. */
export async function afterDrag(page: Page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)))
}
