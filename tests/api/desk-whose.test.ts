import { awaitsAnswer } from '@renderer/desk/core/desk-state'
// Whose is it? The desk credits a return to the one who brought it, or asks.
import { PNG } from 'pngjs'
import { COMMAND, expect, OVER, RUNNING, stockOf, test } from '../support/firm-with-desks'
import { daysFromNow, to } from '../support/gear'
import { paperTables } from '../support/papers'

async function cablesInCaseAndOnShelf(firm, gear) {
  const dmx = await gear.article('DMX', 4, await gear.addCase('C1'))
  await firm.call(`POST articles/${dmx.id}/stock`, { ...to(gear.shelf), amount: 10 })
  return dmx
}

async function threeEventsOut(gear) {
  const [dmx, mic] = [await gear.article('DMX', 30), await gear.article('MIC', ['M1'])]
  const theater = await gear.sentOut('Theater', daysFromNow(-9, -8), [[dmx, 10]], [['DMX', 10]])
  const club = await gear.sentOut('Club', OVER, [[dmx, 6]], [['DMX', 6]])
  const konzert = await gear.sentOut(
    'Konzert',
    OVER,
    [
      [dmx, 4],
      [mic, 1],
    ],
    [['DMX', 4], 'M1'],
  )
  return { dmx, theater, club, konzert }
}

test('uncoded pieces are credited within the truck, and the desk asks whose the rest is', async ({
  gear,
  desk,
}) => {
  const { dmx, theater, club, konzert } = await threeEventsOut(gear)
  const { scan, choose } = await desk()
  expect(await scan(COMMAND.return, 'M1', 6, 'DMX')).toMatchObject({
    tone: 'ask',
    title: 'Von wem sind die übrigen 2?',
  })
  expect((await choose('Club')).text).toContain('4 × Konzert, 2 × Club')
  expect((await scan(4, 'DMX')).tone).toBe('done')
  expect((await scan(COMMAND.confirm)).text).toMatch(/^Abgeschlossen \| Konzert, Club/)
  for (const [event, returned] of [
    [theater, 0],
    [club, 6],
    [konzert, 4],
  ])
    expect(await gear.line(event, dmx)).toMatchObject({ returned, missing: 0 })
})

test('a bare scan credits the earliest due, and says that it guessed', async ({ gear }) => {
  const { club } = await threeEventsOut(gear)
  expect(await gear.giveBack('DMX')).toMatchObject({ holder: { name: 'Theater' }, guessed: true })
  expect(await gear.giveBack('DMX', { event_id: club.id })).toMatchObject({
    holder: { name: 'Club' },
    guessed: false,
  })
})

test('only a sole holder whose event has ended is taken without asking', async ({ gear, desk }) => {
  const [dmx, xlr] = [await gear.article('DMX', 5), await gear.article('XLR', 5)]
  await gear.sentOut('Tour', RUNNING, [[dmx, 5]], [['DMX', 5]])
  await gear.sentOut('Club', OVER, [[xlr, 5]], [['XLR', 5]])
  const { scan } = await desk()
  expect((await scan(COMMAND.return, 'DMX')).tone).toBe('ask')
  expect((await scan(COMMAND.cancel, 'XLR')).tone).toBe('done')
})

test('closing asks whose loss it is when two events of one truck owed the article', async ({
  firm,
  gear,
  desk,
}) => {
  const { dmx, club, konzert } = await threeEventsOut(gear)
  const { scan } = await desk()
  await scan(COMMAND.return, club.code, 'M1', 8, 'DMX')
  expect((await scan(COMMAND.confirm)).text).toContain('Bei „Konzert“ aus derselben Ladung fehlt noch etwas.')

  const other = await desk()
  expect((await other.scan(konzert.code, COMMAND.confirm, COMMAND.confirm)).title).toBe(
    'Bei wem fehlen 2 Stück?',
  )
  await other.choose('Stück für Stück')
  await other.choose('Club')
  await other.choose('Konzert')
  expect(await gear.line(club, dmx)).toMatchObject({ returned: 5, missing: 1 })
  expect(await gear.line(konzert, dmx)).toMatchObject({ returned: 3, missing: 1 })
  expect((await firm.call('GET missing')).data[0].findings.map(({ event }) => event.name).sort()).toEqual([
    'Club',
    'Konzert',
  ])
})

