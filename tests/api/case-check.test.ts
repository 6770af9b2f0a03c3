import { from, june, to } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

test('set contents stay in their case, and packing it incomplete warns', async ({ firm, gear }) => {
  const box = await gear.addCase('C1')
  const cable = await gear.article('CABLE', 5, box)
  const event = await gear.event('Gala', [june(2), june(3)], [[cable, 5]])
  await firm.call(`POST containers/${box.id}/set-contents`, {
    set_contents: [{ article_id: cable.id, amount: 4 }],
  })

  expect(await gear.pack(event, 'CABLE', { amount: 2 })).toMatchObject({
    result: 'no_stock',
    cause: 'set_contents',
    count: 1,
  })
  expect(await gear.pack(event, 'CABLE', { amount: 2, ...from(box) })).toMatchObject({ result: 'done' })
  expect(await gear.pack(event, 'C1')).toMatchObject({
    result: 'done',
    notes: [{ kind: 'incomplete', amount: 1 }],
  })
  expect(await firm.refusal(`POST containers/${box.id}/check`, { unseen: [] })).toMatchObject({
    error: 'case_is_away',
  })
  expect(
    await firm.refusal(`POST containers/${gear.shelf.id}/set-contents`, { set_contents: [] }),
  ).toMatchObject({ error: 'not_a_case' })
})

test('a check makes missing only what is unseen and still recorded in the case', async ({ firm, gear }) => {
  const box = await gear.addCase('C1')
  const inner = await gear.addCase('C2', box)
  const [lamp, cable] = [await gear.article('LAMP', ['L1', 'L2'], inner), await gear.article('CABLE', 5, box)]
  const pieces = (await firm.call('GET stock?coded=1')).data
  await firm.call('POST move', { entity_id: pieces[1].id, amount: 1, ...to(gear.shelf) })

  const unseen = [
    ...pieces.map(({ id }) => ({ article_id: lamp.id, entity_id: id, amount: 1 })),
    { article_id: cable.id, amount: 2 },
  ]
  await firm.call(`POST containers/${box.id}/check`, { unseen })
  expect((await firm.call('GET stock?condition=missing')).data).toMatchObject([
    { article_id: cable.id, amount: 2, packable: { name: 'Lager' } },
    { code: { code: 'L1' }, packable: { name: 'Lager' } },
  ])
})
