// What each release left on people's disks, made by `npm run fixtures`. Every later version must open all of it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { sql } from 'kysely'
import { describe, expect, inject, onTestFinished, test } from 'vitest'
import { readStationSettings } from '@renderer/device/read-station-settings'
import { startServer } from '@server/app/start-server'
import { openDriver, sqliteFile, type DatabaseLocation } from '@server/base/db/database'
import { SCHEMA_VERSION } from '@server/base/db/migrate'
import { makeBackup } from '@server/features/backup/make-backup'
import { restoreBackup } from '@server/features/backup/restore-backup'
import { verifyLedgerAt } from '@server/ledger/stock/verify'
import { configSchema } from '../../src/main/base/config-schema'
import { routes } from '../../src/shared/api/api'
import { asBackup, linesOf, rowsOf } from '../support/backups'
import { temporaryFolder } from '../support/command-line'
import { Client, emptyDatabase } from '../support/firm'
import { loadIndexedDb } from '../support/indexed-db-dump'
import { digestOf } from '../support/release/digest-of'
import { openStation, settle, transportTo } from '../support/station'

const RELEASES = 'tests/fixtures/releases'

describe.each(readdirSync(RELEASES))('release %s', (version) => {
  const file = (name: string) => path.join(RELEASES, version, name)
  const unzipped = (name: string) => gunzipSync(readFileSync(file(name)))
  const {
    now,
    admin,
    station: left,
    answers,
    logins = [],
    digests = {},
    routes: released,
  } = JSON.parse(readFileSync(file('release.json'), 'utf8'))

  async function serve(location: DatabaseLocation) {
    const server = await startServer({
      ...location,
      host: '127.0.0.1',
      port: 0,
      buildDir: path.resolve('out/server'),
      now: () => now,
    })
    onTestFinished(() => server.stop())
    return server
  }

  async function restored(backup: string) {
    const location = { dataDir: temporaryFolder(), databaseUrl: await emptyDatabase() }
    await restoreBackup({ ...location, file: backup, now: Date.now() })
    return location
  }

  /** On PostgreSQL it gets there as a firm's would: through a backup. */
  async function fromDatabase() {
    const dataDir = temporaryFolder()
    writeFileSync(sqliteFile(dataDir), unzipped('rampe.sqlite.gz'))
    if (!inject('postgresUrl')) return { dataDir }
    await makeBackup({ dataDir, file: path.join(dataDir, 'backup'), now })
    return restored(path.join(dataDir, 'backup'))
  }

  test.for(['database', 'backup'])(
    'its %s opens whole, answers as it did, and takes its outbox',
    async (source) => {
      const location = await (source === 'database' ? fromDatabase() : restored(file('backup.rampe')))
      const server = await serve(location)
      const again = path.join(location.dataDir, 'again')
      await makeBackup({ ...location, file: again, now })
      const tables = rowsOf(again)
      for (const [table, rows] of Object.entries(rowsOf(file('backup.rampe'))))
        expect(tables[table === 'cart_lines' ? 'event_lines' : table]?.length, table).toBeGreaterThanOrEqual(
          rows.length,
        )
      const client = new Client(server, (await new Client(server).call('POST auth/login', admin)).token)
      for (const [route, answer] of Object.entries<object>(answers))
        expect(await client.call(route), route).toMatchObject(answer)
      for (const [route, digest] of Object.entries(digests))
        expect(await digestOf(server.url, client.token!, route), route).toBe(digest)
      for (const login of logins)
        expect(await new Client(server).call('POST auth/login', login)).toHaveProperty('token')

      const instanceId = crypto.randomUUID()
      await loadIndexedDb(`rampe-${instanceId}`, JSON.parse(String(unzipped('station.json.gz'))))
      const transport = transportTo(server, () => client.token!, left.id) as never
      const station = await openStation({ instanceId, stationId: left.id, epoch: left.epoch, transport })
      onTestFinished(() => station.close())
      expect(station.outbox.unsent).toBe(left.unsent)
      const conflicts = await client.call('GET conflicts')
      await settle(station)
      const { lines } = await client.call(`GET events/${left.event_id}/packing-list`)
      expect(lines).toEqual(expect.arrayContaining(left.packed.map((line) => expect.objectContaining(line))))
      expect(await client.call('GET conflicts')).toEqual(conflicts)
      expect((await verifyLedgerAt(location)).differences).toEqual([])
    },
  )

  test('its outbox with every queued route is taken, by a station that first scans offline from its copy', async () => {
    const { stationId, queued, lines, database } = JSON.parse(String(unzipped('every-route.json.gz')))
    const location = await fromDatabase()
    const server = await serve(location)
    const client = new Client(server, (await new Client(server).call('POST auth/login', admin)).token)
    const instanceId = crypto.randomUUID()
    await loadIndexedDb(`rampe-${instanceId}`, database)
    let isOnline = false
    const reach = transportTo(server, () => client.token!, stationId)
    const transport = (route, options) =>
      isOnline ? reach(route, options) : Promise.reject(new Error('Offline'))
    const { epoch } = left
    const station = await openStation({ instanceId, stationId, epoch, transport, isOnline: () => isOnline })
    onTestFinished(() => station.close())
    const entries = await station.store.entries('unsent')
    expect([...new Set(entries.map(({ route }) => route))].sort()).toEqual(queued)

    const scan = async (code: string, direction: string, more = {}) =>
      (await station.scan({ code, direction, event_id: left.event_id, ...more })).verdict.result
    expect([
      await scan('P1', 'pack'),
      await scan('NO-SUCH-CODE', 'pack'),
      await scan('4006381333931', 'return'),
      await scan('K1', 'move', { event_id: null, to_packable_type: 'Warehouse', to_packable_id: 1 }),
    ]).toEqual(['duplicate', 'unknown_code', 'done', 'done'])

    const conflicts = await client.call('GET conflicts')
    isOnline = true
    await settle(station)
    expect(await client.call('GET conflicts')).toEqual(conflicts)
    const list = await client.call(`GET events/${left.event_id}/packing-list`)
    const counts = ({ article_id, booked, packed }) => ({ article_id, booked, packed })
    expect(list.lines.map(counts)).toEqual(lines.map(counts))
    expect((await verifyLedgerAt(location)).differences).toEqual([])
  })

  test('a request that it answered gets that answer again, and another under its key is refused', async () => {
    const { requests, rows } = JSON.parse(String(unzipped('keys.json.gz')))
    const server = await serve(await fromDatabase())
    await server.app.database.write(({ db }) => db.insertInto('idempotency_keys').values(rows).execute())
    const { token } = await new Client(server).call('POST auth/login', admin)
    const send = (route: string, options) =>
      transportTo(server, () => token, left.id)(route, options).catch((error) => error.body)
    for (const { route, answer, ...options } of requests) {
      const { msg: _wording, ...kept } = answer
      expect(await send(route, options), route).toMatchObject(kept)
    }
    const { route, body, idempotencyKey } = requests.find(({ route }) => route === 'POST scans')
    expect(await send(route, { body: { ...body, code: 'P3' }, idempotencyKey })).toMatchObject({
      error: 'idempotency_key_reused',
    })
  })

  test('its routes are all still there, and its settings keep their values', () => {
    expect(released.filter((route: string) => !(route in routes))).toEqual([])
    const settings = JSON.parse(readFileSync(file('settings.json'), 'utf8'))
    expect(readStationSettings(settings.station_settings.state)).toMatchObject(
      settings.station_settings.state,
    )
    expect(configSchema.parse(settings['desktop.json'])).toMatchObject(settings['desktop.json'])
  })

  test('its database and its backup would be refused if they came from a newer version', async () => {
    const location = await fromDatabase()
    const driver = await openDriver(location)
    await driver.transaction((db) => sql`insert into migrations values (${SCHEMA_VERSION + 1})`.execute(db))
    await driver.close()
    await expect(serve(location)).rejects.toThrow('Update Rampe')

    const [header, ...lines] = linesOf(file('backup.rampe'))
    const newer = path.join(location.dataDir, 'newer')
    writeFileSync(newer, asBackup([{ ...header, format: SCHEMA_VERSION + 1 }, ...lines]))
    await expect(restored(newer)).rejects.toThrow('backup_too_new')
  })
})
