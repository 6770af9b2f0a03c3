// Makes the folder that tests/api/releases.test.ts opens: the demo firm, and a station that was cut off from it.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import Libsql from 'libsql'
import { URI, type TOTP } from 'otpauth'
import { readStationSettings } from '@renderer/device/read-station-settings'
import { startServer } from '@server/app/start-server'
import { sqliteFile } from '@server/base/db/database'
import { makeBackup } from '@server/features/backup/make-backup'
import { DEMO_ACCOUNTS } from '@server/features/system/demo-accounts'
import { version } from '../../../package.json'
import { configSchema } from '../../../src/main/base/config-schema'
import { routes } from '../../../src/shared/api/api'
import { daysFromNow, stockUp, to } from '../gear'
import { dumpIndexedDb } from '../indexed-db-dump'
import { apiAs, apiClient, type Api } from '../served-rampe'
import { openStation, settle, transportTo } from '../station'
import { digestOf } from './digest-of'
import { savePromises } from './save-promises'

const STATION_ID = 'release-station'
const LISTS = [
  'articles',
  'assignments',
  'collections',
  'containers',
  'customers',
  'documents',
  'events',
  'moves',
  'services',
  'stock',
  'subhires',
  'suppliers',
  'transfers',
  'trips',
  'vehicles',
  'warehouses',
]

/** Leaves one scan that was sent, and others that were not. */
async function workAtStation(server: { url: string }, token: string, call: Api) {
  const gear = await stockUp(call)
  const [lamp, cable] = [await gear.article('LAMPE', ['P1', 'P2', 'P3']), await gear.article('KABEL', 9)]
  const event = await gear.event('Gala', daysFromNow(1, 2), [
    [lamp, 3],
    [cable, 4],
  ])
  await call('POST subhires', {
    supplier_id: (await call('POST suppliers', { name: 'Stativhaus' })).id,
    start_at: daysFromNow(0)[0],
    end_at: daysFromNow(3)[0],
    lines: [{ article_id: (await gear.article('STATIV', 0)).id, amount: 2 }],
  })
  const reach = transportTo(server, () => token, STATION_ID)
  let isOnline = true
  const transport = (...request: Parameters<typeof reach>) =>
    isOnline ? reach(...request) : Promise.reject(new Error('Offline'))
  const { epoch } = await call('GET meta')
  const station = await openStation({ stationId: STATION_ID, transport: transport as never, epoch })
  const pack = (code: string) => station.scan({ code, direction: 'pack', event_id: event.id })
  await settle(station)
  await pack('P1')
  await settle(station)
  isOnline = false
  for (const code of ['P2', 'KABEL', 'KABEL']) await pack(code)
  await station.undo((await pack('P3')).booking!)
  await station.scan({ code: 'P3', direction: 'move', ...to(gear.warehouse) })
  const { unsent } = station.outbox
  station.close()
  const packed = [
    { article_id: lamp.id, out: 2 },
    { article_id: cable.id, out: 2 },
  ]
  return { id: STATION_ID, epoch, unsent, event_id: event.id, packed }
}

/** What the demo firm lacks. The webhook is archived, so that no test which opens this calls its address. */
async function addTheRest(url: string, call: Api, eventId: number, now: number) {
  const webhook = await call('POST webhooks', {
    url: 'https://hooks.invalid/rampe',
    topics: ['event.status_changed'],
  })
  await call(`DELETE webhooks/${webhook.id}`)
  const attachment = await call(
    `POST events/${eventId}/attachments?name=Rider.txt`,
    Buffer.from('Zwei Bühnen'),
  )

  const { email, password } = DEMO_ACCOUNTS.find(({ role }) => role === 'user')!
  const asCustomer = await apiAs(url, { email, password })
  const app = URI.parse((await asCustomer('POST me/two-step', { password })).uri) as TOTP
  const codeAt = (timestamp: number) => app.generate({ timestamp })
  const { recovery_codes } = await asCustomer('PUT me/two-step', { code: codeAt(now - 30_000) })

  const [invoice] = (await call('GET documents?kind=invoice')).data
  return {
    logins: [codeAt(now), recovery_codes[0]].map((code) => ({ email, password, code })),
    fileRoutes: [
      `events/${eventId}/attachments/${attachment.id}`,
      `documents/${invoice.id}/pdf`,
      `documents/${invoice.id}/xml`,
    ],
  }
}

function settingsFiles() {
  const chosen = { name: 'Tor 2', warehouseId: 1, scanWithoutSuffix: true, sounds: false, printer: 'Zebra' }
  const connection = { kind: 'remote', url: 'https://rampe.example.org', fingerprint: null }
  return {
    station_settings: {
      state: readStationSettings({ ...chosen, id: STATION_ID, idleLockMinutes: 5 }),
      version: 1,
    },
    'desktop.json': configSchema.parse({ connection, kiosk: true, startWithSystem: true, sharedPort: 4700 }),
  }
}

async function makeRelease() {
  const [folder, now] = [`tests/fixtures/releases/${version}`, Date.now()]
  const dataDir = mkdtempSync(path.join(tmpdir(), 'rampe-release-'))
  const server = await startServer({
    dataDir,
    demo: true,
    host: '127.0.0.1',
    port: 0,
    buildDir: path.resolve('out/server'),
    now: () => now,
  })
  try {
    const { email, password } = DEMO_ACCOUNTS.find(({ role }) => role === 'admin')!
    const { token } = await apiClient(server.url)('POST auth/login', { email, password })
    const call = apiClient(server.url, token)
    const station = await workAtStation(server, token, call)
    const { logins, fileRoutes } = await addTheRest(server.url, call, station.event_id, now)
    const digests: Record<string, string> = {}
    for (const route of fileRoutes) digests[route] = await digestOf(server.url, token, route)
    const answers: Record<string, unknown> = {}
    for (const route of LISTS.map((list) => `GET ${list}?per_page=5`)) answers[route] = await call(route)

    const copy = path.join(dataDir, 'copy.sqlite')
    new Libsql(sqliteFile(dataDir)).prepare('vacuum into ?').run(copy)
    mkdirSync(folder, { recursive: true })
    await makeBackup({ dataDir, file: `${folder}/backup.rampe`, now })
    const release = {
      now,
      admin: { email, password },
      station,
      routes: Object.keys(routes),
      answers,
      logins,
      digests,
    }
    const files = {
      'rampe.sqlite.gz': gzipSync(readFileSync(copy)),
      'station.json.gz': gzipSync(JSON.stringify(await dumpIndexedDb(`rampe-${STATION_ID}`))),
      'settings.json': `${JSON.stringify(settingsFiles(), null, 1)}\n`,
      'release.json': `${JSON.stringify(release, null, 1)}\n`,
    }
    for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content)
    await savePromises(folder)
    return folder
  } finally {
    await server.stop()
    rmSync(dataDir, { recursive: true, force: true })
  }
}

console.log(`Wrote ${await makeRelease()}`)
