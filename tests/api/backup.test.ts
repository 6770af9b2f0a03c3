import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { sql } from 'kysely'
import { onTestFinished } from 'vitest'
import { startServer } from '@server/app/start-server'
import { SYSTEM } from '@server/base/db/context'
import { MIGRATIONS, SCHEMA_VERSION } from '@server/base/db/migrate'
import { translate } from '@server/base/translate'
import { listBackups } from '@server/features/backup/backup-folder'
import { backUpIfDue } from '@server/features/backup/daily-backup'
import { makeBackup } from '@server/features/backup/make-backup'
import { openCurrent } from '@server/features/backup/open-current'
import { restoreBackup } from '@server/features/backup/restore-backup'
import { sweep } from '@server/features/system/housekeeping'
import { verifyLedgerAt } from '@server/ledger/stock/verify'
import { asBackup, backupFile, bookedKeys, linesOf, rowsOf, stationOf } from '../support/backups'
import { rampe, temporaryFolder } from '../support/command-line'
import { ADMIN, emptyDatabase, Firm } from '../support/firm'
import { from, june, to } from '../support/gear'
import { settle } from '../support/station'
import { expect, test } from '../support/stocked-firm'

const emptyMachine = async () => ({ dataDir: temporaryFolder(), databaseUrl: await emptyDatabase() })
const names = async (firm: Firm) => (await firm.call('GET warehouses')).data.map(({ name }) => name)

async function startOn(location: object) {
  const firm = await Firm.start(location)
  onTestFinished(() => firm.server.stop())
  return firm
}

test('the command line moves the demo firm from SQLite to this database and back, row for row @long', async () => {
  const demo = await Firm.start({ demo: true, databaseUrl: undefined })
  onTestFinished(() => demo.remove())
  const [first, second, third] = ['1', '2', '3'].map((name) => path.join(demo.options.dataDir, name))
  const [there, back] = [await emptyMachine(), { dataDir: temporaryFolder() }]
  for (const [location, ...args] of [
    [demo.options, 'backup', first],
    [there, 'restore', first],
    [there, 'backup', second],
    [back, 'restore', second],
    [back, 'backup', third],
    [back, 'verify'],
  ] as const)
    expect(await rampe(location, [...args])).toMatchObject({ code: 0 })

  const rows = rowsOf(first)
  for (const table of ['moves', 'move_contents', 'uploads', 'events'])
    expect(rows[table].length).toBeGreaterThan(5)
  expect(rowsOf(second)).toEqual(rows)
  expect(rowsOf(third)).toEqual(rows)
  const headers = [first, second, third].map((file) => linesOf(file)[0])
  expect(new Set(headers.map((header) => header.instance_id)).size).toBe(1)
  expect(new Set(headers.map((header) => header.epoch)).size).toBe(3)
})

test('a backup made while stations scan holds one moment', async ({ firm, gear }) => {
  await gear.article('KABEL', 5_000)
  const other = await gear.addShelf('R2')
  let isDone = false
  const scanning = (async () => {
    while (!isDone)
      await gear.move('KABEL', other, { from_packable_type: 'Container', from_packable_id: gear.shelf.id })
  })()
  const { name } = await firm.call('POST backups').finally(() => (isDone = true))
  await scanning
  const copy = await emptyMachine()
  await restoreBackup({ ...copy, file: backupFile(firm, name), now: Date.now() })
  const { moves, differences } = await verifyLedgerAt(copy)
  expect(moves).toBeGreaterThan(1)
  expect(differences).toEqual([])
})

test('a restore keeps what it replaces and the sessions, and ends the live streams', async ({
  firm,
  gear: _,
}) => {
  const leaver = await firm.as('staff')
  const { name } = await firm.call('POST backups')
  const file = Buffer.from(await (await firm.raw(`GET backups/${name}`)).arrayBuffer())
  await firm.call(`DELETE backups/${name}`)
  await leaver.call('POST auth/logout')
  const [stayer, newcomer] = [await firm.signIn(ADMIN), await firm.as('staff')]
  const later = await firm.call('POST warehouses', { name: 'Neubau' })
  const before = await firm.call('GET meta')
  const stream = await stayer.raw('GET changes')

  const uploaded = await firm.call('POST backups/upload', file)
  const { kept_in } = await firm.call(`POST backups/${uploaded.name}/restore`)
  await stream.text()
  expect(await names(firm)).toEqual(['Lager'])
  const after = await stayer.call('GET meta')
  expect([after.instance_id, after.epoch > before.epoch]).toEqual([before.instance_id, true])
  expect((await stayer.call('POST warehouses', { name: 'Anbau' })).id).toBeGreaterThan(later.id)
  for (const client of [leaver, newcomer]) expect((await client.refusal('GET auth/user')).http).toBe(401)

  await firm.setTime(june(2))
  await firm.call(`POST backups/${kept_in}/restore`)
  expect(await names(firm)).toEqual(['Lager', 'Neubau'])
  expect((await firm.call('GET backups')).data.map(({ kind }) => kind).sort()).toEqual([
    'before_restore',
    'before_restore',
    'uploaded',
  ])
  expect(readdirSync(backupFile(firm, ''))).toHaveLength(3)
  expect((await firm.refusal('GET backups/..%2Frampe.sqlite')).http).toBe(404)
})

