import { june } from '../support/gear'
import { hasPoppler, pagesOf } from '../support/read-pdf'
import { expect, test } from '../support/stocked-firm'

const inspect = (firm, code: string, inspected_on: string, more = {}) =>
  firm.call('POST inspections', { code, inspected_on, inspector: 'Elektro Ohm', result: 'passed', ...more })

test('a piece that falls due before its event is back warns, or with the setting is refused', async ({
  firm,
  gear,
}) => {
  const box = await gear.addCase('C1')
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3'], gear.shelf, { inspection_months: 12 })
  const event = await gear.event('Gala', [june(2), june(4, '23:00')], [[lamp, 3]])
  expect(await inspect(firm, 'L1', '2026-06-03')).toMatchObject({ next_due_on: '2027-06-03' })
  await inspect(firm, 'L2', '2026-06-04')
  await gear.move('L3', box)
  expect((await firm.call('GET inspections/due?within_days=3')).data.map(({ code }) => code.code)).toEqual([
    'L3',
    'L1',
  ])

  expect(await gear.pack(event, 'L1')).toMatchObject({ result: 'done', notes: [{ kind: 'inspection_due' }] })
  const { epoch, revision } = await firm.call('GET replica')
  await firm.call('PUT settings', { data: [{ key: 'general.refuseDueInspections', value: '1' }] })
  expect((await firm.call('POST replica/changes', { epoch, revision })).records.articles).toMatchObject([
    { refuses_due: true },
  ])
  expect(await gear.pack(event, 'C1', { force: true })).toMatchObject({
    result: 'blocked',
    cause: 'inspection_due',
  })
  expect(await gear.pack(event, 'L2')).toMatchObject({ result: 'done', notes: [] })
})

test('only a later passed inspection releases a piece that failed', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', ['L1'], gear.shelf, { inspection_months: 6 })
  const event = await gear.event('Gala', [june(2), june(3)], [[lamp, 1]])
  await inspect(firm, 'L1', '2027-05-30', { result: 'failed' })
  await inspect(firm, 'L1', '2027-05-01')
  expect(await firm.call('POST scans', { code: 'L1', direction: 'repair' })).toMatchObject({
    result: 'blocked',
  })
  const { key } = await inspect(firm, 'L1', '2027-05-31')
  await firm.call('POST inspections/withdrawals', { key })
  expect(await gear.pack(event, 'L1')).toMatchObject({ result: 'blocked', cause: 'inspection_failed' })
  await inspect(firm, 'L1', '2027-06-01')
  expect(await gear.pack(event, 'L1')).toMatchObject({ result: 'done', notes: [] })
  await expect(inspect(firm, 'L1', '2027-06-02')).rejects.toThrow('inspected_in_future')
  await expect(inspect(firm, 'LAMP', '2027-06-01')).rejects.toThrow('not_a_piece')
})

test.skipIf(!hasPoppler)(
  "an event's record shows what held then, also once the gear is back",
  async ({ firm, gear }) => {
    const box = await gear.addCase('C1')
    const lamp = await gear.article('LAMP', ['L1', 'L2'], box, { inspection_months: 12 })
    const event = await gear.event('Gala', [june(2), june(3)], [[lamp, 2]])
    await inspect(firm, 'L1', '2027-01-15', { earth_ohms: 0.12 })
    await gear.pack(event, 'C1')
    await firm.setTime(june(5))
    await gear.giveBack('C1')
    await inspect(firm, 'L2', '2027-06-05')
    const read = async (route) =>
      pagesOf(new Uint8Array(await (await firm.raw(`GET ${route}/papers/inspections`)).arrayBuffer()))[0]
    expect(await read(`events/${event.id}`)).toMatch(
      /L1 15.01.2027 15.01.2028 bestanden.*0,12 Ohm.*L2 – – nicht geprüft/,
    )
    const { article_entity } = await firm.call('POST search', { string: 'L2' })
    expect(await read(`stock/${article_entity.id}`)).toContain('05.06.2027 Elektro Ohm bestanden 05.06.2028')
  },
)
