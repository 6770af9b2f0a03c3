// Every route of the API, with every role and with none, on the demo firm.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { DEMO_ACCOUNTS } from '@server/features/system/demo-accounts'
import { routes } from '../../src/shared/api/api'
import type { Route } from '../../src/shared/api/route'
import { hasRole, ROLES, type Role } from '../../src/shared/roles'
import { Client, Firm } from '../support/firm'
import { daysFromNow } from '../support/gear'

const NO_SUCH_ID = '999999'
/** It ends the session, so it comes last. */
const LOGOUT = 'POST auth/logout'
/** They need a person's token, whatever the role. */
const PERSONAL = /^(GET auth\/(user|refresh)|\w+ me\/)/
const ALL = Object.entries<Route>(routes).sort(
  ([one], [other]) => Number(one === LOGOUT) - Number(other === LOGOUT),
)

let firm: Firm
beforeAll(async () => void (firm = await Firm.start({ demo: true, readsApart: true })))
afterAll(() => firm.remove())

const signIn = (role: Role) => firm.signIn(DEMO_ACCOUNTS.find((account) => account.role === role)!)
const isFile = (key: string) => typeof routes[key].response === 'string'
const withId = (key: string, id: string | number) => key.replace(/\{\w+\}/g, String(id))

/** Reads a real record, but changes none, prints none and waits for no stream. */
async function statusOf(client: Client, key: string) {
  const isRead = key.startsWith('GET ')
  const response = await client.raw(
    withId(key, isRead && !isFile(key) ? 1 : NO_SUCH_ID),
    isRead ? undefined : {},
  )
  await response.body?.cancel()
  return response.status
}

async function wrongAnswers(client: Client, role: Role | null, walked = ALL) {
  const wrong: string[] = []
  for (const [key, { access, money }] of walked) {
    const status = await statusOf(client, key)
    const refusal = role ? 403 : 401
    const isLetIn = status < 500 && status !== 401 && status !== 403
    const isRight =
      access === 'public'
        ? status < 500
        : hasRole(role, money ? 'admin' : access)
          ? isLetIn
          : status === refusal
    if (!isRight) wrong.push(`${key} (${access}) answered ${status}`)
  }
  return wrong
}

test('without a valid token, only the public routes answer', async () => {
  expect(await wrongAnswers(firm.anonymous, null)).toEqual([])
  expect(await wrongAnswers(new Client(firm, 'made-up'), null)).toEqual([])
})

test.each(ROLES)('the role %s gets its routes and no others, signed in or by API key', async (role) => {
  expect(await wrongAnswers(await signIn(role), role)).toEqual([])
  const { key } = await (await signIn('admin')).call('POST apikeys', { name: role, role })
  expect(
    await wrongAnswers(
      new Client(firm, key),
      role,
      ALL.filter(([route]) => !PERSONAL.test(route) && !isFile(route)),
    ),
  ).toEqual([])
})

test('no route is declared more open than its subject allows', () => {
  const keysOpenTo = (role: Role | null) =>
    ALL.filter(([, { access }]) => access === 'public' || hasRole(role, access)).map(([key]) => key)
  const writes = (keys: string[]) => keys.filter((key) => !key.startsWith('GET '))
  expect(
    writes(keysOpenTo(null)).filter(
      (key) => !/ (auth\/|stations\/(identify|revoked-badges|report))/.test(key),
    ),
  ).toEqual([])
  expect(
    keysOpenTo('user').filter((key) =>
      / (warehouses|containers|places|moves?|scans|codes|replica)\b/.test(key),
    ),
  ).toEqual([])
  expect(
    keysOpenTo('staff').filter((key) =>
      / (users|apikeys|webhooks|mails|settings\/|backups?|auth\/impersonate)/.test(key),
    ),
  ).toEqual([])
  expect(
    writes(keysOpenTo('staff')).filter((key) =>
      / (articles|articlegroups|collections|customers|warehouses|containertypes|settings)(\/\{id\})?$/.test(
        key,
      ),
    ),
  ).toEqual(['POST customers'])
})

test('nothing that a customer can read names another customer or their events', async () => {
  const [admin, customer] = [await signIn('admin'), await signIn('user')]
  const { customer_id } = await customer.call('GET auth/user')
  const customers = (await admin.call('GET customers')).data
  const events = (await admin.call('GET events?per_page=500')).data
  const secrets = [
    ...customers.filter(({ id }) => id !== customer_id),
    ...events.filter((event) => event.customer_id !== customer_id),
  ].map(({ name }) => name)
  expect(secrets.length).toBeGreaterThan(5)

  const [from, to] = daysFromNow(-60, 300)
  const [article] = (await customer.call('GET articles')).data
  const query = (key: string) =>
    new URLSearchParams(
      key.endsWith('/alternatives') ? { article_id: article.id, amount: '1' } : { from, to },
    )
  const readable = ALL.filter(
    ([key, { access, response }]) =>
      key.startsWith('GET ') && access === 'user' && typeof response !== 'string',
  )
  const ids = new Set([...events, ...customers, article].map(({ id }) => id))
  const problems: string[] = []
  for (const [key] of readable) {
    let answered = 0
    for (const address of new Set([...ids].map((id) => withId(key, id)))) {
      const response = await customer.raw(`${address}?${query(key)}`)
      const text = await response.text()
      if (response.ok) answered++
      else if (![403, 404].includes(response.status)) problems.push(`${address} answered ${text}`)
      problems.push(
        ...secrets.filter((name) => text.includes(`"${name}"`)).map((name) => `${address}: ${name}`),
      )
    }
    // A refusal shows nothing, and so proves nothing.
    if (answered === 0) problems.push(`${key} never answered`)
  }
  expect(problems).toEqual([])
})
