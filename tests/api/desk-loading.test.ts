import { readFileSync } from 'node:fs'
import { AHEAD, COMMAND, expect, test as base } from '../support/firm-with-desks'
import { deliveryRows, paperTables } from '../support/papers'

/** Packed: C1 to C3 with a lamp of 100 kg each, and six cables loose. */
const test = base.extend({
  job: async ({ firm, gear }, use) => {
    const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3', 'L4'], gear.shelf, { weight: 100 })
    const dmx = await gear.article('DMX', 20)
    const event = await gear.event('Fest', AHEAD, [
      [lamp, 3],
      [dmx, 6],
    ])
    for (const n of [1, 2, 3]) {
      await gear.move(`L${n}`, await gear.addCase(`C${n}`))
      await gear.pack(event, `C${n}`)
    }
    await gear.pack(event, 'DMX', { amount: 6 })
    const truck = await firm.call('POST vehicles', { name: 'LKW', payload: 250 })
    const van = await firm.call('POST vehicles', { name: 'Bus' })
    const trips = async () => (await firm.call(`GET events/${event.id}/trips`)).data
    await use({ lamp, dmx, event, truck, van, trips })
  },
})

test('a truck is loaded and sent off by scanner alone, with a word on payload and on what stays', async ({
  job,
  desk,
}) => {
  const { scan } = await desk()
  expect((await scan(job.event.code, job.truck.code, 'C1')).text).toContain(
    'LKW: 1 von 3 Cases, 100 von 250 kg',
  )
  expect(await scan('C1')).toMatchObject({ tone: 'info', title: 'Schon verladen' })
  expect(await scan('C2', 'C3')).toMatchObject({ tone: 'warn', title: 'Verladen, LKW ist überladen' })
  expect((await scan(COMMAND.depart)).title).toBe('50 kg über der Nutzlast')
  expect(await scan(COMMAND.undo, COMMAND.depart)).toMatchObject({
    tone: 'error',
    details: ['Bleibt hier: C3, 6 × DMX.'],
  })
  expect((await scan(COMMAND.confirm)).title).toBe('Abgefahren')
  expect((await scan(job.truck.code, 'C1')).title).toBe('Steht schon auf einem Lieferschein')
  expect(await scan('C3', 6, 'DMX', COMMAND.depart)).toMatchObject({
    tone: 'done',
    subject: 'LKW (2) · Fest',
  })
  expect((await scan(COMMAND.depart)).title).toBe('Ist schon abgefahren')
  expect(await job.trips()).toMatchObject([
    { load: { cases: 2, pieces: 2 } },
    { load: { cases: 1, pieces: 7 } },
  ])
})

test("the desk names another event's case and another trip's, and asks which trip is meant", async ({
  firm,
  gear,
  job,
  desk,
}) => {
  await gear.addCase('C9')
  await gear.pack(await gear.event('Gala', AHEAD, []), 'C9')
  const trips = []
  for (const name of ['Früh', 'Spät'])
    trips.push(await firm.call(`POST events/${job.event.id}/trips`, { name }))
  const { scan, choose } = await desk()
  await scan(trips[0].code, COMMAND.cancel)
  expect(await scan('C1')).toMatchObject({ title: 'Welche Fahrt?', choices: ['Früh', 'Spät'] })
  expect((await choose('Spät')).title).toBe('Verladen → Spät')
  expect(await scan('C9')).toMatchObject({ tone: 'error', title: 'Gehört zu „Gala“' })
  expect(await scan(trips[0].code, 'C1')).toMatchObject({ tone: 'error', title: 'Ist schon auf „Spät“' })
  expect((await scan(COMMAND.confirm)).title).toBe('Verladen → Früh')
  await firm.call(`POST trips/${trips[0].id}/depart`)
  expect(await scan('C2')).toMatchObject({ tone: 'error', title: 'Diese Fahrt ist schon abgefahren' })
  expect((await scan('C2')).title).toBe('Welche Fahrt?')
})

test('what is booked and not packed is packed on its way aboard, and one undo takes both back', async ({
  firm,
  gear,
  job,
  desk,
}) => {
  const { scan } = await desk()
  expect((await scan(job.event.code, job.van.code, 'L4')).title).toBe('Mehr als gebucht')
  expect((await scan(COMMAND.confirm)).text).toMatch(/Verladen → Bus.*Dabei auch gepackt/)
  await scan(COMMAND.undo)
  expect(await gear.whereIs('L4')).toBe('Lager > R1')
  expect(await job.trips()).toMatchObject([{ load: { pieces: 0 } }])
  expect((await firm.call('GET conflicts')).data).toEqual([])
})