test("a borrower's stands end the loan, and are not credited to an event", async ({ firm, gear, desk }) => {
  const stand = await gear.article('STAND', 10)
  const club = await gear.sentOut('Club', OVER, [[stand, 4]], [['STAND', 4]])
  const { user } = await firm.as('staff')
  await gear.move('STAND', { type: 'User', id: user.id }, { amount: 2 })
  const { scan } = await desk()
  expect((await scan(COMMAND.return, 2, 'STAND')).tone).toBe('ask')
  expect((await scan(user.code)).tone).toBe('done')
  expect((await firm.call('GET loans')).data).toEqual([])
  expect((await gear.line(club, stand)).out).toBe(4)
})

test('what a case has just brought back is not taken from a tour, sound or defective', async ({
  firm,
  gear,
  desk,
}) => {
  const dmx = await gear.article('DMX', 4, await gear.addCase('C1'))
  await firm.call(`POST articles/${dmx.id}/stock`, { ...to(await gear.addCase('C2')), amount: 6 })
  const tour = await gear.sentOut('Tour', daysFromNow(-9, -8), [[dmx, 6]], ['C2'])
  const club = await gear.sentOut('Club', OVER, [[dmx, 4]], ['C1'])
  const { scan, choose } = await desk()
  await scan(COMMAND.return, 'C1', 'DMX')
  expect((await choose('Aus C1')).title).toBe('Schon zurück mit C1')
  expect((await scan('DMX')).title).toBe('Schon zurück mit C1')
  await scan(COMMAND.defect, 3, 'DMX')
  await choose('Aus C1')
  expect((await gear.line(tour, dmx)).out).toBe(6)
  expect(await stockOf(firm, dmx)).toEqual({ C1: 1, 'C1 defective': 3, C2: 6 })
  expect((await paperTables(firm, 'return', club))['Schäden']).toEqual(['3 | DMX | DMX'])
})

test("defective cables at the packing desk come from the shelf, not from another event's case", async ({
  firm,
  gear,
  desk,
}) => {
  const dmx = await gear.article('DMX', 4, await gear.addCase('C1'))
  await gear.sentOut('Club', OVER, [[dmx, 4]], ['C1'])
  await gear.giveBack('C1')
  await firm.call(`POST articles/${dmx.id}/stock`, { ...to(gear.shelf), amount: 3 })
  await (await desk()).scan(COMMAND.move, COMMAND.defect, 3, 'DMX')
  expect(await stockOf(firm, dmx)).toEqual({ C1: 4, 'R1 defective': 3 })
})

async function twoLostClamps({ gear }) {
  const clamp = await gear.article('CLAMP', 10)
  await gear.addCase('C1')
  const a = await gear.sentOut('A', OVER, [[clamp, 1]], ['CLAMP'])
  const b = await gear.sentOut('B', OVER, [[clamp, 1]], ['CLAMP', 'C1'])
  await gear.giveBack('C1')
  for (const event of [a, b]) await gear.setStatus(event, 'closed', { settle_remaining: true })
  const missing = async () => [(await gear.line(a, clamp)).missing, (await gear.line(b, clamp)).missing]
  return { clamp, b, missing }
}

test("a clamp that turns up in B's case clears B, and undoing that charges B again", async ({
  firm,
  gear,
  desk,
}) => {
  const { clamp, missing } = await twoLostClamps({ gear })
  const { scan } = await desk()
  await scan(COMMAND.check, 'C1', 'CLAMP')
  expect(await missing()).toEqual([1, 0])
  expect(await stockOf(firm, clamp)).toEqual({ R1: 8, C1: 1, missing: 1 })
  await scan(COMMAND.undo)
  expect(await missing()).toEqual([1, 1])
})

test('a clamp that turns up loose or in a stocktake clears the event that the person names', async ({
  gear,
  desk,
}) => {
  const { missing } = await twoLostClamps({ gear })
  const { scan, choose } = await desk()
  await scan(COMMAND.return, 'CLAMP')
  await choose('B (')
  expect(await missing()).toEqual([1, 0])
  await scan(COMMAND.undo, COMMAND.count, 'R1', 9, 'CLAMP', 'C1', COMMAND.confirm, 3, COMMAND.confirm)
  await choose('B')
  expect(await missing()).toEqual([1, 0])
})

