import { june, to } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

test('a case takes its contents out and back', async ({ gear }) => {
  const box = await gear.addCase('C1', gear.warehouse)
  const event = await gear.event('A', [june(2), june(3)], [[await gear.article('MIC', ['M1'], box), 1]])
  await gear.pack(event, 'C1')
  expect(await gear.whereIs('M1')).toBe('A > C1')
  await gear.setStatus(event, 'shipping')
  await gear.giveBack('C1', to(gear.shelf))
  expect(await gear.whereIs('M1')).toBe('Lager > R1 > C1')
})

test('a case cannot go into itself or into a case inside it', async ({ firm, gear }) => {
  const outer = await gear.addCase('A')
  const inner = await gear.addCase('B', outer)
  await gear.article('MIC', ['M1'], inner)
  for (const target of [outer, inner]) {
    expect((await firm.refusal(`POST containers/${outer.id}/move`, to(target))).http).toBe(422)
    expect(await gear.move('A', target)).toMatchObject({ result: 'not_packable', cause: 'loop' })
  }
  expect(await gear.whereIs('M1')).toBe('Lager > R1 > A > B')
})

test('one scan packs all in a case, and its pieces then count once', async ({ gear }) => {
  const box = await gear.addCase('C1')
  const lamp = await gear.article(
    'LAMP',
    Array.from({ length: 8 }, (_, n) => `L${n}`),
    box,
  )
  const event = await gear.event('A', [june(2), june(3)], [[lamp, 8]])
  expect(await gear.pack(event, 'C1')).toMatchObject({ result: 'done', amount: 8 })
  expect((await gear.pack(event, 'L3')).result).toBe('duplicate')
  expect(await gear.line(event, lamp)).toMatchObject({ packed: 8 })
})

test('a case with a surplus is packed whole or not at all', async ({ gear }) => {
  const box = await gear.addCase('C1')
  const lamp = await gear.article('LAMP', 8, box)
  const event = await gear.event('A', [june(2), june(3)], [[lamp, 6]])
  expect(await gear.pack(event, 'C1')).toMatchObject({
    result: 'too_many',
    problems: [{ name: 'LAMP', amount: 2 }],
  })
  expect((await gear.line(event, lamp)).packed).toBe(0)
  await gear.pack(event, 'C1', { force: true })
  expect((await gear.line(event, lamp)).packed).toBe(8)
})

test('uncoded pieces come from a case only when none are loose', async ({ firm, gear }) => {
  const cable = await gear.article('CABLE', 10, await gear.addCase('C1'))
  await firm.call(`POST articles/${cable.id}/stock`, { ...to(gear.shelf), amount: 1 })
  const event = await gear.event('A', [june(2), june(3)], [[cable, 2]])
  expect((await gear.pack(event, 'CABLE')).from.code).toBe('R1')
  expect((await gear.pack(event, 'CABLE')).from.code).toBe('C1')
})

test('a PUT that names only the id of a new parent moves the case', async ({ firm, gear }) => {
  const [box, shelf] = [await gear.addCase('C1'), await gear.addShelf('R2')]
  expect((await firm.call(`PUT containers/${box.id}`, { parent_id: shelf.id })).parent.code).toBe('R2')
  const { errors } = await firm.refusal(`PUT containers/${box.id}`, { parent_type: 'Warehouse' })
  expect(Object.keys(errors)).toEqual(['parent_id'])
})

test('an archived case no longer counts for the case that it was in', async ({ firm, gear }) => {
  const outer = await gear.addCase('C1')
  const mic = await gear.article('MIC', 1, outer)
  const type = await firm.call('POST containertypes', { name: 'Kiste', packable_to_events: false })
  const inner = await firm.call('POST containers', {
    container_type_id: type.id,
    parent_type: 'Container',
    parent_id: outer.id,
  })
  await firm.call(`POST containers/${inner.id}/set-contents`, {
    set_contents: [{ article_id: mic.id, amount: 1 }],
  })
  await firm.call(`DELETE containers/${inner.id}`)
  const event = await gear.event('A', [june(2), june(3)], [[mic, 1]])
  expect(await gear.pack(event, 'C1')).toMatchObject({ result: 'done', notes: [] })
})
