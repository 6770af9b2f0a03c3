import { june } from '../support/gear'
import { hasPoppler, pagesOf } from '../support/read-pdf'
import { expect, test } from '../support/stocked-firm'

test('missing gear names its last scan, event and case, and where to look; scanning finds it', async ({
  firm,
  gear,
}) => {
  const near = await gear.addShelf('R0')
  await firm.call(`PUT containers/${near.id}`, { walk_order: 1 })
  await firm.call(`PUT containers/${gear.shelf.id}`, { walk_order: 2 })
  const [box, other] = [await gear.addCase('C1'), await gear.addCase('C2', near)]
  const [lamp, cable] = [await gear.article('LAMP', ['L1']), await gear.article('CABLE', 2, box)]
  const event = await gear.event(
    'Gala',
    [june(2), june(3)],
    [
      [lamp, 1],
      [cable, 2],
    ],
  )
  await gear.move('L1', box)
  for (const { code } of [box, other]) await gear.pack(event, code)
  await firm.setTime(june(4))
  for (const { code } of [box, other]) await gear.giveBack(code)
  const { article_entity } = await firm.call('POST search', { string: 'L1' })
  const unseen = [
    { article_id: lamp.id, entity_id: article_entity.id, amount: 1 },
    { article_id: cable.id, amount: 2 },
  ]
  await firm.call(`POST containers/${box.id}/check`, { unseen })

  expect((await firm.call('GET missing?q=L1')).data).toMatchObject([
    {
      findings: [{ event: { name: 'Gala' }, case: { code: 'C1' } }],
      last_scan: { user: { name: 'Anna Admin' }, to: { code: 'C1' } },
      look_in: [{ code: 'C2' }, { code: 'R1' }, { code: 'C1' }],
    },
  ])
  if (hasPoppler) {
    const note = await (await firm.raw(`GET events/${event.id}/papers/return-note`)).arrayBuffer()
    expect(pagesOf(new Uint8Array(note))[0]).toMatch(
      /Was fehlt.*2 CABLE CABLE aus Case C1 1 LAMP LAMP L1 · aus Case C1/,
    )
  }
  expect(await gear.move('L1', near)).toMatchObject({ result: 'done', notes: [{ kind: 'found' }] })
  expect(await gear.giveBack('CABLE', { amount: 2 })).toMatchObject({
    result: 'done',
    notes: [{ kind: 'found' }],
  })
  expect(await gear.giveBack('CABLE')).toMatchObject({ result: 'not_out' })
  expect((await firm.call('GET missing')).data).toEqual([])
})

test('a loan is overdue from the day after its due date, and the oldest comes back first', async ({
  firm,
  gear,
}) => {
  const person = { ...(await firm.as('staff')).user, type: 'User' }
  await Promise.all([gear.article('LAMP', ['L1']), gear.article('CABLE', 9), gear.addCase('C1')])
  await gear.move('CABLE', person, { amount: 2, due_on: '2027-06-02' })
  await gear.move('CABLE', person, { amount: 3, due_on: '2027-06-03' })
  await gear.move('C1', person)
  await gear.move('L1', person, { due_on: '2027-06-02' })
  await gear.giveBack('L1')
  await gear.giveBack('CABLE')
  await firm.setTime(june(3))

  const loans = (await firm.call('GET loans')).data
  expect(loans).toMatchObject([
    { amount: 1, due_on: '2027-06-02', is_overdue: true },
    { amount: 3, due_on: '2027-06-03', is_overdue: false },
    { container: { code: 'C1' }, due_on: '2027-06-15' },
  ])
  expect(await firm.call('GET overview/care')).toMatchObject({ loans: 1 })
  await firm.call(`PUT loans/${loans[0].id}`, { due_on: null })
  expect((await firm.call('GET loans?overdue=1')).data).toEqual([])
})