test('a stocktake that is not told whose find it is clears nobody', async ({ firm, gear }) => {
  const { clamp, b, missing } = await twoLostClamps({ gear })
  const place = `Container:${gear.shelf.id}`
  await firm.call('POST stocktakes', { place })
  await firm.call('POST stocktakes/counts', { place, code: 'CLAMP', amount: 9 })
  await firm.call('POST stocktakes/outcome', { place, status: 'booked' })
  expect(await stockOf(firm, clamp)).toEqual({ R1: 9, missing: 1 })
  expect(await missing()).toEqual([1, 1])
  const [lot] = (await firm.call('GET missing')).data
  await firm.call('POST move', { entity_id: lot.id, ...to(gear.shelf), lost_on_event_id: b.id })
  expect(await missing()).toEqual([1, 0])
})

test('cables that left loose and came back in the case are credited to its event', async ({
  firm,
  gear,
  desk,
}) => {
  const dmx = await cablesInCaseAndOnShelf(firm, gear)
  const club = await gear.sentOut('Club', OVER, [[dmx, 6]], ['C1', ['DMX', 2]])
  await (await desk()).scan(COMMAND.return, 'C1', COMMAND.check, 'C1', 6, 'DMX', COMMAND.confirm)
  expect(await gear.line(club, dmx)).toMatchObject({ out: 0, returned: 6 })
  expect(await stockOf(firm, dmx)).toEqual({ R1: 8, C1: 6 })
})

test("an event that was closed short, because its cable was credited to another's case, is cleared by that case's check", async ({
  firm,
  gear,
  desk,
}) => {
  const dmx = await cablesInCaseAndOnShelf(firm, gear)
  const speaker = await gear.article('SPEAKER', ['S1'])
  const club = await gear.sentOut(
    'Club',
    OVER,
    [
      [dmx, 4],
      [speaker, 1],
    ],
    ['C1', 'S1'],
  )
  const gala = await gear.sentOut('Gala', OVER, [[dmx, 1]], ['DMX'])
  const { scan, choose } = await desk()
  await scan(COMMAND.return, 'S1', 'DMX', 'C1')
  await scan(COMMAND.move, gala.code, COMMAND.confirm, COMMAND.confirm)
  expect(await gear.line(gala, dmx)).toMatchObject({ returned: 0, missing: 1 })
  await scan(COMMAND.check, 'C1', 4, 'DMX')
  await choose('Gala (1 vermisst)')
  await scan(COMMAND.confirm)
  expect(await gear.line(gala, dmx)).toMatchObject({ returned: 1, missing: 0 })
  expect(await gear.line(club, dmx)).toMatchObject({ returned: 4, missing: 0 })
  expect(await stockOf(firm, dmx)).toEqual({ R1: 10, C1: 4 })
})

test('missing cables that turn up in their case are found, and told apart from a refill', async ({
  firm,
  gear,
  desk,
}) => {
  const dmx = await gear.article('DMX', 4, await gear.addCase('C1'))
  const club = await gear.sentOut('Club', OVER, [[dmx, 4]], ['C1'])
  await firm.call(`POST articles/${dmx.id}/stock`, { ...to(gear.shelf), amount: 10 })
  const { scan, choose } = await desk()
  await scan(COMMAND.return, 'C1', COMMAND.check, 'C1', 2, 'DMX', COMMAND.confirm, 1)
  expect(await gear.line(club, dmx)).toMatchObject({ returned: 2, missing: 2 })
  await scan('C1', 3, 'DMX')
  await choose('Club')
  await scan('DMX')
  await choose('Aus dem Lager')
  expect(await gear.line(club, dmx)).toMatchObject({ returned: 3, missing: 1 })
  expect(await stockOf(firm, dmx)).toEqual({ R1: 9, C1: 4, missing: 1 })
})

