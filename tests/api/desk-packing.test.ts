import { AHEAD, COMMAND, expect, OVER, RUNNING, stockOf, test } from '../support/firm-with-desks'
import { to } from '../support/gear'
import { paperTables } from '../support/papers'

test("on an event's desk, a scan is a return only in the Return phase", async ({ gear, desk }) => {
  const [lamp, dmx] = [await gear.article('LAMP', ['L1']), await gear.article('DMX', 5)]
  const event = await gear.event('Club', RUNNING, [
    [lamp, 1],
    [dmx, 1],
  ])
  const { scan } = await desk()
  await scan(event.code, 'L1', 'DMX', COMMAND.depart)
  expect((await scan('L1')).title).toBe('Schon gepackt')
  expect((await scan('DMX')).title).toBe('Mehr als gebucht')
  expect((await scan(COMMAND.return, 'L1')).title).toBe('Zurück → R1')
})

test('"take from" names the only source; a shelf that was merely scanned warns of the others', async ({
  firm,
  gear,
  desk,
}) => {
  const dmx = await gear.article('DMX', 10)
  await firm.call(`POST articles/${dmx.id}/stock`, { ...to(await gear.addShelf('R2')), amount: 20 })
  const event = await gear.event('Club', AHEAD, [[dmx, 15]])
  const { scan } = await desk()
  expect(await scan(event.code, COMMAND.take_from, 'R1', 15, 'DMX')).toMatchObject({
    tone: 'error',
    text: expect.stringContaining('Dort sind nur 10'),
  })
  expect(await scan('R1', 15, 'DMX')).toMatchObject({ tone: 'warn', details: ['Von: 10 × R1, 5 × R2'] })
})

test('after a refused badge, nothing is booked until it is clear who is scanning', async ({ gear, desk }) => {
  const lamp = await gear.article('LAMP', ['L1'])
  const event = await gear.event('Club', AHEAD, [[lamp, 1]])
  const { scan, choose, desk: real } = await desk()
  await scan(event.code)
  real.set({ refusedBadge: 'Unbekannter Ausweis.' })
  expect(await scan('L1', COMMAND.confirm, 'L1')).toMatchObject({ tone: 'error', title: 'Wer scannt?' })
  expect((await gear.line(event, lamp)).packed).toBe(0)
  await choose('Ich bin Anna Admin')
  expect((await scan('L1')).title).toBe('Gepackt')
})

test('nothing is booked while no verdict can show', async ({ gear, desk }) => {
  const lamp = await gear.article('LAMP', ['L1'])
  const event = await gear.event('Club', AHEAD, [[lamp, 1]])
  const { scan, line, sounds } = await desk()
  await scan(event.code)
  line.canShow = false
  await scan('L1')
  expect(sounds.at(-1)).toBe('error')
  expect((await gear.line(event, lamp)).packed).toBe(0)
})

test('gear that was packed offline and sent after departure is said to be missing from the note', async ({
  firm,
  gear,
  desk,
}) => {
  const lamp = await gear.article('LAMP', ['L1'])
  const event = await gear.event('Club', AHEAD, [[lamp, 1]])
  const station = await desk()
  await station.scan(event.code)
  await station.goOffline()
  await station.scan('L1')
  await gear.setStatus(event, 'shipping')
  await station.goOnline()
  expect(station.desk.state.history).toMatchObject([
    { tone: 'warn', title: 'Gepackt, nicht auf dem Lieferschein' },
  ])
  expect(await paperTables(firm, 'delivery', event)).toHaveProperty(
    ['Wartet auf eine weitere Fahrt', 0],
    '1 | LAMP | LAMP | L1',
  )
})

test('counted gear that is loose on the event goes into a case', async ({ firm, gear, desk }) => {
  const dmx = await gear.article('DMX', 10)
  await gear.addCase('C1')
  const event = await gear.event('Club', AHEAD, [[dmx, 4]])
  const { scan, choose } = await desk()
  await scan(event.code, 4, 'DMX', COMMAND.open_case, 'C1', 3, 'DMX')
  await choose('Schon gepackt')
  expect((await scan('DMX')).title).toBe('Gepackt in C1')
  expect(await stockOf(firm, dmx)).toEqual({ R1: 6, C1: 4 })
})