test('the rest of a loose article goes aboard by one command', async ({ job, desk }) => {
  const { scan } = await desk()
  expect(await scan(job.event.code, job.van.code, 'DMX', COMMAND.rest)).toMatchObject({
    title: 'Verladen → Bus',
    subject: '5 × DMX',
  })
  expect(await scan(COMMAND.rest)).toMatchObject({ tone: 'info', title: 'Davon ist alles verladen' })
  expect(await job.trips()).toMatchObject([{ load: { pieces: 6 } }])
})

test('two stations without the server load the same trip, and what comes after its departure is a conflict', async ({
  firm,
  job,
  desk,
}) => {
  const [one, two, late] = [await desk(), await desk(), await desk()]
  for (const station of [one, two, late]) {
    await station.goOffline()
    await station.scan(job.event.code, job.van.code)
  }
  await one.scan('C1', 'C2')
  expect((await two.scan('C2', 6, 'DMX', COMMAND.depart, COMMAND.confirm)).title).toBe('Abgefahren')
  await late.scan('C3')
  for (const station of [one, two, late]) await station.goOnline()
  expect(await job.trips()).toMatchObject([{ name: 'Bus', load: { cases: 2, pieces: 8 } }])
  expect((await firm.call('GET conflicts')).data).toMatchObject([{ body: { code: 'C3' } }])
  expect(late.desk.state.history[0].tone).toBe('error')
})

test('without any trip, late gear gets its note by the same command', async ({ firm, job, desk }) => {
  const station = await desk()
  await station.goOffline()
  expect((await station.scan(job.event.code, COMMAND.depart, 'L4', COMMAND.confirm)).text).toContain(
    'Wartet auf eine weitere Fahrt',
  )
  await station.scan(COMMAND.depart, COMMAND.confirm)
  expect((await station.scan(COMMAND.depart)).title).toBe('Ist schon abgefahren')
  await station.goOnline()
  expect((await deliveryRows(firm, job.event))[1][0]).toMatch(/^1 \| LAMP.*L4$/)
})

test('offline too, a case waits again once its return is undone', async ({ job, desk }) => {
  const station = await desk()
  await station.scan(job.event.code, job.van.code, 'C1', COMMAND.depart, COMMAND.confirm)
  await station.goOffline()
  const waiting = () => station.desk.stock.events.get(job.event.id).loading.waiting
  const before = waiting()
  await station.scan(COMMAND.return, 'C2')
  expect(waiting()).not.toEqual(before)
  await station.scan(COMMAND.undo)
  expect(waiting()).toEqual(before)
})

test('a count on site moves nothing, and damage is reported there with a photo, also offline', async ({
  firm,
  gear,
  job,
  desk,
}) => {
  await gear.setStatus(job.event, 'shipping')
  const station = await desk()
  await station.goOffline()
  station.desk.set({ job: { mode: 'site', eventId: job.event.id } })
  expect((await station.scan('C1', 'L2', 4, 'DMX')).progress).toBe('6 / 9')
  expect((await station.scan('L1')).title).toBe('Schon gezählt')
  expect((await station.scan(3, 'DMX')).title).toBe('Mehr als geliefert')
  expect((await station.scan('L4')).title).toBe('Gehört nicht zu dieser Lieferung')
  expect((await station.scan(COMMAND.confirm)).text).toContain('Fehlt: C2, C3, 2 × DMX.')
  await station.scan(COMMAND.defect, 'L2')
  const body = {
    scan_key: station.desk.state.history[0].booking.key,
    note: 'Glas gesprungen',
    photo_base64: readFileSync('src/renderer/public/icon.png').toString('base64'),
  }
  await station.station.request('POST workshop/descriptions', { body }, null)
  await station.goOnline()
  expect(await gear.line(job.event, job.lamp)).toMatchObject({ out: 3, returned: 0 })
  expect((await firm.call(`GET events/${job.event.id}/history`)).data[0]).toMatchObject({
    kind: 'site_count',
    detail: { found: 6, lacking_cases: ['C2', 'C3'] },
  })
  expect((await firm.call('GET workshop')).data[0].findings[0].photo).toMatch(/\.png$/)
  expect((await paperTables(firm, 'return', job.event))['Schäden']).toEqual([
    '1 | LAMP | L2 | Glas gesprungen',
  ])
  expect(station.desk.stock.events.get(job.event.id).damage).toMatchObject([
    { pieces: ['L2'], note: 'Glas gesprungen' },
  ])
})
