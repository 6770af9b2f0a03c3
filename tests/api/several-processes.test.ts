// Two real `rampe serve` processes on one database: PostgreSQL in its suite, and one SQLite file in the other.
import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { rampe } from '../support/command-line'
import { ADMIN, Client, emptyDatabase } from '../support/firm'
import { daysFromNow, from, stockUp, to } from '../support/gear'
import { asSettings, startMailServer } from '../support/mail-server'
import { ServedRampe } from '../support/served-rampe'
import { startReceiver } from '../support/webhook-receiver'

let servers: ServedRampe[], databaseUrl: string | undefined, one: Client, other: Client

beforeAll(async () => {
  databaseUrl = await emptyDatabase()
  const flags = ['--log-requests', ...(databaseUrl ? ['--database', databaseUrl] : [])]
  const first = await ServedRampe.launch(flags)
  servers = [first, await ServedRampe.launch(databaseUrl ? flags : [...flags, '--data', first.dataDir])]
  await first.createAdmin()
  const { token } = await new Client(first).call('POST auth/login', ADMIN)
  ;[one, other] = servers.map((server) => new Client(server, token))
})
afterAll(() => Promise.all(servers.map((server) => server.remove())))

test('a picture uploaded to one is served by the other', async () => {
  const picture = readFileSync('resources/icon.png')
  const { name } = await one.call('POST uploads', picture)
  expect(Buffer.from(await (await other.raw(`GET uploads/${name}`)).arrayBuffer()).equals(picture)).toBe(true)
})

test('a change on one reaches the live stream of the other', async () => {
  const stream = (await other.raw('GET changes')).body!.pipeThrough(new TextDecoderStream()).getReader()
  await stream.read()
  await one.call('POST customers', { name: 'Stadthalle' })
  let heard = ''
  while (!heard.includes('customers')) heard += (await stream.read()).value ?? expect.unreachable()
  await stream.cancel()
  expect((await other.call('GET customers')).data).toMatchObject([{ name: 'Stadthalle' }])
})

test('each delivery of a webhook is sent once, whichever process has caused it', async () => {
  const receiver = await startReceiver()
  onTestFinished(receiver.stop)
  const { id } = await one.call('POST webhooks', { url: receiver.url, topics: ['event.status_changed'] })
  const [start_at, end_at] = daysFromNow(1, 2)
  for (let n = 0; n < 20; n++) {
    const { call } = n % 2 ? one : other
    const event = await call('POST events', { name: `Fest ${n}`, start_at, end_at })
    await call(`POST events/${event.id}/status`, { status: 'cancelled' })
  }
  await expect.poll(async () => (await other.call(`GET webhooks/${id}`)).waiting, { timeout: 20_000 }).toBe(0)
  expect(receiver.requests).toHaveLength(20)
  await other.call(`DELETE webhooks/${id}`)
})

test('each mail is sent once', async () => {
  const smtp = await startMailServer()
  onTestFinished(smtp.stop)
  await one.call('PUT settings', asSettings(smtp.settings))
  const addresses = Array.from({ length: 6 }, (_, n) => `crew${n}@example.org`)
  for (const [n, email] of addresses.entries())
    await [one, other][n % 2].call('POST users', { email, firstname: 'Kim', lastname: 'Crew', role: 'staff' })
  await expect.poll(async () => (await other.call('GET mails')).meta.total, { timeout: 20_000 }).toBe(0)
  expect(smtp.mails.map((mail) => mail.to).sort()).toEqual(addresses)
})

test('wrong passwords count across both', async () => {
  const statuses: number[] = []
  for (let n = 0; n < 12; n++)
    statuses.push(
      (
        await [one, other][n % 2].refusal('POST auth/login', {
          email: 'crew0@example.org',
          password: 'geraten',
        })
      ).http,
    )
  expect(statuses).toEqual([...Array(10).fill(401), 429, 429])
})

test('the request log names the route, and nothing that was sent', async () => {
  await one.raw('GET calendar/geheim/events.ics?token=geheim')
  await expect
    .poll(() => servers[0].output)
    .toMatch(/Z 127\.0\.0\.1 GET \/api\/v1\/calendar\/:\w+\/events\.ics 404 [\d.]+ ms/)
  for (const secret of ['geheim', 'geraten', ADMIN.password, one.token])
    expect(servers[0].output).not.toContain(secret)
})

test('both write at once, one is shut down meanwhile, and exactly what was answered is booked', async () => {
  const gear = await stockUp(one.call)
  const cable = await gear.article('KABEL', 120)
  const target = await gear.addShelf('R2')
  const scan = { code: 'KABEL', direction: 'move', ...from(gear.shelf), ...to(target) }
  const stream = await other.raw('GET changes')
  let done = 0
  let exit: Promise<unknown> | undefined
  async function carry(client: Client) {
    while ((await client.call('POST scans', scan).catch(() => null))?.result === 'done')
      if (++done === 60) exit = servers[1].stop('SIGTERM')
  }
  await Promise.all([one, other, one, other].map(carry))
  expect([done, await exit]).toEqual([120, 0])
  await stream.text()
  expect((await one.call(`GET stock?article_id=${cable.id}`)).data).toMatchObject([
    { amount: 120, packable: { id: target.id } },
  ])
  expect((await rampe({ dataDir: servers[0].dataDir, databaseUrl }, ['verify'])).code).toBe(0)
})