test('lamps that come back ahead of their case go into it, and the list follows its check', async ({
  firm,
  gear,
  desk,
}) => {
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3', 'L4'], await gear.addCase('C1'))
  const club = await gear.sentOut('Club', OVER, [[lamp, 4]], ['C1'])
  const { scan } = await desk()
  expect((await scan(club.code, 'L1', 'L2', 'L3')).title).toBe('Zurück → C1')
  expect(await scan('C1')).toMatchObject({
    tone: 'warn',
    text: expect.stringContaining('Nicht gescannt, bitte prüfen: 1 × LAMP'),
  })
  expect(await gear.whereIs('L1')).toBe('Lager > R1 > C1')
  await scan(COMMAND.undo)
  expect(await gear.line(club, lamp)).toMatchObject({ returned: 3, out: 1 })
  await scan('C1')
  expect(await scan(COMMAND.confirm)).toMatchObject({
    tone: 'warn',
    text: 'Abgeschlossen | Club | Noch ungeprüft: C1.',
  })
  expect(await paperTables(firm, 'return', club)).toHaveProperty(
    ['Cases, deren Inhalt noch nicht geprüft ist'],
    ['1 | Case | C1'],
  )

  await scan(COMMAND.check, 'C1', 'L1', 'L2', 'L3', COMMAND.confirm, 1)
  expect(await gear.line(club, lamp)).toMatchObject({ returned: 3, missing: 1 })
  await scan(COMMAND.return, 'L4')
  expect(await gear.line(club, lamp)).toMatchObject({ returned: 4, missing: 0 })
  expect((await paperTables(firm, 'return', club))['Was fehlt']).toEqual(['Es fehlt nichts.'])
})

test('the return note keeps a loss that was written off or found inside another case, and shows damage', async ({
  firm,
  gear,
  desk,
}) => {
  const lamp = await gear.article('LAMP', ['L1', 'L2'], await gear.addCase('C1'))
  const speaker = await gear.article('SPEAKER', ['S1', 'S2'])
  const outer = await gear.addCase('BIG')
  const club = await gear.sentOut(
    'Club',
    OVER,
    [
      [lamp, 2],
      [speaker, 2],
    ],
    ['C1', 'S1', 'S2'],
  )
  const { scan, desk: real } = await desk()
  await scan(club.code, 'S2', COMMAND.defect, 'S2', 3, COMMAND.defect, 'S1')
  const picture = PNG.sync.write(new PNG({ width: 8, height: 8 }))
  const { name: photo } = await firm.call('POST workshop/photos', picture)
  await firm.call('POST workshop/descriptions', {
    scan_key: real.state.history[0].booking.key,
    note: 'Riss',
    photo,
  })
  await gear.giveBack('C1', to(outer))
  await scan(COMMAND.check, 'BIG', 'L1', COMMAND.confirm, 1)
  const [lost] = (await firm.call('GET missing')).data
  await firm.call('POST write-offs', { entity_id: lost.id })

  expect(await paperTables(firm, 'return', club)).toEqual({
    'Was fehlt': ['1 | LAMP | LAMP | L2 · aus Case C1'],
    Schäden: ['1 | SPEAKER | S2 | Gehäuse oder Mechanik', '1 | SPEAKER | S1 | Riss'],
    'Alle Artikel': ['LAMP | 2 | 1 | – | 1', 'SPEAKER | 2 | 2 | – | –', 'Gesamt | 4 | 3 | 0 | 1'],
  })
  expect(await firm.call(`GET events/${club.id}/papers/return-note`)).toContain('/Subtype /Image')
})

test('a scan whose question is passed over turns red and sounds, and one that is answered is listed once', async ({
  gear,
  desk,
}) => {
  await threeEventsOut(gear)
  const { scan, choose, sounds, desk: real } = await desk()
  await scan(COMMAND.return, 'DMX', 'M1')
  expect(sounds.slice(-2)).toEqual(['error', 'done'])
  await scan(5, 'DMX')
  await choose('Club')
  expect(real.state.history.map(({ tone }) => tone)).toEqual(['done', 'done', 'error'])
})

test('a question awaits its answer, and an offer does not keep the station from updating', async ({
  gear,
  desk,
}) => {
  const event = await gear.sentOut('Gala', OVER, [[await gear.article('LAMP', ['L1']), 1]], ['L1'])
  await threeEventsOut(gear)
  const { scan, desk: real } = await desk()
  expect((await scan(event.code, 'L1')).question).toBeDefined()
  expect(awaitsAnswer(real.state)).toBe(false)
  await scan(COMMAND.move, COMMAND.return, 'DMX', 9)
  expect(awaitsAnswer(real.state)).toBe(true)
  await scan(COMMAND.cancel)
  expect(awaitsAnswer(real.state)).toBe(false)
})
