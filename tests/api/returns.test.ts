import { june } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

test('a part of a line returns, with who and when', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', 5)
  const event = await gear.event('A', [june(2), june(3)], [[lamp, 3]])
  await gear.pack(event, 'LAMP', { amount: 3 })
  await firm.setTime(june(3, '10:00'))
  expect(await gear.giveBack('LAMP')).toMatchObject({
    result: 'done',
    holder: { name: 'A' },
    to: { code: 'R1' },
  })

  expect(await gear.line(event, lamp)).toMatchObject({ packed: 3, returned: 1, out: 2 })
  expect((await firm.call(`GET events/${event.id}`)).status).toBe('returning')
  const [move] = (await firm.call(`GET moves?article_id=${lamp.id}`)).data
  expect(move).toMatchObject({ reason: 'return', user: { name: 'Anna Admin' } })
  expect(Date.parse(move.happened_at)).toBe(Date.parse(june(3, '10:00')))
})

test('a return is accepted after the next event has begun', async ({ firm, gear }) => {
  const desk = await gear.article('DESK', 1)
  const first = await gear.event('A', [june(2), june(3)], [[desk, 1]])
  await gear.event('B', [june(4), june(6)], [[desk, 1]])
  await gear.pack(first, 'DESK')
  await firm.setTime(june(5))
  expect((await gear.giveBack('DESK')).result).toBe('done')
  expect((await firm.call(`GET stock?article_id=${desk.id}`)).data).toMatchObject([
    { amount: 1, holder_type: 'Warehouse' },
  ])
})

test('a piece goes out again while its first event is still open', async ({ gear }) => {
  const desk = await gear.article('DESK', ['X'])
  const events = [
    await gear.event('A', [june(2), june(3)], [[desk, 1]]),
    await gear.event('B', [june(4), june(6)], [[desk, 1]]),
  ]
  for (const event of events) {
    await gear.pack(event, 'X')
    await gear.setStatus(event, 'shipping')
    await gear.giveBack('X')
    expect(await gear.line(event, desk)).toMatchObject({ packed: 1, returned: 1, out: 0 })
  }
  expect(await gear.whereIs('X')).toBe('Lager > R1')
  expect((await gear.giveBack('X')).result).toBe('not_out')
})

test('a line added after departure can be packed', async ({ firm, gear }) => {
  const [lamp, cable] = [await gear.article('LAMP', 5), await gear.article('CABLE', 5)]
  const event = await gear.event('A', [june(2), june(3)], [[lamp, 2]])
  await gear.pack(event, 'LAMP', { amount: 2 })
  await gear.setStatus(event, 'shipping')
  const lines = [
    { article_id: lamp.id, amount: 2 },
    { article_id: cable.id, amount: 1 },
  ]
  await firm.call(`PUT events/${event.id}/cart`, { lines })
  await gear.pack(event, 'CABLE')
  expect(await gear.line(event, cable)).toMatchObject({ out: 1 })
  expect(await gear.line(event, lamp)).toMatchObject({ booked: 2, packed: 2, out: 2 })
})

test('before departure, taking a piece off is unpacking', async ({ gear }) => {
  const lamp = await gear.article('LAMP', ['L1'])
  const event = await gear.event('A', [june(2), june(3)], [[lamp, 1]])
  await gear.pack(event, 'L1')
  await gear.giveBack('L1')
  expect(await gear.line(event, lamp)).toMatchObject({ packed: 0, returned: 0, out: 0 })
})

test('a piece that goes straight to the next event is settled on the first', async ({ gear }) => {
  const desk = await gear.article('DESK', ['X'])
  const first = await gear.event('A', [june(2), june(3)], [[desk, 1]])
  const second = await gear.event('B', [june(4), june(6)], [[desk, 1]])
  await gear.pack(first, 'X')
  await gear.setStatus(first, 'shipping')
  expect(await gear.pack(second, 'X')).toMatchObject({ result: 'elsewhere', holder: { name: 'A' } })
  expect((await gear.pack(second, 'X', { force: true })).result).toBe('done')
  expect(await gear.line(first, desk)).toMatchObject({ packed: 1, returned: 1, out: 0 })
})

test('closing asks once, then books sellables as sold and the rest as missing', async ({ firm, gear }) => {
  const [tape, lamp] = [
    await gear.article('TAPE', 5, gear.shelf, { sellable: true }),
    await gear.article('LAMP', ['L1']),
  ]
  const event = await gear.event(
    'A',
    [june(2), june(3)],
    [
      [tape, 2],
      [lamp, 1],
    ],
  )
  await gear.pack(event, 'TAPE', { amount: 2 })
  await gear.pack(event, 'L1')
  await gear.setStatus(event, 'shipping')
  const refusal = await firm.refusal(`POST events/${event.id}/status`, { status: 'closed' })
  expect(refusal).toMatchObject({ error: 'not_empty', remaining: { sold: 2, missing: 1 } })

  await gear.setStatus(event, 'closed', { settle_remaining: true })
  expect(await gear.line(event, tape)).toMatchObject({ sold: 2, out: 0 })
  expect(await gear.line(event, lamp)).toMatchObject({ written_off: 1, out: 0 })
  expect((await gear.available(lamp, june(10), june(11))).available).toBe(0)
  expect(await gear.giveBack('L1')).toMatchObject({ result: 'done', notes: [{ kind: 'found' }] })
  expect((await gear.available(lamp, june(10), june(11))).available).toBe(1)
})
