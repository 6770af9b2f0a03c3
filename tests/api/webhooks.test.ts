import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer as createHttpsServer } from 'node:https'
import { createServer, type AddressInfo } from 'node:net'
import { Webhook } from 'standardwebhooks'
import { onTestFinished } from 'vitest'
import { webhookData } from '@shared/api/webhooks'
import { WEBHOOK_TOPICS } from '@shared/webhook-topics'
import { SYSTEM } from '@server/base/db/context'
import { ownCertificate } from '@server/base/tls/certificate'
import { announce } from '@server/base/webhooks/announce'
import { backupFile, linesOf } from '../support/backups'
import { ADMIN, Firm } from '../support/firm'
import { june } from '../support/gear'
import { expect, test } from '../support/stocked-firm'
import { startReceiver } from '../support/webhook-receiver'

const PATIENTLY = { timeout: 20_000 }

async function listen(firm: Firm, topics: readonly string[] = WEBHOOK_TOPICS, status = 204) {
  const receiver = await startReceiver()
  onTestFinished(receiver.stop)
  return Object.assign(receiver, {
    status,
    hook: await firm.call('POST webhooks', { url: receiver.url, topics }),
  })
}

const waiting = async (firm: Firm, query = '') =>
  (await firm.call(`GET webhooks/deliveries${query}`, undefined, { 'accept-language': 'en' })).data

test('a job is told to those who listen, signed and as the API describes it', async ({ firm, gear }) => {
  const lamp = await gear.article('Lampe', ['L1'])
  const [all, documents] = [await listen(firm), await listen(firm, ['document.issued'])]
  const event = await gear.event('Gala', [june(2), june(3)], [[lamp, 1]])
  const scan = { code: 'L1', direction: 'pack', event_id: event.id }
  for (let sent = 0; sent < 2; sent++) await firm.call('POST scans', scan, { 'idempotency-key': 'once' })
  await gear.setStatus(event, 'shipping')
  const { conflict_id } = await gear.pack(event, 'UNKNOWN', { heard: 'done' })
  await firm.call(`POST conflicts/${conflict_id}/settle`, { outcome: 'discarded' })
  const supplier = await firm.call('POST suppliers', { name: 'Nachbar' })
  const lines = [{ article_id: lamp.id, amount: 1, cost_cents: 100 }]
  const hire = await firm.call('POST subhires', {
    supplier_id: supplier.id,
    start_at: june(2),
    end_at: june(3),
    lines,
  })
  await firm.call(`POST subhires/${hire.id}/status`, { status: 'cancelled' })
  await expect.poll(() => waiting(firm), PATIENTLY).toEqual([])

  for (const { body, headers } of all.requests) {
    const { type, timestamp, data } = new Webhook(all.hook.secret).verify(body, headers) as never
    expect(webhookData[type].parse(data)).toEqual(data)
    expect(Date.parse(timestamp)).toBe(Date.parse(june(1)))
  }
  expect(all.dataOf('event.status_changed').map(({ to }) => to)).toEqual(['confirmed', 'packing', 'shipping'])
  expect(all.dataOf('stock.moved')).toMatchObject([
    {
      moves: [
        { article_id: lamp.id, amount: 1, from: { id: gear.shelf.id }, to: { type: 'Event', id: event.id } },
      ],
    },
  ])
  expect(all.dataOf('subhire.status_changed')).toEqual([{ id: hire.id, from: 'inquired', to: 'cancelled' }])
  expect(all.dataOf('conflict.filed')).toMatchObject([{ id: conflict_id }])
  expect(all.dataOf('conflict.settled')).toMatchObject([{ id: conflict_id }])
  expect(documents.requests).toHaveLength(1)
  expect(documents.dataOf('document.issued')).toMatchObject([{ kind: 'delivery_note', event_id: event.id }])
})

test('a write that fails tells nobody', async ({ firm }) => {
  await listen(firm, WEBHOOK_TOPICS, 500)
  const failing = firm.server.app.write(SYSTEM, async (tx) => {
    announce(tx, 'conflict.settled', { id: 1, outcome: 'discarded' })
    throw new Error('The disk is full')
  })
  await expect(failing).rejects.toThrow('full')
  expect(await waiting(firm)).toEqual([])
})

