import { from, june, to } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

const keyed = (key, more = {}) => ({ 'idempotency-key': key, ...more })

test('each kind of wrong scan gets its own result and moves nothing', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', ['L1', 'L2'])
  const cable = await gear.article('CABLE', 1)
  await gear.article('DESK', ['D1'])
  const event = await gear.event(
    'A',
    [june(2), june(3)],
    [
      [lamp, 1],
      [cable, 2],
    ],
    { allow_shortage: true },
  )
  const draft = await gear.event('B', [june(5), june(6)], [[lamp, 1]], { status: 'draft' })

  const results = []
  for (const code of ['L1', 'L1', 'L2', 'LAMP', 'D1', 'NOTHING', 'CABLE', 'CABLE'])
    results.push((await gear.pack(event, code)).result)
  expect(results).toEqual([
    'done',
    'duplicate',
    'too_many',
    'needs_piece_code',
    'not_on_list',
    'unknown_code',
    'done',
    'no_stock',
  ])
  expect((await gear.pack(draft, 'L2')).result).toBe('not_packable')
  expect(await firm.call(`GET events/${event.id}`)).toMatchObject({
    status: 'packing',
    totals: { packed: 2 },
  })
})

test('a scan for an event that does not exist says so', async ({ firm, gear }) => {
  await gear.article('CABLE', 1)
  const refusal = await firm.refusal('POST scans', { code: 'CABLE', direction: 'pack', event_id: 99 })
  expect(refusal).toMatchObject({ http: 422, errors: { event_id: [expect.stringContaining('99')] } })
})

test('a request sent twice moves once, and its key serves no other request', async ({ firm, gear }) => {
  const cable = await gear.article('CABLE', 5)
  const event = await gear.event('A', [june(2), june(3)], [[cable, 5]])
  const scan = { code: 'CABLE', direction: 'pack', event_id: event.id }
  const [first, second] = await Promise.all([1, 2].map(() => firm.call('POST scans', scan, keyed('k1'))))
  expect(second).toEqual(first)
  expect((await firm.refusal('POST scans', { ...scan, amount: 2 }, keyed('k1'))).http).toBe(409)
  expect((await gear.line(event, cable)).packed).toBe(1)
})

test("a queue's request that was refused stays refused when a stray copy arrives later", async ({
  firm,
  gear,
}) => {
  const cable = await gear.article('CABLE', 1)
  const queued = keyed('stray', { 'x-epoch': String((await firm.call('GET meta')).epoch) })
  const move = { article_id: cable.id, amount: 2, ...from(gear.shelf), ...to(gear.warehouse) }
  const first = await firm.refusal('POST move', move, queued)
  await firm.call(`POST articles/${cable.id}/stock`, { ...to(gear.shelf), amount: 1 })
  expect(await firm.refusal('POST move', move, queued)).toEqual(first)
  expect((await firm.call('POST move', move, keyed('anew'))).move_ids).toHaveLength(1)
})

test('two stations never pack the last piece twice', async ({ gear }) => {
  const event = await gear.event('A', [june(2), june(3)], [[await gear.article('CABLE', 5), 1]])
  const answers = await Promise.all([1, 2, 3].map(() => gear.pack(event, 'CABLE')))
  expect(answers.map((answer) => answer.result).sort()).toEqual(['done', 'too_many', 'too_many'])
})

test('a code is found however the scanner spells it', async ({ firm, gear }) => {
  await gear.article('LAMP', ['XY-012', '00009'], gear.shelf, { ean: '0036000291452' })
  const find = (string) => firm.call('POST search', { string })
  for (const typed of ['XY-012', ' xy-012 ', 'XZß012', ']C0XY-012']) {
    expect((await find(typed)).article_entity.code.code).toBe('XY-012')
  }
  for (const typed of ['036000291452', '0100036000291452'])
    expect((await find(typed)).article.name).toBe('LAMP')
  expect(await find('9')).toEqual({})
})

test('undo cancels a scan in every count', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', ['L1'])
  const event = await gear.event('A', [june(2), june(3)], [[lamp, 1]])
  await gear.pack(event, 'L1')
  await gear.setStatus(event, 'shipping')
  await firm.call('POST scans', { code: 'L1', direction: 'return' }, keyed('back'))
  await firm.call('POST scans/undo', { scan_key: 'back' })
  expect(await gear.line(event, lamp)).toMatchObject({ packed: 1, returned: 0, out: 1 })
  expect((await firm.refusal('POST scans/undo', { scan_key: 'back' })).http).toBe(422)
})

