import { june } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

test('events that do not overlap take their peak, not their sum', async ({ gear }) => {
  const lamp = await gear.article('LAMP', 10)
  await gear.event('A', [june(1), june(3)], [[lamp, 6]])
  await gear.event('B', [june(4), june(6)], [[lamp, 6]])
  expect(await gear.available(lamp, june(1), june(6))).toMatchObject({ available: 4 })
})

test('an event may begin the instant that another ends, and not a minute before', async ({ gear }) => {
  const desk = await gear.article('DESK', 1)
  await gear.event('A', [june(2), june(2, '12:00')], [[desk, 1]])
  await expect(gear.event('B', [june(2, '11:59'), june(3)], [[desk, 1]])).rejects.toThrow(
    /422.*not_available/,
  )
  expect(await gear.event('C', [june(2, '12:00'), june(3)], [[desk, 1]])).toMatchObject({
    status: 'confirmed',
  })
})

test('a forced shortage shows on the event that reserved last', async ({ gear }) => {
  const lamp = await gear.article('LAMP', 3)
  const first = await gear.event('A', [june(2), june(3)], [[lamp, 2]])
  const second = await gear.event('B', [june(2), june(3)], [[lamp, 2]], { allow_shortage: true })
  expect((await gear.line(first, lamp)).short).toBe(0)
  expect((await gear.line(second, lamp)).short).toBe(1)
  expect((await gear.available(lamp, june(2), june(3))).available).toBe(-1)
})

test('what does not come back in time stays unavailable', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', 10)
  const event = await gear.event('A', [june(4), june(7, '12:00')], [[lamp, 4]])
  await gear.pack(event, 'LAMP', { amount: 4 })
  await gear.setStatus(event, 'shipping')
  expect((await gear.available(lamp, june(7, '09:00'), june(7, '10:00'))).available).toBe(6)

  await firm.setTime(june(7, '13:00'))
  await gear.giveBack('LAMP', { amount: 3 })
  expect(await gear.available(lamp, june(8), june(9))).toMatchObject({ available: 9, overdue: 1 })
})

test('a packing list names the event that is overdue with its gear', async ({ firm, gear }) => {
  const desk = await gear.article('DESK', ['D1'])
  const late = await gear.event('A', [june(2), june(3)], [[desk, 1]])
  const next = await gear.event('B', [june(4, '18:00'), june(5)], [[desk, 1]])
  await gear.pack(late, 'D1')
  await gear.setStatus(late, 'shipping')
  await firm.setTime(june(4, '08:00'))
  expect(await gear.line(next, desk)).toMatchObject({ short: 1, overdue: 1, overdue_events: [{ name: 'A' }] })
})

test('of 20 requests at once for the last piece, exactly one wins', async ({ firm, gear }) => {
  const desk = await gear.article('DESK', 1)
  const drafts = []
  for (let n = 0; n < 20; n++)
    drafts.push(await gear.event(`E${n}`, [june(2), june(3)], [[desk, 1]], { status: 'draft' }))
  const answers = await Promise.all(
    drafts.map(({ id }) => firm.raw(`POST events/${id}/status`, { status: 'requested' })),
  )
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, ...Array(19).fill(422)])
})

test('a refused change leaves the booking as it was', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', 10)
  const event = await gear.event('A', [june(2), june(3)], [[lamp, 7]])
  const refusal = await firm.refusal(`PUT events/${event.id}/cart`, {
    lines: [{ article_id: lamp.id, amount: 11 }],
  })
  expect(refusal).toMatchObject({ http: 422, error: 'not_available' })
  expect((await gear.available(lamp, june(2), june(3))).available).toBe(3)
})

test('a sellable article does not come back', async ({ gear }) => {
  const tape = await gear.article('TAPE', 10, gear.shelf, { sellable: true })
  await gear.event('A', [june(10), june(11)], [[tape, 4]])
  expect((await gear.available(tape, june(20), june(21))).available).toBe(6)
  expect((await gear.available(tape, june(2), june(3))).available).toBe(6)
})

test('bundles count as their articles, fixed when the line is booked', async ({ firm, gear }) => {
  const cable = await gear.article('CABLE', 20)
  const bundle = await firm.call('POST collections', {
    name: 'Set',
    articles: [{ article_id: cable.id, amount: 3 }],
  })
  const event = await gear.event('A', [june(2), june(3)], [])
  const lines = [
    { collection_id: bundle.id, amount: 2 },
    { article_id: cable.id, amount: 2 },
  ]
  await firm.call(`PUT events/${event.id}/cart`, { lines })
  await firm.call(`PUT collections/${bundle.id}`, { articles: [{ article_id: cable.id, amount: 5 }] })
  expect((await gear.line(event, cable)).booked).toBe(8)
  expect((await gear.available(cable, june(2), june(3))).available).toBe(12)
})

test('what a person holds is not available, loose or in a case', async ({ firm, gear }) => {
  const cable = await gear.article('CABLE', 10)
  const person = { ...(await firm.call('GET auth/user')), type: 'User' }
  await gear.move('CABLE', await gear.addCase('C1'), { amount: 3 })
  await gear.move('CABLE', person, { amount: 2 })
  await gear.move('C1', person)
  expect((await gear.available(cable, june(2), june(3))).available).toBe(5)
})

test('an instant may lack its seconds, and its plus need not be escaped', async ({ firm, gear }) => {
  await gear.article('LAMP', 3)
  const period = 'from=2030-06-01T10:00Z&to=2030-06-01T12:01:00+02:00'
  expect((await firm.call(`GET availability?${period}`)).data).toMatchObject([{ available: 3 }])
  const withoutZone = await firm.raw('GET availability?from=2030-06-01T10:00&to=2030-06-02T10:00')
  expect(withoutZone.status).toBe(422)
})

test("a date in a period stands for midnight on the firm's clock", async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', 3)
  await gear.event('Night', [june(5, '00:30'), june(5, '01:30')], [[lamp, 2]])
  expect((await gear.available(lamp, '2027-06-04', '2027-06-05')).available).toBe(3)
  expect((await gear.available(lamp, '2027-06-05', june(6))).available).toBe(1)
  expect((await firm.call('GET events?from=2027-06-05&to=2027-06-06')).data).toHaveLength(1)
  expect((await firm.refusal('GET availability?from=2027-02-30')).errors).toEqual({
    from: [expect.stringContaining('ein Datum wie 2027-06-01 oder ein Zeitpunkt')],
    to: ['Eingabe benötigt'],
  })
})