test('"confirm" closes an event after a defect, and one past its end whose departure nobody booked', async ({
  firm,
  gear,
  desk,
}) => {
  const lamp = await gear.article('LAMP', ['L1', 'L2'])
  const a = await gear.sentOut('A', OVER, [[lamp, 1]], ['L1'])
  const b = await gear.event('B', OVER, [[lamp, 1]])
  await gear.pack(b, 'L2')
  const { scan } = await desk()
  await scan(a.code, COMMAND.defect, 'L1', COMMAND.confirm)
  expect((await scan(b.code)).title).toBe('Rücknahme')
  await scan(COMMAND.confirm, COMMAND.confirm)
  expect((await firm.call('GET events')).data.map(({ status }) => status)).toEqual(['closed', 'closed'])
})

test('undo closes the case that was opened, and nothing else', async ({ firm, gear, desk }) => {
  const dmx = await gear.article('DMX', 10)
  await gear.addCase('C1')
  const event = await gear.event('Club', AHEAD, [[dmx, 4]])
  const { scan } = await desk()
  expect((await scan(event.code, COMMAND.open_case, 'C1', COMMAND.undo, 'DMX')).title).toBe('Gepackt')
  await scan('C1', COMMAND.open_case, 'C1', COMMAND.undo, 'DMX')
  expect(await stockOf(firm, dmx)).toEqual({ R1: 8, Club: 2 })
})

test('undo after "replace" brings the old line back', async ({ firm, gear, desk }) => {
  const old = await gear.article('OLD', 5)
  await gear.article('NEW', 5)
  const event = await gear.event('Club', AHEAD, [[old, 3]])
  await (await desk()).scan(event.code, 'NEW', COMMAND.replace, 1, COMMAND.undo)
  expect((await firm.call(`GET events/${event.id}/packing-list`)).lines).toMatchObject([
    { article_id: old.id, booked: 3 },
  ])
})

test("a case check's result names a foreign piece beside what is missing", async ({ firm, gear, desk }) => {
  const box = await gear.addCase('C1')
  const lamp = await gear.article('LAMP', ['L1'], box)
  await gear.article('MIC', ['M1'])
  await firm.call(`POST containers/${box.id}/set-contents`, {
    set_contents: [{ article_id: lamp.id, amount: 1 }],
  })
  const { details } = await (await desk()).scan(COMMAND.check, 'C1', 'M1', COMMAND.confirm, 1)
  expect(details).toEqual(['Jetzt vermisst: L1.', 'Fremd: 1 × MIC.'])
})

test('"rest" packs all that is still open of the article just scanned', async ({ gear, desk }) => {
  const [dmx, lamp] = [await gear.article('DMX', 30), await gear.article('LAMP', ['L1', 'L2'])]
  const event = await gear.event('Club', AHEAD, [
    [dmx, 24],
    [lamp, 2],
  ])
  const { scan } = await desk()
  expect((await scan(event.code, 'L1', COMMAND.rest)).tone).toBe('error')
  expect((await scan('DMX', COMMAND.rest)).progress).toBe('24 / 24')
  expect((await scan(COMMAND.rest)).title).toBe('Davon ist alles gepackt')
})

test('a serial number finds its piece if it is the only one', async ({ firm, gear, desk }) => {
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3', 'L4'])
  const pieces = (await firm.call(`GET stock?article_id=${lamp.id}`)).data
  for (const [index, serial_number] of ['sn-1', 'twin', 'twin', 'sn-4'].entries())
    await firm.call(`PUT stock/${pieces.find(({ code }) => code.code === `L${index + 1}`).id}`, {
      serial_number,
    })
  const event = await gear.event('Club', AHEAD, [[lamp, 3]])
  const station = await desk()
  await station.goOffline()
  expect((await station.scan(event.code, 'SN-1')).text).toContain('Gepackt | LAMP · L1')
  expect((await station.scan('twin')).title).toBe('Unbekannter Code')
  await station.goOnline()
  expect((await gear.pack(event, 'SN-4')).result).toBe('done')
  expect((await gear.line(event, lamp)).packed).toBe(2)
})
