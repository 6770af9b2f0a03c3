import type { Firm } from '../support/firm'
import { AHEAD, expect, RUNNING, test } from '../support/firm-with-desks'
import { from, to } from '../support/gear'
import { deliveryRows } from '../support/papers'
import { hasPoppler, pagesOf } from '../support/read-pdf'

/** Packed: case C1 with L1, case C2 with L2, L3 and ten cables loose. L4 and more cables are on the shelf. */
async function packedEvent(firm: Firm, gear, period = AHEAD) {
  const [c1, c2] = [await gear.addCase('C1'), await gear.addCase('C2')]
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3', 'L4'], gear.shelf, { weight: 10 })
  const dmx = await gear.article('DMX', 30)
  await gear.move('L1', c1)
  await gear.move('L2', c2)
  const event = await gear.event('Fest', period, [
    [lamp, 4],
    [dmx, 20],
  ])
  for (const code of ['C1', 'C2', 'L3']) await gear.pack(event, code)
  await gear.pack(event, 'DMX', { amount: 10 })
  const addTrip = (name: string, more = {}) => firm.call(`POST events/${event.id}/trips`, { name, ...more })
  return {
    ...{ event, lamp, dmx, c1, c2, addTrip },
    load: (trip, code: string, more = {}, key?: string) =>
      firm.call(
        'POST scans',
        { code, direction: 'load', event_id: event.id, trip_id: trip.id, ...more },
        key ? { 'idempotency-key': key } : {},
      ),
    depart: (trip) => firm.call(`POST trips/${trip.id}/depart`),
    aboard: async (trip) => (await firm.call(`GET trips/${trip.id}`)).load,
    waiting: async () =>
      (await firm.call('GET overview/waiting')).data.map(({ cases, pieces }) => ({ cases, pieces })),
    /** Each note's gear, without headings and totals. */
    notes: async () =>
      (await deliveryRows(firm, event)).map((rows) =>
        rows.flatMap(
          (row) =>
            /^(\d+) \| (LAMP|DMX)/
              .exec(row)
              ?.slice(1)
              .join(' ')
              .concat(/L\d.*/.exec(row)?.[0].replace(/^/, ' ') ?? '') ?? [],
        ),
      ),
  }
}

test('each trip takes what is marked, one without marks the rest, and each gets its own note', async ({
  firm,
  gear,
}) => {
  const { event, addTrip, load, depart, notes, waiting } = await packedEvent(firm, gear)
  const vehicle = await firm.call('POST vehicles', { name: 'Bus', payload: 15 })
  const [one, two] = [await addTrip('Eins', { vehicle_id: vehicle.id }), await addTrip('Zwei')]
  const moves = (await firm.call('GET moves')).meta.total
  expect(await load(one, 'C1')).toMatchObject({
    result: 'done',
    trip: { cases: 1, of_cases: 2, weight: 10, is_overloaded: false },
  })
  expect((await load(one, 'L3')).trip).toMatchObject({ weight: 20, payload: 15, is_overloaded: true })
  await load(one, 'DMX', { amount: 4 })
  expect((await firm.call('GET moves')).meta.total).toBe(moves)

  const gone = await depart(one)
  expect(await depart(one)).toEqual(gone)
  expect((await firm.call(`GET events/${event.id}`)).status).toBe('shipping')
  expect(await waiting()).toEqual([{ cases: 1, pieces: 7 }])
  await depart(two)
  expect(await waiting()).toEqual([])
  await gear.pack(event, 'L4')
  await firm.call(`POST events/${event.id}/departures`, {})
  await firm.call(`POST events/${event.id}/departures`, {})
  expect(await notes()).toEqual([['1 LAMP L1', '4 DMX', '1 LAMP L3'], ['1 LAMP L2', '6 DMX'], ['1 LAMP L4']])
  const documents = (await firm.call(`GET documents?event_id=${event.id}&sort=id`)).data
  expect(documents.map(({ number }) => number.slice(-4))).toEqual(['0001', '0002', '0003'])
  expect(documents[0]).toMatchObject({ id: gone.document_id, kind: 'delivery_note' })
})

