import { june } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

test("a list's total follows what is added, archived and written off", async ({ firm, gear }) => {
  const totals = () =>
    Promise.all(
      ['articles', 'events', 'stock', 'moves'].map(
        async (list) => (await firm.call(`GET ${list}?per_page=1`)).meta.total,
      ),
    )
  await gear.article('LAMP', ['L1', 'L2'])
  await gear.event('A', [june(2), june(3)], [])
  expect(await totals()).toEqual([1, 1, 2, 3])

  const [, empty] = [await gear.article('CABLE', 5), await gear.article('OLD', 0)]
  const draft = await gear.event('B', [june(2), june(3)], [], { status: 'draft' })
  expect(await totals()).toEqual([3, 2, 3, 4])

  await firm.call(`DELETE articles/${empty.id}`)
  await firm.call(`DELETE events/${draft.id}`)
  const { article_entity } = await firm.call('POST search', { string: 'L1' })
  await firm.call('POST write-offs', { entity_id: article_entity.id })
  expect(await totals()).toEqual([2, 1, 2, 5])

  await gear.article('MIC', ['M1', 'M2'])
  await firm.call('POST write-offs', {
    entity_id: (await firm.call('GET stock?coded=false')).data[0].id,
    amount: 5,
  })
  expect(await totals()).toEqual([3, 1, 3, 8])
})

test('in a POST, null stands for a field that is left out', async ({ firm }) => {
  const article = await firm.call('POST articles', { name: 'Lampe', hidden: null, customer_ids: null })
  expect(article).toMatchObject({ hidden: false, customer_ids: [] })
  const scan = { code: 'NIX', direction: 'return', amount: null, force: null, scanned_at: null }
  expect(await firm.call('POST scans', scan)).toMatchObject({ result: 'unknown_code' })
  expect((await firm.refusal('POST articles', { name: null })).errors).toHaveProperty('name')
  expect((await firm.refusal(`PUT articles/${article.id}`, { name: null })).errors).toHaveProperty('name')
})

test('lists without a search key take q too, and a flag set to 0 means the opposite', async ({
  firm,
  gear,
}) => {
  const lamp = await gear.article('LAMP', ['L1', 'L2'])
  const event = await gear.event('Gala', [june(2), june(3)], [[lamp, 1]])
  await gear.event('Leer', [june(2), june(3)], [])
  await gear.addCase('C1')
  await firm.call('POST scans', { code: 'L1', direction: 'pack', event_id: event.id })
  await firm.call('POST scans', { code: 'L2', direction: 'pack', event_id: event.id, heard: 'done' })
  await firm.call('POST stocktakes', { place: `Container:${gear.shelf.id}` })
  const found = async (list) => (await firm.call(`GET ${list}`)).data

  for (const [list, q, total] of [
    ['moves', 'l1', 2],
    ['conflicts', 'l2 gala', 1],
    ['stocktakes', 'anna', 1],
    [`events/${event.id}/history`, 'packing', 1],
  ]) {
    expect(await found(`${list}?q=${q}`), list).toHaveLength(total)
    expect(await found(`${list}?q=nothing`), list).toEqual([])
  }
  expect(await found('events?has_gear=0')).toMatchObject([{ name: 'Leer' }])
  expect(await found('containers?unchecked=0')).toEqual(await found('containers'))
  const [top, inner] = [await found('containers?top_level=1'), await found('containers?top_level=0')]
  expect(top.length + inner.length).toBe((await found('containers')).length)
})
