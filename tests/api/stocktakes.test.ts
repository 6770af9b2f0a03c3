import { vi } from 'vitest'
import { june, to } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

const keyOf = ({ type, id }) => `${type}:${id}`

function counting(firm) {
  let minute = 10
  return {
    later: () => firm.setTime(june(1, `08:${++minute}`)),
    begin: (place) => firm.call('POST stocktakes', { place: keyOf(place) }),
    count: (place, code: string, amount = 1) =>
      firm.call('POST stocktakes/counts', { place: keyOf(place), code, amount }),
    end: (place, status: string, digest?: string) =>
      firm.call('POST stocktakes/outcome', { place: keyOf(place), status, digest }),
  }
}

test('what is properly moved during the count is no difference', async ({ firm, gear }) => {
  const { later, begin, count } = counting(firm)
  const { shelf } = gear
  const other = await gear.addShelf('R2')
  const lamp = await gear.article('LAMP', ['L1', 'L2'])
  await gear.article('SPOT', ['S1'], other)
  const [cable, tape] = [await gear.article('CABLE', 10), await gear.article('TAPE', 4)]
  const event = await gear.event(
    'Gala',
    [june(2), june(3)],
    [
      [lamp, 2],
      [cable, 5],
      [tape, 4],
    ],
  )
  const { id } = await begin(shelf)
  await count(shelf, 'L1')
  await count(shelf, 'CABLE', 6)
  await later()
  for (const [code, amount] of [
    ['L1', 1],
    ['L2', 1],
    ['CABLE', 2],
    ['TAPE', 4],
  ])
    await gear.pack(event, code, { amount })
  await gear.move('S1', shelf)
  await firm.call(`POST articles/${lamp.id}/stock`, { ...to(shelf), codes: ['L3'] })
  await later()
  await count(shelf, 'CABLE', 4)
  await later()
  await gear.pack(event, 'CABLE', { amount: 3 })
  expect(await firm.call(`GET stocktakes/${id}`)).toMatchObject({ differences: [], pieces_counted: 11 })
})

test('differences are reviewed, and booked once as corrections', async ({ firm, gear }) => {
  const { later, begin, count, end } = counting(firm)
  const { shelf, warehouse } = gear
  const [second, third] = [await gear.addShelf('R2'), await gear.addShelf('R3')]
  const box = await gear.addCase('C1', third)
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3'])
  const cable = await gear.article('CABLE', 10)
  await gear.article('TAPE', 4, box)
  const event = await gear.event('Gala', [june(2), june(3)], [[lamp, 1]])
  await gear.pack(event, 'L3')
  await gear.setStatus(event, 'shipping')
  await later()
  const { id } = await begin(warehouse)
  await count(shelf, 'CABLE', 5)
  await end(shelf, 'paused')
  expect(await begin(second)).toEqual({ id })
  for (const code of ['L1', 'L1', 'L3', 'C1']) await count(second, code)
  const early = await firm.call(`GET stocktakes/${id}`)
  await count(second, 'CABLE', 3)
  await expect(end(shelf, 'booked', early.digest)).rejects.toThrow('differences_changed')

  const review = await firm.call(`GET stocktakes/${id}`)
  expect(review).toMatchObject({ status: 'counting', uncounted_places: [{ code: 'R3' }] })
  expect(review.differences.map(({ kind }) => kind).sort()).toEqual([
    'misplaced',
    'misplaced',
    'misplaced',
    'too_few',
    'too_many',
    'unseen',
  ])
  await end(shelf, 'booked', review.digest)
  expect(await Promise.all(['L1', 'L2', 'L3'].map(gear.whereIs))).toEqual([
    'Lager > R2',
    'Lager',
    'Lager > R2',
  ])
  expect(await gear.line(event, lamp)).toMatchObject({ returned: 1, written_off: 0 })
  expect((await firm.call(`GET stock?article_id=${cable.id}&sort=packable`)).data).toMatchObject([
    { amount: 5 },
    { amount: 3 },
  ])
  expect(await firm.call(`GET stocktakes/${id}`)).toMatchObject({
    status: 'booked',
    differences: review.differences,
  })
  await expect(end(shelf, 'booked')).rejects.toThrow('no_stocktake')
  await expect(count(shelf, 'L1')).rejects.toThrow('no_stocktake')
})

test.for(['a move', 'a count', 'a case'])(
  'booking sees %s that comes in while the differences are being looked for',
  async (late, { firm, gear }) => {
    const { later, begin, count, end } = counting(firm)
    const [other, box] = [await gear.addShelf('R2'), await gear.addCase('C1')]
    await gear.article('LAMP', ['L1'], box)
    await gear.article('CABLE', 10)
    const { id } = await begin(gear.shelf)
    await later()
    await firm.call('POST stocktakes/counts', { place: keyOf(gear.shelf), code: 'L1' })
    await count(gear.shelf, 'CABLE', 10)
    // As a release stored it, the count does not say that the piece was in its case.
    await firm.server.app.database.write(({ db }) =>
      db.updateTable('stocktake_counts').set({ is_in_closed_case: null }).execute(),
    )
    const happen = {
      'a move': () => gear.move('CABLE', other, { amount: 2, scanned_at: june(1, '08:00') }),
      'a count': () => count(gear.shelf, 'CABLE', 1),
      'a case': () => gear.move('C1', other),
    }[late]
    const { app } = firm.server
    const { runJob } = app
    let expected
    vi.spyOn(app, 'runJob').mockImplementationOnce(async (...job) => {
      const survey = await runJob(...job)
      expect(survey.articleIds).toEqual([])
      await happen()
      expected = (await firm.call(`GET stocktakes/${id}`)).differences
      return survey
    })
    await end(gear.shelf, 'booked')
    expect(expected).toHaveLength(1)
    expect((await firm.call(`GET stocktakes/${id}`)).differences).toEqual(expected)
  },
)