test('loading refuses what does not belong aboard', async ({ firm, gear }) => {
  const { lamp, addTrip, load, aboard } = await packedEvent(firm, gear)
  await gear.addCase('C3')
  await gear.pack(await gear.event('Anderes', RUNNING, [[lamp, 1]]), 'C3')
  const [one, two] = [await addTrip('Eins'), await addTrip('Zwei')]
  await load(one, 'C1')
  await load(one, 'DMX', { amount: 8 })
  const verdicts = {}
  for (const [trip, code, more] of [
    [one, 'L1'],
    [two, 'C1'],
    [two, 'L2'],
    [two, 'C3', { force: true }],
    [two, 'L4'],
    [two, 'DMX', { amount: 3 }],
    [two, 'R1'],
    [{ id: 99 }, 'C2'],
  ]) {
    const { result, cause } = await load(trip, code, more)
    verdicts[code] = [result, cause].join(' ').trim()
  }
  expect(verdicts).toEqual({
    L1: 'duplicate',
    C1: 'elsewhere other_trip',
    L2: 'not_packable inside_case',
    C3: 'elsewhere other_holder',
    L4: 'not_packable not_packed',
    DMX: 'no_stock fewer_loose',
    R1: 'not_packable not_movable',
    C2: 'not_packable no_trip',
  })
  await load(two, 'C1', { force: true }, 'reload')
  expect([(await aboard(one)).cases, (await aboard(two)).cases]).toEqual([0, 1])
  await firm.call('POST scans/undo', { scan_key: 'reload' })
  expect([(await aboard(one)).cases, (await aboard(two)).cases]).toEqual([1, 0])
  expect((await firm.refusal('POST scans/undo', { scan_key: 'reload' })).error).toBe('already_undone')
})

test("a mark ends when the thing leaves the event or enters a case, and a case's covers what is in it at departure", async ({
  firm,
  gear,
}) => {
  const { event, c1, c2, addTrip, load, depart, aboard, notes } = await packedEvent(firm, gear)
  const trip = await addTrip('Eins')
  for (const code of ['C1', 'L3']) await load(trip, code)
  await load(trip, 'DMX', { amount: 8 })
  await gear.move('L3', c2)
  await gear.move('DMX', c1, { ...from(event), amount: 3 })
  await gear.move('DMX', gear.shelf, { ...from(event), amount: 2 })
  expect(await aboard(trip)).toMatchObject({ cases: 1, pieces: 1 + 3 + 5 })
  await gear.move('L3', gear.shelf, { force: true })
  await gear.pack(event, 'L3')
  await depart(trip)
  expect(await notes()).toEqual([
    ['3 DMX', '1 LAMP L1', '5 DMX'],
    ['1 LAMP L2', '1 LAMP L3'],
  ])
})

test('a mark that arrives after departure is a conflict', async ({ firm, gear }) => {
  const { addTrip, load, depart } = await packedEvent(firm, gear)
  const trip = await addTrip('Eins')
  await load(trip, 'C1')
  await depart(trip)
  expect((await load(trip, 'C2', { heard: 'done' })).result).toBe('conflict')
  expect((await load(trip, 'L3')).result).toBe('conflict')
  expect(await load(trip, 'L3', { heard: 'nothing' })).toMatchObject({
    result: 'not_packable',
    cause: 'trip_departed',
  })
  expect((await firm.refusal(`DELETE trips/${trip.id}`)).error).toBe('not_open')
})

test('the status departs the first open trip, and stepping back reopens the trips with their marks', async ({
  firm,
  gear,
}) => {
  const { event, addTrip, load, depart, aboard, waiting } = await packedEvent(firm, gear)
  const [one, two] = [await addTrip('Eins'), await addTrip('Zwei')]
  await load(two, 'C2')
  await gear.setStatus(event, 'shipping')
  expect(await aboard(one)).toMatchObject({ cases: 1, pieces: 12 })
  await depart(two)
  await gear.setStatus(event, 'packing')
  expect((await firm.call(`GET events/${event.id}/trips`)).data).toMatchObject([
    { departed_at: null, document_id: null, load: { pieces: 0 } },
    { departed_at: null, document_id: null, load: { cases: 1 } },
  ])
  expect(await waiting()).toEqual([])
  await depart(two)
  expect((await firm.call('GET documents?sort=id')).data.map((note) => note.is_superseded)).toEqual([
    true,
    true,
    false,
  ])
})

