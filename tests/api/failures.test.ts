import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { sql } from 'kysely'
import Libsql from 'libsql'
import { describe, inject, onTestFinished } from 'vitest'
import { sqliteFile } from '@server/base/db/database'
import { backupFile, bookedKeys, stationOf } from '../support/backups'
import { layCable } from '../support/cable'
import { rampe, temporaryFolder } from '../support/command-line'
import { ADMIN, Client, emptyDatabase, Firm } from '../support/firm'
import { from, stockUp, to, type Gear } from '../support/gear'
import { createDatabase, startPostgres } from '../support/postgres'
import { apiAs, ServedRampe } from '../support/served-rampe'
import { settle } from '../support/station'
import { expect, test } from '../support/stocked-firm'

/** A station that carries cables from one shelf to another, and the keys of the scans that sounded as done. */
async function cableCarrier(firm: Parameters<typeof stationOf>[0], gear: Gear) {
  await gear.article('KABEL', 1_000)
  const how = {
    code: 'KABEL',
    direction: 'move',
    ...from(gear.shelf),
    ...to(await gear.addShelf('R2')),
  } as const
  const station = await stationOf(firm)
  const keys: string[] = []
  async function scan(times: number) {
    for (let count = 0; count < times; count++) {
      const { key, verdict } = await station.scan(how)
      expect(verdict.result).toBe('done')
      keys.push(key)
    }
  }
  const isPausedBy = (text: string) =>
    expect.poll(() => station.outbox.failure?.text, { timeout: 20_000 }).toContain(text)
  return { station, keys, scan, isPausedBy }
}

describe.skipIf(inject('postgresUrl'))('on SQLite', () => {
  test('a full disk pauses a station with the reason, and every scan arrives once there is room', async ({
    firm,
    gear,
  }) => {
    const { station, keys, scan, isPausedBy } = await cableCarrier(firm, gear)
    // SQLite fails at this limit just as on a full disk.
    const limitPages = (pages: number) =>
      firm.server.app.database.write(({ db }) => sql.raw(`pragma max_page_count = ${pages}`).execute(db))
    await limitPages(1)
    await scan(80)
    await isPausedBy('Datenträger des Servers ist voll')
    expect(await bookedKeys(firm)).toEqual(keys.slice(0, -station.outbox.unsent))
    const refusal = await firm.refusal('POST articles', { name: 'Groß', description: 'ü'.repeat(10_000) })
    expect(refusal).toMatchObject({ http: 507, error: 'disk_full' })
    expect((await firm.call('GET articles')).meta.total).toBe(1)

    await limitPages(1_000_000)
    await settle(station)
    expect(await bookedKeys(firm)).toEqual(keys)
  })

  test.skipIf(process.platform === 'win32')(
    'a backup or restore that runs out of room says so, and leaves all as it was',
    async ({ firm }) => {
      for (let count = 0; count < 20; count++) {
        const description = Buffer.from(crypto.getRandomValues(new Uint8Array(7_000))).toString('base64')
        await firm.call('POST articles', { name: `Artikel ${count}`, description })
      }
      const file = path.join(temporaryFolder(), 'backup')
      expect((await rampe(firm.options, ['backup', file])).code).toBe(0)
      const [good, { epoch }] = [readFileSync(file), await firm.call('GET meta')]
      for (const command of ['backup', 'restore'])
        expect(await rampe(firm.options, [command, file], 128)).toEqual({
          code: 1,
          output: expect.stringMatching(/^rampe: .*disk.*full.*\n$/),
        })
      expect([readdirSync(path.dirname(file)), readdirSync(backupFile(firm, ''))]).toEqual([['backup'], []])
      expect(readFileSync(file).equals(good)).toBe(true)
      expect((await firm.call('GET meta')).epoch).toBe(epoch)
    },
  )

  test('a damaged database is named by a running server and by every command, and a restore mends it', async () => {
    const server = await ServedRampe.launch()
    onTestFinished(() => server.remove())
    await server.createAdmin()
    const admin = new Client(server)
    const signIn = async () => void (admin.token = (await admin.call('POST auth/login', ADMIN)).token)
    await signIn()
    const { station, scan, isPausedBy } = await cableCarrier(
      { url: server.url, call: admin.call, admin },
      await stockUp(admin.call),
    )
    const backup = path.join(server.dataDir, 'backups', (await admin.call('POST backups')).name)
    await scan(3)
    await settle(station)

    const file = sqliteFile(server.dataDir)
    await server.stop('SIGTERM')
    const db = new Libsql(file)
    const [{ rootpage }] = db.prepare(`select rootpage from sqlite_master where name = 'moves'`).all()
    const [{ page_size }] = db.prepare('pragma page_size').all()
    db.close()
    writeFileSync(file, readFileSync(file).fill(0x55, (rootpage - 1) * page_size, rootpage * page_size))
    await server.start()
    await scan(2)
    await isPausedBy('Datenbank ist beschädigt')
    expect(await admin.refusal('POST backups')).toMatchObject({ http: 503, error: 'database_damaged' })

    expect(await rampe(server, ['restore', backup])).toEqual({
      code: 0,
      output: expect.stringMatching(/kept in .*damaged\.sqlite/),
    })
    await signIn()
    await settle(station)
    await server.stop('SIGTERM')
    expect((await rampe(server, ['verify'])).output).toMatch(/Replayed 8 moves: every balance agrees/)

    writeFileSync(file, readFileSync(file).fill(0x55))
    for (const args of [['serve', '--port', '0'], ['verify'], ['backup', `${backup}.new`]])
      expect(await rampe(server, args)).toEqual({
        code: 1,
        output: expect.stringMatching(/^rampe: The database is damaged/),
      })
    expect((await rampe(server, ['restore', backup])).code).toBe(0)
    await server.start()
    expect((await (await apiAs(server.url, ADMIN))('GET articles')).meta.total).toBe(1)
  })

  test('a write waits while another process holds the file, and none after it is lost', async ({ firm }) => {
    const script = `const db = new (require('libsql'))(process.argv[1])
      db.exec("begin immediate; insert into settings values ('other', 'process')"); console.log('locked')
      setTimeout(() => db.exec('commit'), 500)`
    const other = spawn(process.execPath, ['-e', script, sqliteFile(firm.options.dataDir)])
    await once(other.stdout, 'data')
    for (const name of ['A', 'B', 'C']) await firm.call('POST warehouses', { name })
    expect((await firm.call('GET warehouses')).meta.total).toBe(3)
    expect((await firm.call('GET settings')).data).toContainEqual({ key: 'other', value: 'process' })
  })
})

