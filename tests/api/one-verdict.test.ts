import fc from 'fast-check'
import { expect, test, OVER, AHEAD } from '../support/firm-with-desks'
import { daysFromNow, to } from '../support/gear'
import { anyScan } from '../support/small-view'

/** Returns the results and kinds of note that it has seen. */
async function compareVerdicts(firm, station, scans) {
  const seen = new Set<string>()
  for (const scan of fc.sample(scans, { numRuns: 300, seed: 1 })) {
    const own = station.judge(scan).verdict
    const { move_ids, conflict_id, ...servers } = await firm.call('POST scans', scan)
    expect(JSON.parse(JSON.stringify(own)), JSON.stringify(scan)).toEqual(servers)
    for (const kind of [own.result, ...own.notes.map((note) => note.kind)]) seen.add(kind)
    if (own.result === 'done') await station.catchUp()
  }
  return [...seen]
}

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

  const scans = anyScan(['L1', 'L2', 'L3', 'L4', 'DMX', 'DMX', 'DMX', 'C1', 'C2'], places)
  expect(await compareVerdicts(firm, station, scans)).toEqual(
    expect.arrayContaining(['done', 'duplicate', 'blocked', 'elsewhere', 'no_stock', 'not_out']),
  )
})

test('so they do for an article that lies on many shelves, and that every job takes', async ({
  firm,
  gear,
  desk,
}) => {
  const [box, second] = [await gear.addCase('C1'), await firm.call('POST warehouses', { name: 'Halle 2' })]
  const shelves = []
  for (let n = 0; n < 20; n++) shelves.push(await gear.addShelf(`S${n}`))
  const dmx = await gear.article('DMX', 9, box, { preferred_shelf_ids: [shelves[6].id] })
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3'])
  for (const [n, place] of [...shelves, { type: 'Warehouse', id: second.id }].entries())
    await firm.call(`POST articles/${dmx.id}/stock`, { ...to(place), amount: 1 + (n % 3) })
  const events = [await gear.sentOut('Back', OVER, [[dmx, 4]], [['DMX', 4]])]
  for (let n = 0; n < 14; n++) {
    const lines = [
      [dmx, 12 + ((n * 7) % 13)],
      [lamp, 1],
    ]
    const days = daysFromNow(1 + n, 2.5 + n + (n % 3))
    events.push(await gear.event(`Job ${n}`, days, lines, { allow_shortage: true }))
  }
  const places = [shelves[0], shelves[19], box, ...[0, 1, 2, 5, 9].map((n) => events[n])].map(
    ({ type, id }) => `${type}:${id}`,
  )
  const { station, goOnline } = await desk()
  await goOnline()

  const scans = fc
    .tuple(
      anyScan(['DMX', 'DMX', 'DMX', 'DMX', 'L1', 'L2', 'C1'], places),
      fc.constantFrom(undefined, gear.warehouse.id, second.id),
    )
    .map(([scan, warehouse_id]) => ({ ...scan, warehouse_id }))
  expect(await compareVerdicts(firm, station, scans)).toEqual(
    expect.arrayContaining(['done', 'no_stock', 'leaves_short', 'needed_by']),
  )
})
