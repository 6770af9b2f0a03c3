import { june } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

test('gear that comes back defective leaves availability until it is repaired or written off', async ({
  firm,
  gear,
}) => {
  const [lamp, cable] = [await gear.article('LAMP', ['L1', 'L2']), await gear.article('CABLE', 10)]
  const fair = await gear.event(
    'Messe',
    [june(2), june(3)],
    [
      [lamp, 1],
      [cable, 4],
    ],
  )
  const gala = await gear.event('Gala', [june(5), june(6)], [[lamp, 2]])
  await gear.pack(fair, 'L1')
  await gear.pack(fair, 'CABLE', { amount: 4 })
  await firm.setTime(june(4))
  const crew = await firm.as('staff')
  const scan = (body, key?: string) => crew.call('POST scans', body, key ? { 'idempotency-key': key } : {})

  const back = await scan({ code: 'L1', direction: 'return', defective: true }, 'k1')
  expect(back).toMatchObject({ result: 'done', notes: [{ kind: 'leaves_short', name: 'Gala', amount: 1 }] })
  await scan({ code: 'CABLE', direction: 'return', defective: true, amount: 3 })
  await crew.call('POST workshop/descriptions', { scan_key: 'k1', note: 'Linse <gesprungen>' })
  expect((await firm.call(`GET moves?article_id=${lamp.id}`)).data[0]).toMatchObject({
    reason: 'defect',
    note: 'Linse <gesprungen>',
  })
  expect(await gear.line(fair, cable)).toMatchObject({ returned: 3, out: 1 })
  expect(await gear.pack(gala, 'L1')).toMatchObject({ result: 'blocked' })
  expect(await gear.available(lamp, june(7), june(8))).toMatchObject({ available: 1 })
  expect((await crew.call('GET workshop')).data).toMatchObject([
    { amount: 3, findings: [{ amount: 3, event: { name: 'Messe' } }] },
    { code: { code: 'L1' }, findings: [{ note: 'Linse <gesprungen>', user: { name: 'Kim staff' } }] },
  ])

  expect(await crew.refusal('POST workshop/write-offs', { code: 'L2' })).toMatchObject({
    error: 'not_defective',
  })
  expect(await crew.refusal('POST workshop/write-offs', { code: 'CABLE', amount: 4 })).toMatchObject({
    error: 'not_defective',
  })
  await crew.call('POST workshop/write-offs', { code: 'CABLE', amount: 2 })
  await scan({ code: 'CABLE', direction: 'repair' })
  await scan({ code: 'L1', direction: 'repair' })
  expect((await crew.call('GET workshop')).data).toEqual([])
  expect((await firm.call(`GET articles/${cable.id}`)).stock).toMatchObject({ total: 8, blocked: 0 })
  expect(await gear.pack(gala, 'L1')).toMatchObject({ result: 'done' })
})
