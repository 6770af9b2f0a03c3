// Release 0.1.0 knew one condition for a piece, and no losses. Its own server made this backup:
// - MENDED was repaired. BROKEN has a defect, FAILED has failed its inspection, and BOTH has both.
// - LOSTBROKEN and LOSTFAILED went missing from a case that never left.
// - Club closed without LOST, FOUND and 3 of 5 cables. FOUND and one cable turned up later.
// - Gala's case came back, and its check missed LEFT and 1 of 4 cables.
import { restoreBackup } from '@server/features/backup/restore-backup'
import { expect, test as base } from '../support/firm'
import { june } from '../support/gear'
import { paperTables } from '../support/papers'

const [CLUB, GALA] = [{ id: 1 }, { id: 2 }]

const test = base.extend({
  firm: async ({ firm }, use) => {
    const file = 'tests/fixtures/releases/0.1.0/lost-and-broken.rampe'
    await restoreBackup({ ...firm.options, file, now: Date.parse(june(8)) })
    await firm.setTime(june(8))
    await use(firm)
  },
})

const scan = (firm, code: string, direction: string, more = {}) =>
  firm.call('POST scans', { code, direction, ...more })
const conditionOf = async (firm, string: string) =>
  (await firm.call('POST search', { string })).article_entity.condition

test('a defect and a failed inspection of the first release are told apart, also on missing pieces', async ({
  firm,
}) => {
  for (const code of ['LOST', 'LOSTBROKEN', 'LOSTFAILED']) await scan(firm, code, 'return')
  const codes = ['MENDED', 'LOST', 'BROKEN', 'FAILED', 'BOTH', 'LOSTBROKEN', 'LOSTFAILED']
  const blocked = async () => {
    const conditions = await Promise.all(codes.map((code) => conditionOf(firm, code)))
    return codes.filter((_, index) => conditions[index] !== 'ok')
  }
  expect(await blocked()).toEqual(['BROKEN', 'FAILED', 'BOTH', 'LOSTBROKEN', 'LOSTFAILED'])

  for (const code of codes)
    await firm.call('POST inspections', {
      code,
      result: 'passed',
      inspected_on: '2027-06-08',
      inspector: 'Kim',
    })
  expect(await blocked()).toEqual(['BROKEN', 'BOTH', 'LOSTBROKEN'])
})

test("the first release's losses stay with their events until the gear is found", async ({ firm }) => {
  const lacking = async (event) => (await paperTables(firm, 'return', event))['Was fehlt']
  expect(await lacking(GALA)).toEqual([
    '1 | CABLE | CABLE | aus Case C1',
    '1 | LAMP | LAMP | LEFT · aus Case C1',
  ])
  // That release did not credit a find to its event, and its counts stay as it left them.
  expect(await lacking(CLUB)).toEqual(['3 | CABLE | CABLE', '2 | LAMP | LAMP | LOST'])

  await scan(firm, 'LEFT', 'return')
  const [cables] = (await firm.call('GET missing?q=CABLE')).data
  const shelf = { to_packable_type: 'Container', to_packable_id: 1 }
  await firm.call('POST move', { entity_id: cables.id, amount: 1, ...shelf, lost_on_event_id: GALA.id })
  expect(await lacking(GALA)).toEqual(['Es fehlt nichts.'])

  await scan(firm, 'LOST', 'return')
  await scan(firm, 'CABLE', 'return', { amount: 2 })
  expect(await lacking(CLUB)).toEqual(['1 | CABLE | CABLE', '1 | LAMP | LAMP'])
})
