import { onTestFinished } from 'vitest'
import { SYSTEM } from '@server/base/db/context'
import { listBackups } from '@server/features/backup/backup-folder'
import { backUpIfDue } from '@server/features/backup/daily-backup'
import { sweep } from '@server/features/system/housekeeping'
import { bookedKeys } from '../support/backups'
import { ADMIN, type Firm } from '../support/firm'
import { june, to } from '../support/gear'
import { openStation, settle, transportTo } from '../support/station'
import { expect, test } from '../support/stocked-firm'

const DAY_MS = 86_400_000
const NEXT_YEAR = '2028-06-01T12:00:00Z'
const tidy = (firm: Firm) => firm.server.app.write(SYSTEM, sweep)

/** As if the server had been running until now. */
async function settleTime(firm: Firm) {
  const { app } = firm.server
  await app.database.keepBooks((db) => db.updateTable('instance').set({ steady_at: app.now() }).execute())
}

async function deviceAt(firm: Firm) {
  const { instance_id: stationId, epoch } = await firm.call('GET meta')
  const deliver = transportTo(firm, () => firm.admin.token, stationId)
  const device = {
    ahead: 0,
    isOnline: true,
    async start() {
      const station = await openStation({
        stationId,
        epoch,
        transport: (route, options) =>
          device.isOnline ? deliver(route, options) : Promise.reject(new Error('Offline')),
        isOnline: () => device.isOnline,
        deviceTime: () => Date.now() + device.ahead,
        patienceMs: 30_000,
      })
      onTestFinished(() => station.close())
      return station
    },
  }
  return device
}

test('daily backups go on after the clock was a year ahead, and the dashboard says when they do not', async ({
  firm,
}) => {
  const dashboardAt = async (instant: string, backsUp = true) => {
    await firm.setTime(instant)
    if (backsUp) await backUpIfDue(firm.server.app)
    return (await firm.call('GET overview')).backup
  }
  expect(await dashboardAt(june(1, '12:00'))).toEqual({ last_at: null, is_overdue: false })
  expect(await dashboardAt(june(4), false)).toEqual({ last_at: null, is_overdue: true })
  await dashboardAt(NEXT_YEAR)
  await dashboardAt(june(4, '12:00'))
  const last_at = new Date(june(5, '03:00')).toISOString()
  expect(await dashboardAt(june(5, '03:00'))).toEqual({ last_at, is_overdue: false })
  expect(await listBackups(firm.options.dataDir)).toHaveLength(3)
  expect(await dashboardAt(june(8), false)).toEqual({ last_at, is_overdue: true })
})

test.for([NEXT_YEAR, '2000-01-01T00:00:00Z'])(
  'keys and sessions outlive a clock that shows %s',
  async (wrong, { firm, gear }) => {
    await gear.article('CABLE', 5)
    const scan = (key: string) =>
      firm.call(
        'POST scans',
        { code: 'CABLE', direction: 'move', ...to(gear.warehouse) },
        { 'idempotency-key': key },
      )
    await settleTime(firm)
    const [before, crew] = [await scan('before'), await firm.as('staff')]
    await firm.setTime(wrong)
    const during = await scan('during')
    await tidy(firm)
    await firm.setTime(june(1, '00:01'))
    for (let round = 0; round < 2; round++) await tidy(firm)
    expect([await scan('before'), await scan('during')]).toEqual([before, during])
    await crew.call('GET auth/user')
  },
)

test('a key is still forgotten after 90 days', async ({ firm, gear }) => {
  await gear.article('CABLE', 5)
  await firm.call('POST scans', { code: 'CABLE', direction: 'defect' }, { 'idempotency-key': 'old' })
  await settleTime(firm)
  await firm.setTime(Date.parse(june(1)) + 91 * DAY_MS)
  for (let round = 0; round < 91; round++) await tidy(firm)
  expect((await firm.call('POST requests/missing', { keys: ['old'] })).keys).toEqual(['old'])
})

test('a session and a lock-out from a year ahead do not last that year', async ({ firm, gear: _ }) => {
  const { user } = await firm.as('staff')
  await settleTime(firm)
  await firm.setTime(NEXT_YEAR)
  const session = await firm.signIn(ADMIN)
  for (let attempt = 0; attempt < 10; attempt++)
    await firm.anonymous.refusal('POST auth/login', { email: user.email, password: 'falsches Passwort' })
  await firm.setTime(june(1))
  await tidy(firm)
  await firm.setTime(june(2))
  expect((await session.refusal('GET auth/user')).http).toBe(401)
  await firm.signIn({ ...ADMIN, email: user.email })
})

test('a move that was booked a year ahead makes no conflict of a later offline scan', async ({
  firm,
  gear,
}) => {
  await gear.article('LAMP', ['L1'])
  await firm.setTime(NEXT_YEAR)
  await gear.move('L1', gear.warehouse)
  await firm.setTime(june(2))
  expect(await gear.move('L1', gear.shelf, { scanned_at: june(1, '12:00'), heard: 'done' })).toMatchObject({
    result: 'done',
  })
})

test.for(['station', 'server'])(
  'a %s that is 40 days ahead for a moment costs a restore no scan',
  async (side, { firm, gear }) => {
    await gear.article('CABLE', 10)
    const { name } = await firm.call('POST backups')
    const device = await deviceAt(firm)
    let station = await device.start()
    await settle(station)
    for (let count = 0; count < 10; count++)
      await station.scan({ code: 'CABLE', direction: 'move', ...to(gear.warehouse) })
    await settle(station)

    if (side === 'station') device.ahead = 40 * DAY_MS
    else await firm.setTime(Date.parse(june(1)) + 40 * DAY_MS)
    for (let round = 0; round < 3; round++) await station.update()
    station.close()
    await settle((station = await device.start()))
    device.ahead = 0
    await firm.setTime(june(1, '01:00'))

    await firm.call(`POST backups/${name}/restore`)
    await station.update()
    await settle(station)
    expect(await bookedKeys(firm)).toHaveLength(10)
  },
)

test.for(['running', 'restarted', 'of release 0.1.0'])(
  'a station, %s, that is reset to the year 2000 books a return as one',
  async (state, { firm, gear }) => {
    const lamp = await gear.article('LAMP', ['L1'])
    const event = await gear.event('Gala', [june(2), june(3)], [[lamp, 1]])
    await gear.pack(event, 'L1')
    if (state === 'running') await firm.setTime(june(4))
    const device = await deviceAt(firm)
    let station = await device.start()
    await settle(station)
    Object.assign(device, { isOnline: false, ahead: Date.UTC(2000, 0) - Date.now() })
    if (state === 'restarted') {
      await expect.poll(() => station.store.readReplica()).not.toBeNull()
      station.close()
      station = await device.start()
    }
    await firm.setTime(june(4))
    if (state === 'of release 0.1.0')
      await gear.giveBack('L1', { scanned_at: '2000-01-01T00:05:00Z', heard: 'done' })
    else await station.scan({ code: 'L1', direction: 'return' })
    device.isOnline = true
    await settle(station)
    expect(await gear.line(event, lamp)).toMatchObject({ packed: 1, returned: 1 })
  },
)