test.runIf(inject('postgresUrl'))(
  'a PostgreSQL restart pauses a station with the reason, and loses no scan',
  async () => {
    const postgres = await startPostgres()
    onTestFinished(() => postgres.remove())
    const firm = await Firm.start({ databaseUrl: await createDatabase(postgres.url) })
    onTestFinished(() => firm.remove())
    const { station, keys, scan, isPausedBy } = await cableCarrier(firm, await stockUp(firm.call))
    await scan(5)
    const underWay = firm.server.app.database.write(async ({ db }) => {
      await db.insertInto('settings').values({ key: 'half', value: 'written' }).execute()
      postgres.stop()
    })
    await expect(underWay).rejects.toThrow()
    await scan(5)
    await isPausedBy('erreicht seine Datenbank nicht')
    expect(await firm.refusal('GET health')).toMatchObject({ http: 503, error: 'database_unreachable' })
    expect(await rampe(firm.options, ['verify'])).toEqual({
      code: 1,
      output: expect.stringContaining('cannot reach its database'),
    })

    postgres.start()
    await settle(station)
    expect(await bookedKeys(firm)).toEqual(keys)
    expect(await firm.call('GET health')).toEqual({ status: 'ok' })
    expect(JSON.stringify(await firm.call('GET settings'))).not.toContain('half')
    expect(await firm.verify()).toEqual([])
  },
)

test.runIf(inject('postgresUrl'))(
  'a connection that falls silent in a write holds up the next only for a while',
  async () => {
    const url = new URL(await emptyDatabase())
    const cable = await layCable(url.href)
    url.port = new URL(cable.url).port
    const firm = await Firm.start({ databaseUrl: url.href, databasePatienceMs: 2_000 })
    onTestFinished(() => firm.remove().finally(cable.cut))
    const stalled = firm.server.app.database.write(({ db }) => {
      cable.silence()
      return sql`select 1`.execute(db)
    })
    await expect(stalled).rejects.toThrow()
    await expect
      .poll(async () => (await firm.raw('POST warehouses', { name: 'Lager' })).status, { timeout: 30_000 })
      .toBe(200)
  },
)