test('taking off what waits is unpacking, except as a return or once the event has begun', async ({
  firm,
  gear,
}) => {
  const { event, lamp, dmx, addTrip, load, depart, waiting } = await packedEvent(firm, gear)
  const trip = await addTrip('Eins')
  await load(trip, 'C1')
  await load(trip, 'DMX', { amount: 4 })
  await depart(trip)
  await gear.move('C2', gear.shelf, { force: true })
  await gear.move('DMX', gear.shelf, { ...from(event), amount: 2 })
  expect(await gear.line(event, lamp)).toMatchObject({ packed: 2, returned: 0 })
  await gear.giveBack('L3')
  expect(await gear.line(event, lamp)).toMatchObject({ packed: 2, returned: 1 })
  await gear.giveBack('DMX', { amount: 3 })
  expect(await waiting()).toEqual([{ cases: 0, pieces: 4 }])
  await firm.setTime(Date.parse(AHEAD[0]) + 1)
  await gear.move('DMX', gear.shelf, { ...from(event), amount: 5 })
  expect(await gear.line(event, dmx)).toMatchObject({ packed: 8, returned: 8 })
  expect(await waiting()).toEqual([])
})

test('what waits goes on waiting if its return is undone, or it gets a label', async ({ firm, gear }) => {
  const { event, dmx, addTrip, load, depart, waiting, notes } = await packedEvent(firm, gear)
  const trip = await addTrip('Eins')
  await load(trip, 'C1')
  await load(trip, 'DMX', { amount: 4 })
  await depart(trip)
  const label = { direction: 'label', article_id: dmx.id, ...from(event) }
  for (const scan of [
    ...['C1', 'C2', 'L3'].map((code) => ({ code, direction: 'return' })),
    { code: 'DMX', direction: 'return', amount: 7 },
    { code: 'K0', ...label },
  ]) {
    const { result } = await firm.call('POST scans', scan, { 'idempotency-key': scan.code })
    await firm.call('POST scans/undo', { scan_key: scan.code })
    expect([scan.code, result, await waiting()]).toEqual([scan.code, 'done', [{ cases: 1, pieces: 8 }]])
  }
  await firm.call('POST scans', { code: 'K1', ...label })
  await firm.call(`POST events/${event.id}/departures`, {})
  expect((await notes())[1]).toEqual(['1 LAMP L2', '6 DMX', '1 LAMP L3'])
  expect((await deliveryRows(firm, event))[1].join()).toContain('K1')
})

test("a note follows the event's sections, and a later one serves what is still open", async ({
  firm,
  gear,
}) => {
  const [dmx, lamp] = [await gear.article('DMX', 30), await gear.article('LAMP', ['L1', 'L2'])]
  const box = await gear.addCase('C1')
  const event = await gear.event('Fest', AHEAD, [])
  await firm.call(`PUT events/${event.id}`, { contact_name: 'Frau Roth', contact_phone: '0561 1' })
  const sections = []
  for (const name of ['Bühne', 'Foyer']) {
    const { id } = sections[sections.push(await firm.call(`POST events/${event.id}/sections`, { name })) - 1]
    for (const [article, amount] of [
      [dmx, 5],
      [lamp, 1],
    ])
      await firm.call(`POST events/${event.id}/lines`, { article_id: article.id, amount, section_id: id })
  }
  await gear.pack(event, 'C1')
  await firm.call(`POST events/${event.id}/section-cases`, {
    container_id: box.id,
    section_id: sections[1].id,
  })
  await gear.pack(event, 'L1', to(box))
  await gear.pack(event, 'L2')
  await gear.pack(event, 'DMX', { amount: 7 })
  await gear.setStatus(event, 'shipping')
  await gear.pack(event, 'DMX', { amount: 3 })
  await firm.call(`POST events/${event.id}/departures`, {})
  expect((await deliveryRows(firm, event)).map((rows) => rows.slice(0, -1))).toEqual([
    [
      'Bühne',
      '5 | DMX | DMX',
      '1 | LAMP | LAMP | L2',
      'Foyer',
      '2 | DMX | DMX',
      '1 | LAMP | LAMP | L1',
      'Verpackt in 1 Case',
      'Case | C1 | Foyer · 1 Stück',
    ],
    ['Foyer', '3 | DMX | DMX'],
  ])
  const pdf = await (await firm.raw(`GET events/${event.id}/papers/delivery-note`)).arrayBuffer()
  if (hasPoppler)
    expect(pagesOf(new Uint8Array(pdf))[1]).toMatch(
      new RegExp(`Lieferschein LS-.*-0002.* ${event.id} .*Frau Roth, 0561 1`),
    )
})

test("a trip's driver is of the crew, and its vehicle exists", async ({ firm, gear }) => {
  const event = await gear.event('Fest', AHEAD, [])
  const { user } = await firm.as('user')
  for (const [field, id] of [
    ['driver_id', user.id],
    ['vehicle_id', 99],
  ])
    expect(
      (await firm.refusal(`POST events/${event.id}/trips`, { name: 'Eins', [field]: id })).errors,
    ).toHaveProperty(field)
})
