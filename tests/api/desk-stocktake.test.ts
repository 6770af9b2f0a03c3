import { AHEAD, COMMAND, expect, stockOf, test } from '../support/firm-with-desks'

const BOOK = [COMMAND.confirm, 3, COMMAND.confirm]

test('a piece that was seen on the shelf stays there when its case is moved or packed, or it is marked defective', async ({
  gear,
  desk,
}) => {
  const [r2, r3] = [await gear.addShelf('R2'), await gear.addShelf('R3')]
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3'], r2)
  await gear.move('L1', await gear.addCase('C1', r2))
  await gear.move('L2', await gear.addCase('C2'))
  const event = await gear.event('Club', AHEAD, [[lamp, 1]])
  const { scan } = await desk()
  await scan(COMMAND.count, 'R1', 'L1', 'L3', 'L2')
  await gear.move('C1', r3)
  await gear.pack(event, 'C2')
  await scan(COMMAND.defect, 'L3')
  expect((await scan(COMMAND.confirm)).title).toBe('3 Differenzen')
  await scan(3, COMMAND.confirm)
  for (const code of ['L1', 'L2', 'L3']) expect(await gear.whereIs(code)).toBe('Lager > R1')
  expect((await gear.line(event, lamp)).packed).toBe(0)
})

test('a piece that one stocktake misses and another has counted ends up where it was counted', async ({
  firm,
  gear,
  desk,
}) => {
  await gear.addShelf('R2')
  const lamp = await gear.article('LAMP', ['L1'])
  const [a, b] = [await desk(), await desk()]
  await a.scan(COMMAND.count, 'R1')
  await b.scan(COMMAND.count, 'R2', 'L1')
  await a.scan(...BOOK)
  await b.scan(...BOOK)
  expect(await stockOf(firm, lamp)).toEqual({ R2: 1 })
})

test('scanning the warehouse joins the stocktakes that are under way in it', async ({ firm, gear, desk }) => {
  await gear.addShelf('R2')
  const lamp = await gear.article('LAMP', ['L1'])
  const [a, b] = [await desk(), await desk()]
  await a.scan(COMMAND.count, 'R1')
  await b.scan(COMMAND.count, 'R2', 'L1')
  expect((await b.scan(gear.warehouse.code)).title).toBe('Zählen in')
  await a.scan(...BOOK)
  expect(await stockOf(firm, lamp)).toEqual({ R2: 1 })
  expect((await firm.call('GET stocktakes')).data).toMatchObject([
    { status: 'booked', place: { name: 'Lager' } },
  ])
})

test('defective cables that were taken away cost no sound ones, on a shelf or in a case', async ({
  firm,
  gear,
  desk,
}) => {
  const [dmx, xlr] = [await gear.article('DMX', 10), await gear.article('XLR', 10, await gear.addCase('C1'))]
  const { scan, choose } = await desk()
  await scan(COMMAND.move, COMMAND.defect, 3, 'DMX', COMMAND.defect, 3, 'XLR')
  await scan(COMMAND.check, 'C1', 7, 'XLR', COMMAND.confirm, 1)
  expect(await stockOf(firm, xlr)).toEqual({ C1: 7, 'Lager defective': 3 })
  expect((await scan(COMMAND.count, 'R1', 7, 'DMX', COMMAND.confirm)).title).toBe('Keine Differenz')
  await scan(1, 'DMX')
  await choose('alle sind heil')
  await scan(...BOOK)
  expect(await stockOf(firm, dmx)).toEqual({ R1: 8, 'R1 defective': 3 })
})

test('a stocktake and a case check ask the server before they refuse', async ({ gear, desk }) => {
  const lamp = await gear.article('LAMP', ['L1'], await gear.addCase('C1'))
  const event = await gear.sentOut('Club', AHEAD, [[lamp, 1]], ['C1'])
  const [a, b] = [await desk(), await desk()]
  await gear.giveBack('C1', { event_id: event.id })
  expect((await a.scan(COMMAND.count, 'C1')).title).toBe('Zählen in')
  expect((await b.scan(COMMAND.check, 'C1', 'L1')).title).toBe('Gesehen')
})