test('the same backup on one empty machine after another repeats no id and no epoch', async ({ firm }) => {
  const [file, now] = [path.join(temporaryFolder(), 'backup'), Date.now()]
  await makeBackup({ ...firm.options, file, now })
  const ids = [(await firm.call('POST warehouses', { name: 'Verloren' })).id]
  const epochs = [(await firm.call('GET meta')).epoch]
  for (const minutes of [1, 2]) {
    const machine = await emptyMachine()
    expect((await restoreBackup({ ...machine, file, now: now + minutes * 60_000 })).keptIn).toBeNull()
    const next = await startOn(machine)
    ids.push((await next.call('POST warehouses', { name: 'Neu' })).id)
    epochs.push((await next.call('GET meta')).epoch)
  }
  expect([new Set(ids).size, new Set(epochs).size]).toEqual([3, 3])
  expect(ids[1]).toBeGreaterThan(1_000_000)
})

test.for(['running', 'closed'])(
  'a station that is %s sends again what a backup lacks, once and in order',
  async (state, { firm, gear }) => {
    const codes = ['P1', 'P2', 'P3', 'P4']
    const [lamp, cable] = [await gear.article('LAMPE', codes), await gear.article('KABEL', 20)]
    const event = await gear.event(
      'Gala',
      [june(5), june(6)],
      [
        [lamp, 4],
        [cable, 20],
      ],
    )
    const other = await gear.addShelf('R2')
    const stationId = crypto.randomUUID()
    let station = await stationOf(firm, stationId)
    const keys: string[] = []
    const scan = async (code: string, how: object = { direction: 'pack', event_id: event.id }) => {
      const { key, verdict, booking } = await station.scan({ code, ...how } as never)
      if (verdict.result === 'done') keys.push(key)
      return booking!
    }
    for (const code of ['P1', 'KABEL']) await scan(code)
    await settle(station)
    const { name } = await firm.call('POST backups')
    // The order matters to P2: it ends on the other shelf only if it was packed first.
    for (const code of ['P2', 'KABEL', 'P2', 'UNBEKANNT', 'KABEL']) await scan(code)
    await scan('P2', { direction: 'move', force: true, ...to(other) })
    await station.undo(await scan('P3'))
    await settle(station)
    const booked = await bookedKeys(firm)
    expect(booked.slice(0, -1)).toEqual(keys)

    if (state === 'closed') station.close()
    await firm.call(`POST backups/${name}/restore`)
    if (state === 'closed') station = await stationOf(firm, stationId)
    await scan('P4')
    await settle(station)
    expect(await bookedKeys(firm)).toEqual([...booked, keys.at(-1)])
    expect((await firm.call('GET conflicts')).data).toEqual([])
    expect([(await gear.line(event, lamp)).out, (await gear.line(event, cable)).out]).toEqual([2, 3])
    expect(await gear.whereIs('P2')).toBe('Lager > R2')
    expect(station.judge({ code: 'P4', direction: 'pack', event_id: event.id }).verdict.result).toBe(
      'duplicate',
    )
  },
)

test('a scan for an event that the backup lacks becomes a conflict, and never lands on another event', async ({
  firm,
  gear,
}) => {
  const lamp = await gear.article('LAMPE', ['P1'])
  const { name } = await firm.call('POST backups')
  const lost = await gear.event('Verloren', [june(5), june(6)], [[lamp, 1]])
  const stationId = crypto.randomUUID()
  const station = await stationOf(firm, stationId)
  await station.scan({ code: 'P1', direction: 'pack', event_id: lost.id })
  await settle(station)
  station.close()
  await firm.call(`POST backups/${name}/restore`)
  await gear.event('Neu', [june(5), june(6)], [[lamp, 1]])
  await stationOf(firm, stationId)
  expect((await firm.call('GET conflicts')).data).toMatchObject([{ body: { code: 'P1' } }])
  expect(await gear.whereIs('P1')).toBe('Lager > R1')
})

test('a station that has run for months does not send again what the server has forgotten', async ({
  firm,
  gear,
}) => {
  await gear.article('KABEL', 5)
  const station = await stationOf(firm)
  await station.scan({
    code: 'KABEL',
    direction: 'move',
    ...from(gear.shelf),
    ...to(await gear.addShelf('R2')),
  })
  await settle(station)
  await firm.setTime('2027-12-01T00:00:00Z')
  const { app } = firm.server
  await app.database.keepBooks((db) =>
    db
      .updateTable('instance')
      .set({ steady_at: Date.parse('2027-10-01') })
      .execute(),
  )
  await app.write(SYSTEM, sweep)
  expect(await app.db.selectFrom('idempotency_keys').selectAll().execute()).toEqual([])
  await firm.call(`POST backups/${(await firm.call('POST backups')).name}/restore`)
  await station.update()
  await settle(station)
  expect(await bookedKeys(firm)).toHaveLength(1)
})

