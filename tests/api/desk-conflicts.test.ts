import { AHEAD, COMMAND, expect, RUNNING, test } from '../support/firm-with-desks'

test('a refusal that was confirmed offline is no conflict, even if the line has been raised since', async ({
  firm,
  gear,
  desk,
}) => {
  const dmx = await gear.article('DMX', 20)
  const event = await gear.event('Club', AHEAD, [[dmx, 4]])
  const station = await desk()
  await station.goOffline()
  await station.scan(event.code, 6, 'DMX', COMMAND.confirm)
  await firm.call(`PUT events/${event.id}/cart`, { lines: [{ article_id: dmx.id, amount: 6 }] })
  await station.goOnline()
  expect((await gear.line(event, dmx)).packed).toBe(6)
  expect((await firm.call('GET conflicts')).data).toEqual([])
})

test('a green scan that becomes a conflict turns red with a sound, in one row for its piece', async ({
  firm,
  gear,
  desk,
}) => {
  const lamp = await gear.article('LAMP', ['L1'])
  const [event, r2] = [await gear.event('Club', AHEAD, [[lamp, 1]]), await gear.addShelf('R2')]
  await gear.addCase('C1')
  const station = await desk()
  await station.goOffline()
  await station.scan(event.code, 'L1', COMMAND.open_case, 'C1', 'L1')
  await new Promise((resolve) => setTimeout(resolve, 1_000))
  await gear.move('L1', r2)
  await station.goOnline()
  expect(station.desk.state.history.map(({ tone }) => tone)).toEqual(['error', 'done', 'error'])
  expect(station.shown().title).toBe('Konflikt, nicht gebucht')
  expect(station.sounds.at(-1)).toBe('error')

  const rows = async () => (await firm.call('GET conflicts?grouped=1')).data
  const [row] = await rows()
  expect(await rows()).toMatchObject([
    { detail: { target: 'Club' }, later: [{ detail: { target: 'Club, C1' } }] },
  ])
  await firm.call('POST scans', { code: 'L1', direction: 'defect' })
  expect(await rows()).toMatchObject([{ obstacle: { result: 'blocked', cause: 'defective' } }])
  await firm.call('POST scans', { code: 'L1', direction: 'repair' })
  await firm.call(`POST conflicts/${row.id}/settle`, { outcome: 'applied', grouped: true })
  expect(await gear.whereIs('L1')).toBe('Club > C1')
  expect((await firm.call('GET conflicts')).data).toEqual([])
})

test('a scan that only waited for an earlier one is booked by itself once that arrives', async ({
  firm,
  gear,
}) => {
  const [lamp, dmx] = [await gear.article('LAMP', ['L1']), await gear.article('DMX', 5)]
  const event = await gear.event('Club', RUNNING, [
    [lamp, 1],
    [dmx, 2],
  ])
  const late = (station: string, minutesAgo: number, scan: object) =>
    firm.call(
      'POST scans',
      {
        ...scan,
        event_id: event.id,
        heard: 'done',
        scanned_at: new Date(Date.now() - minutesAgo * 60_000).toISOString(),
      },
      { 'x-station-id': station, 'idempotency-key': `${station}-${minutesAgo}` },
    )
  expect((await late('b', 10, { direction: 'return', code: 'L1' })).result).toBe('conflict')
  await late('b', 9, { direction: 'return', code: 'DMX', amount: 2, holders: [`Event:${event.id}`] })
  await late('a', 20, { direction: 'pack', code: 'L1' })
  await late('a', 19, { direction: 'pack', code: 'DMX', amount: 2 })
  expect((await firm.call('GET conflicts')).data).toEqual([])
  expect((await firm.call(`GET events/${event.id}/packing-list`)).lines).toMatchObject([
    { returned: 2, out: 0 },
    { returned: 1, out: 0 },
  ])
})
