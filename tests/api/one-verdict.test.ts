import fc from 'fast-check'
import { expect, test, OVER, AHEAD } from '../support/firm-with-desks'
import { to } from '../support/gear'
import { anyScan } from '../support/small-view'

test("the server's slice and a station's whole replica give one verdict", async ({ firm, gear, desk }) => {
  const [r2, c1, c2] = [await gear.addShelf('R2'), await gear.addCase('C1'), await gear.addCase('C2')]
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3', 'L4'], gear.shelf, {
    default_container_ids: [c1.id],
  })
  const dmx = await gear.article('DMX', 30, r2)
  await firm.call(`POST articles/${dmx.id}/stock`, { ...to(c2), amount: 4 })
  const events = [
    await gear.sentOut(
      'Lost',
      OVER,
      [
        [dmx, 3],
        [lamp, 1],
      ],
      [['DMX', 3], 'L4'],
    ),
    await gear.sentOut(
      'Back',
      OVER,
      [
        [dmx, 9],
        [lamp, 2],
      ],
      [['DMX', 5], 'C2', 'L1'],
    ),
    await gear.event(
      'Next',
      AHEAD,
      [
        [dmx, 9],
        [lamp, 2],
      ],
      { allow_shortage: true },
    ),
  ]
  await gear.setStatus(events[0], 'closed', { settle_remaining: true })
  const person = { type: 'User', id: (await firm.as('staff')).user.id }
  const places = [gear.warehouse, gear.shelf, r2, c1, c2, person, ...events].map(
    ({ type, id }) => `${type}:${id}`,
  )
  const { station, goOnline } = await desk()
  station.keepReplica(events[0].id)
  await goOnline()

  const results = new Set<string>()
  const scans = fc.sample(anyScan(['L1', 'L2', 'L3', 'L4', 'DMX', 'DMX', 'DMX', 'C1', 'C2'], places), {
    numRuns: 300,
    seed: 1,
  })
  for (const scan of scans) {
    const own = station.judge(scan).verdict
    const { move_ids, conflict_id, ...servers } = await firm.call('POST scans', scan)
    expect(JSON.parse(JSON.stringify(own)), JSON.stringify(scan)).toEqual(servers)
    results.add(own.result)
    if (own.result === 'done') await station.catchUp()
  }
  expect([...results]).toEqual(
    expect.arrayContaining(['done', 'duplicate', 'blocked', 'elsewhere', 'no_stock', 'not_out']),
  )
})