test('a damaged, cut, foreign or newer backup is refused, and changes nothing', async ({ firm, gear }) => {
  await gear.article('LAMPE', ['P1', 'P2'])
  const file = backupFile(firm, (await firm.call('POST backups')).name)
  const [whole, lines] = [readFileSync(file), linesOf(file)]
  const flipped = (index: number) => Buffer.from(whole.map((byte, at) => (at === index ? byte ^ 1 : byte)))
  const before = await firm.server.app.db.selectFrom('instance').selectAll().execute()
  const orphaned = lines.map((line) =>
    line.table === 'articles' ? { ...line, rows: [[99, ...line.rows[0].slice(1)]] } : line,
  )
  const cases: [Buffer, RegExp][] = [
    [whole.subarray(0, -20), /damaged/],
    [flipped(whole.length >> 1), /damaged/],
    [flipped(whole.length - 6), /damaged/],
    [asBackup(lines.slice(0, -1)), /damaged or incomplete/],
    [asBackup(lines.filter(({ table }) => table !== 'moves')), /damaged or incomplete/],
    [asBackup(orphaned), /damaged or incomplete/],
    [Buffer.alloc(0), /not a Rampe backup/],
    [Buffer.from('Artikel;Menge\n'), /not a Rampe backup/],
    [asBackup([{ ...lines[0], format: SCHEMA_VERSION + 1 }, ...lines.slice(1)]), /newer version/],
    [asBackup([{ rampe_backup: 2, format: 1 }]), /newer version/],
  ]
  for (const [bytes, message] of cases) {
    writeFileSync(file, bytes)
    const error = await restoreBackup({ ...firm.options, file, now: Date.now() }).catch((refusal) => refusal)
    expect(translate('en', error.message)).toMatch(message)
  }
  writeFileSync(file, cases[0][0])
  expect(await rampe(firm.options, ['restore', file])).toEqual({
    code: 1,
    output: expect.stringMatching(/damaged.*Nothing was changed/),
  })
  expect(await firm.refusal('POST backups/upload', cases[0][0])).toMatchObject({
    http: 422,
    msg: expect.stringContaining('beschädigt'),
  })
  expect(await firm.server.app.db.selectFrom('instance').selectAll().execute()).toEqual(before)
  expect(readdirSync(path.dirname(file))).toEqual([path.basename(file)])
})

test('two servers make one backup a night, keep the last 14, and report a failure', async ({ firm }) => {
  const second = await startServer(firm.options)
  onTestFinished(() => second.stop())
  const backupsAt = async (instant: string) => {
    await firm.setTime(instant)
    await Promise.allSettled([backUpIfDue(firm.server.app), backUpIfDue(second.app)])
    return listBackups(firm.options.dataDir).catch(() => [])
  }
  expect(await backupsAt(june(20, '12:00'))).toEqual([])
  expect(await backupsAt(june(21, '02:59'))).toEqual([])
  expect(await backupsAt(june(21, '03:00'))).toMatchObject([{ kind: 'daily' }])
  expect(await backupsAt(june(21, '23:00'))).toHaveLength(1)
  for (let day = 10; day < 24; day++)
    writeFileSync(backupFile(firm, `2027-05-${day}T010000.000Z-daily.rampe`), '')
  writeFileSync(backupFile(firm, '2020-01-01T010000.000Z-manual.rampe'), '')
  const kept = await backupsAt(june(22, '09:00'))
  expect(kept.map(({ kind }) => kind)).toEqual([...Array(14).fill('daily'), 'manual'])
  expect(kept[13].name).toContain('05-12')

  await firm.server.app.database.write(({ db }) => sql`alter table badges rename to gone`.execute(db))
  await backupsAt(june(23, '03:00'))
  expect((await firm.call('GET backups')).daily_failure).toEqual(expect.any(String))
  await firm.server.app.database.write(({ db }) => sql`alter table gone rename to badges`.execute(db))
  expect((await backupsAt(june(23, '04:00')))[0].name).toContain('06-23')
  expect((await firm.call('GET backups')).daily_failure).toBeNull()
})

test('a migration is preceded by a backup, and the older program then refuses the database', async ({
  firm,
  gear: _,
}) => {
  const migrations = [
    ...MIGRATIONS,
    (db) => sql`update warehouses set name = 'Migriert'`.execute(db).then(() => {}),
  ]
  await (await openCurrent(firm.options, migrations)).close()
  const [backup, ...others] = await listBackups(firm.options.dataDir)
  expect([backup.kind, others]).toEqual(['before_update', []])
  expect(rowsOf(backupFile(firm, backup.name)).warehouses).toEqual([expect.stringContaining('"Lager"')])
  expect(await names(firm)).toEqual(['Migriert'])
  for (const args of [
    ['serve', '--port', '0'],
    ['restore', backupFile(firm, backup.name)],
  ])
    expect(await rampe(firm.options, args)).toEqual({
      code: 1,
      output: expect.stringContaining('Update Rampe'),
    })
})