test('an import of a thousand moves is five deliveries, and its dry run none', async ({ firm, gear }) => {
  const receiver = await listen(firm)
  const rows = Array.from({ length: 1_000 }, (_, n) => `Kabel ${n};3`)
  for (const dry_run of [1, 0])
    await firm.call(
      `POST imports/articles?warehouse_id=${gear.warehouse.id}&dry_run=${dry_run}`,
      Buffer.from(['Bezeichnung;Anzahl', ...rows].join('\n')),
    )
  await expect.poll(() => waiting(firm), PATIENTLY).toEqual([])
  const told = receiver.dataOf('stock.moved')
  expect(told).toHaveLength(5)
  expect(new Set(told.flatMap(({ moves }) => moves.map(({ id }) => id))).size).toBe(1_000)
})

test('a failed delivery is tried seven times under one id, and again when an admin asks', async ({
  firm,
  gear,
}) => {
  const receiver = await listen(firm, WEBHOOK_TOPICS, 503)
  await gear.article('Lampe', 1)
  for (let attempts = 1; attempts <= 7; attempts++) {
    await expect.poll(() => waiting(firm, '?failed=1'), PATIENTLY).toMatchObject([{ attempts }])
    const [{ next_attempt_at }] = await waiting(firm)
    expect(next_attempt_at === null).toBe(attempts === 7)
    if (next_attempt_at) await firm.setTime(next_attempt_at)
  }
  expect(await waiting(firm)).toMatchObject([{ last_error: 'The receiver answers with HTTP 503.' }])
  expect(await firm.call(`GET webhooks/${receiver.hook.id}`)).toMatchObject({ waiting: 1, failed: 1 })

  receiver.status = 200
  await firm.call(`POST webhooks/${receiver.hook.id}/retry`)
  await expect.poll(() => waiting(firm), PATIENTLY).toEqual([])
  const ids = receiver.requests.map(({ headers }) => headers['webhook-id'])
  expect([ids.length, new Set(ids).size]).toEqual([8, 1])
})

test('a receiver that never answers holds up neither a scan nor another receiver', async ({ firm, gear }) => {
  const [silent, other] = [await listen(firm, WEBHOOK_TOPICS, 0), await listen(firm)]
  await gear.article('Lampe', ['L1'])
  await expect.poll(() => silent.requests, PATIENTLY).toHaveLength(1)
  expect((await gear.move('L1', gear.warehouse)).result).toBe('done')
  await expect.poll(() => other.requests, PATIENTLY).toHaveLength(2)

  await firm.call(`DELETE webhooks/${silent.hook.id}`)
  await gear.move('L1', gear.shelf)
  expect(await waiting(firm, `?webhook_id=${silent.hook.id}`)).toEqual([])
})

test('a new secret or address holds for the next delivery, and archiving stops the rest', async ({
  firm,
}) => {
  const [first, second] = [await listen(firm, ['conflict.settled']), await listen(firm, ['stock.moved'])]
  const hook = `webhooks/${first.hook.id}`
  let secret = ''
  first.beforeAnswer = async () => {
    secret = (await firm.call(`POST ${hook}/secret`)).secret
    await firm.call(`PUT ${hook}`, { url: second.url })
  }
  second.beforeAnswer = () => firm.call(`DELETE ${hook}`)
  await firm.server.app.write(SYSTEM, async (tx) => {
    for (const id of [1, 2, 3]) announce(tx, 'conflict.settled', { id, outcome: 'discarded' })
  })
  await expect.poll(() => waiting(firm), PATIENTLY).toEqual([])
  // The answer to a test takes longer than the third delivery would have.
  await firm.call(`POST webhooks/${second.hook.id}/test`)

  expect([first, second].map((receiver) => receiver.dataOf('conflict.settled'))).toMatchObject([
    [{ id: 1 }],
    [{ id: 2 }],
  ])
  const [{ body, headers }] = second.requests
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ data: { id: 2 } })
})

