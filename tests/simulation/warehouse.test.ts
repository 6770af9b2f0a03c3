import { expect, test } from '../support/firm'
import { simulateWarehouse } from './warehouse/simulate-warehouse'

const days = Number(process.env.RAMPE_SIMULATION_DAYS ?? 10)
const seed = Number(process.env.RAMPE_SIMULATION_SEED ?? 1)
const MUST_HAPPEN = [
  'mixedTrucks',
  'trucks',
  'lateTrucks',
  'reloaded',
  'loans',
  'lostUncoded',
  'strayUncoded',
  'finds',
  'damage',
  'stocktakes',
  'offlineSpells',
  'questions',
  'transfers',
  'hiresClosed',
]

test('the books match the warehouse @long', { timeout: 120_000 + days * 10_000 }, async ({ firm }) => {
  const { problems, log, seen } = await simulateWarehouse(firm, { days, seed, mustHappen: MUST_HAPPEN })
  console.log(log.join('\n'), seen)
  expect(problems).toEqual([])
  expect(Object.keys(seen)).toEqual(expect.arrayContaining(MUST_HAPPEN))
})