test('a move from a place that no longer has the piece is stale', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', ['L1'])
  const entity_id = (await firm.call('POST search', { string: 'L1' })).article_entity.id
  const move = { article_id: lamp.id, entity_id, amount: 1, ...from(gear.shelf), ...to(gear.warehouse) }
  await firm.call('POST move', move)
  expect((await firm.refusal('POST move', move)).http).toBe(409)
})

test('labelling turns an uncoded piece into a coded one', async ({ firm, gear }) => {
  const cable = await gear.article('CABLE', 2)
  const label = (code) =>
    firm.call('POST scans', { code, direction: 'label', article_id: cable.id, ...from(gear.shelf) })
  const results = []
  for (const code of ['K1', 'K1', 'R1', 'K2', 'K3']) results.push((await label(code)).result)
  expect(results).toEqual(['done', 'duplicate', 'not_packable', 'done', 'no_stock'])
  const { data } = await firm.call(`GET stock?article_id=${cable.id}`)
  expect(data.map((entity) => entity.code.code).sort()).toEqual(['K1', 'K2'])
})

test('a label that was taken back stays with the piece that gets it next', async ({ firm, gear }) => {
  const [wrong, right] = [await gear.article('CABLE', 1), await gear.article('CORD', 1)]
  const label = ({ id }, key) =>
    firm.call('POST scans', { code: 'K1', direction: 'label', article_id: id }, { 'idempotency-key': key })
  const owner = async () => (await firm.call('POST search', { string: 'K1' })).article_entity
  await label(wrong, 'first')
  const withdrawn = await owner()
  await firm.call('POST scans/undo', { scan_key: 'first' })
  await label(right, 'second')
  await firm.call(`PUT stock/${withdrawn.id}`, { serial_number: '1' })
  await firm.call(`PUT stock/${withdrawn.id}`, { code: 'K2' })
  expect(await owner()).toMatchObject({ article_id: right.id })
})

test('a further code that has become the main one cannot be taken away', async ({ firm, gear }) => {
  const { id } = await gear.article('LAMP', 0)
  await firm.call('POST codes', { article_id: id, code: 'old-7' })
  await firm.call(`PUT articles/${id}`, { code: 'OLD-7' })
  expect((await firm.refusal('DELETE codes?code=old-7')).error).toBe('primary_code')
})

test('a late scan of a piece that was moved since waits for a person', async ({ firm, gear }) => {
  const event = await gear.event('A', [june(2), june(3)], [[await gear.article('LAMP', ['L1']), 1]])
  await firm.setTime(june(1, '10:00'))
  await gear.move('L1', await gear.addShelf('R2'))
  const late = {
    code: 'L1',
    direction: 'pack',
    event_id: event.id,
    scanned_at: june(1, '09:00'),
    heard: 'done',
  }
  const answer = await firm.call('POST scans', late, keyed('late', { 'x-station-id': 'other' }))
  expect(answer.result).toBe('conflict')
  expect(await gear.whereIs('L1')).toBe('Lager > R2')
  expect((await firm.call('GET conflicts')).data).toMatchObject([
    { cause: 'moved_since', detail: { last_move: { by: 'Anna Admin' } } },
  ])

  await firm.call(`POST conflicts/${answer.conflict_id}/settle`, { outcome: 'applied' })
  expect(await gear.whereIs('L1')).toBe('A')
  expect((await firm.call('GET conflicts')).data).toEqual([])
})

test('a refusal that came too late to be heard becomes a conflict', async ({ firm, gear }) => {
  await gear.article('CABLE', 5)
  const event = await gear.event('A', [june(2), june(3)], [])
  const scan = { code: 'CABLE', direction: 'pack', event_id: event.id }
  expect((await firm.call('POST scans', { ...scan, heard: 'nothing' }, keyed('slow'))).result).toBe(
    'not_on_list',
  )
  expect((await firm.call('POST scans', { ...scan, heard: 'done' }, keyed('slow'))).result).toBe('conflict')
  expect((await firm.call('GET conflicts')).data).toMatchObject([{ cause: 'refused', heard: 'done' }])
})