test('a test says at once whether it arrived, and follows no redirect', async ({ firm }) => {
  const receiver = await listen(firm)
  const route = `POST webhooks/${receiver.hook.id}/test`
  const { secret } = await firm.call(`POST webhooks/${receiver.hook.id}/secret`)
  await firm.call(route)
  const [{ body, headers }] = receiver.requests
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' })
  expect(() => new Webhook(receiver.hook.secret).verify(body, headers)).toThrow()

  receiver.status = 307
  expect((await firm.refusal(route)).msg).toContain('leitet weiter (HTTP 307)')
  expect(receiver.requests.map(({ path }) => path)).toEqual(['/hook', '/hook'])
})

test('a test says when the certificate or https itself is the trouble', async ({ firm }) => {
  const failureAt = async (url: string) => {
    const { id } = await firm.call('POST webhooks', { url, topics: ['stock.moved'] })
    return (await firm.refusal(`POST webhooks/${id}/test`)).msg
  }
  const untrusted = createHttpsServer(await ownCertificate(firm.options.dataDir))
  await once(untrusted.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void untrusted.close())
  const { port } = untrusted.address() as AddressInfo
  expect(await failureAt(`https://127.0.0.1:${port}/hook`)).toContain('Zertifikat des Empfängers')
  const plain = await listen(firm)
  expect(await failureAt(plain.url.replace('http', 'https'))).toContain('kein https')
})

test('a message arrives though the receiver has dropped the kept connection', async ({ firm }) => {
  const receiver = createServer((socket) =>
    socket.on('data', () =>
      socket.bytesWritten ? socket.destroy() : socket.write('HTTP/1.1 204 No Content\r\n\r\n'),
    ),
  )
  await once(receiver.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void receiver.close())
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hook`
  const { id } = await firm.call('POST webhooks', { url, topics: ['stock.moved'] })
  for (let n = 0; n < 3; n++) await firm.call(`POST webhooks/${id}/test`)
})

test('addresses, topics and the number of webhooks have their limits', async ({ firm }) => {
  const { url } = await listen(firm)
  const topics = ['stock.moved']
  for (const wrong of [
    'no address',
    url.replace('http', 'ftp'),
    url.replace('//', '//a:b@'),
    url.replace('//', '///a:100%@'),
    url + 'x'.repeat(500),
  ])
    expect((await firm.refusal('POST webhooks', { url: wrong, topics })).errors).toHaveProperty('url')
  expect((await firm.refusal('POST webhooks', { url, topics: [] })).errors).toHaveProperty('topics')
  for (let n = 1; n < 10; n++) await firm.call('POST webhooks', { url, topics })
  expect((await firm.refusal('POST webhooks', { url, topics })).error).toBe('too_many_webhooks')
})

test('a backup holds no secret, and a restore sends nothing again', async ({ firm, gear }) => {
  const receiver = await listen(firm, WEBHOOK_TOPICS, 500)
  await gear.article('Lampe', 1)
  await expect.poll(() => waiting(firm, '?failed=1'), PATIENTLY).toHaveLength(1)
  const { name } = await firm.call('POST backups')
  const shown = [linesOf(backupFile(firm, name)), await firm.call('GET webhooks'), await waiting(firm)]
  expect(JSON.stringify(shown)).not.toContain('whsec_')

  await firm.call(`POST backups/${name}/restore`)
  expect(await waiting(firm)).toEqual([])
  await gear.article('Kabel', 1)
  await expect.poll(() => receiver.requests, PATIENTLY).toHaveLength(2)

  const copy = await Firm.start()
  onTestFinished(() => copy.remove())
  const uploaded = await copy.call('POST backups/upload', readFileSync(backupFile(firm, name)))
  await copy.call(`POST backups/${uploaded.name}/restore`)
  copy.admin.token = (await copy.signIn(ADMIN)).token
  expect((await copy.call('GET webhooks')).data).toMatchObject([{ url: receiver.url, has_secret: false }])
  expect((await copy.refusal(`POST webhooks/${receiver.hook.id}/test`)).error).toBe('webhook_rests')
})
