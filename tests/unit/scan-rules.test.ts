import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applySteps, revertSteps } from '@shared/scans/apply-steps'
import { contentsOf } from '@shared/stock-view/stock-view'
import { outOf } from '@shared/stock/moves'
import { anyScan, CLOCK, end, judge, PLACES, smallView } from '../support/small-view'

const { R1, R2, C1, C2, E1, E2, E3, KIM } = PLACES
const pack = (code, more = {}) => ({ code, direction: 'pack', event_id: 1, ...more })
const back = (code, more = {}) => ({ code, direction: 'return', ...more })
const move = (code, to, more = {}) => ({ code, direction: 'move', ...end('to', to), ...more })

test.for([
  [pack('FREE'), 'done', [R1]],
  [pack('NOTHING'), 'unknown_code'],
  [pack('PACKED'), 'duplicate'],
  [pack('OUT'), 'elsewhere'],
  [pack('OUT', { force: true }), 'done', [E2]],
  [pack('BROKEN', { force: true }), 'blocked'],
  [pack('FAILED'), 'blocked'],
  [pack('LOST'), 'blocked'],
  [pack('SOLD'), 'no_stock'],
  [pack('LAMP'), 'needs_piece_code'],
  [pack('TAPE'), 'not_on_list'],
  [pack('FREE', { event_id: 3 }), 'not_packable'],
  [pack('R1'), 'not_packable'],
  [pack('C1'), 'done', [R1]],
  [pack('DMX'), 'done', [R2]],
  [pack('DMX', { amount: 3, ...end('from', R1) }), 'done', [R1, R2]],
  [pack('DMX', { amount: 3, ...end('from', R1), from_only: true }), 'no_stock'],
  [pack('DMX', { amount: 8 }), 'no_stock'],
  [pack('DMX', { amount: 4, ...end('from', C1) }), 'done', [C1]],
  [pack('DMX', { amount: 9 }), 'too_many'],
  [back('OUT'), 'done', [E2]],
  [back('FREE'), 'not_out'],
  [back('C2'), 'done', [E2]],
  [back('DMX', { amount: 3, holders: [E2] }), 'done', [E2, C2]],
  [back('DMX', { amount: 3, holders: [E2, KIM] }), 'done', [E2, KIM]],
  [back('DMX', { amount: 2, holders: [KIM], force: true }), 'no_stock'],
  [back('DMX', { holders: [E1] }), 'not_out'],
  [back('DMX', { holders: [E3] }), 'done', [PLACES.W]],
  [back('DMX', { event_id: 1 }), 'elsewhere'],
  [back('OUT', end('to', C2)), 'not_packable'],
  [move('FREE', R1), 'duplicate'],
  [move('BROKEN', R2), 'done', [R1]],
  [move('BROKEN', KIM), 'blocked'],
  [move('C1', C1), 'not_packable'],
  [{ code: 'BROKEN', direction: 'defect' }, 'duplicate'],
  [{ code: 'FAILED', direction: 'defect' }, 'done', [R1]],
  [{ code: 'FAILED', direction: 'repair' }, 'blocked'],
])('%j is %s', ([scan, result, sources = []]) => {
  const { verdict, steps } = judge(smallView(), scan)
  expect([verdict.result, steps.map(({ from }) => from)]).toEqual([result, sources])
})

const CODES = ['FREE', 'OUT', 'BROKEN', 'FAILED', 'LOST', 'PACKED', 'DMX', 'DMX', 'DMX', 'TAPE', 'C1', 'C2']
const scans = fc.array(anyScan(CODES, Object.values(PLACES)), { minLength: 1, maxLength: 12 })

/** Without the shelves that things remember, which an undo at the server does not restore either. */
function booksOf({ articles, pieces, places, events }) {
  const sorted = (rows) => rows.map((row) => row.join()).sort()
  return {
    lots: sorted(
      [...articles.values()].flatMap(({ id, lots }) =>
        lots.map((lot) => [id, lot.place, lot.condition, lot.amount]),
      ),
    ),
    losses: [...articles.values()]
      .flatMap(({ losses }) => losses.flatMap((loss) => Array(loss.amount).fill(loss.event_id)))
      .sort(),
    pieces: [...pieces.values()].map(({ last_shelf, ...piece }) => piece),
    places: [...places.values()].map(({ key, parent, moved_at }) => [key, parent, moved_at]),
    events: [...events.values()].map(({ status, lines }) => [
      status,
      sorted(lines.filter((tally) => tally.booked + tally.packed > 0).map(Object.values)),
    ]),
  }
}

test('applying a scan and reverting it changes nothing', () => {
  fc.assert(
    fc.property(scans, (all) => {
      const view = smallView()
      for (const scan of all) {
        const [before, { steps }] = [booksOf(view), judge(view, scan)]
        const copy = structuredClone(view)
        revertSteps(copy, applySteps(copy, steps, CLOCK.now), CLOCK.now)
        expect(booksOf(copy)).toEqual(before)
        applySteps(view, steps, CLOCK.now)
      }
    }),
    { numRuns: 300, seed: 1 },
  )
})

test('only "done" moves anything, no piece comes or goes, and each tally is what lies on its event', () => {
  const total = ({ articles }) =>
    [...articles.values()].map(({ lots }) => lots.reduce((sum, lot) => sum + lot.amount, 0))
  fc.assert(
    fc.property(scans, (all) => {
      const view = smallView()
      for (const scan of all) {
        const { verdict, steps } = judge(view, scan)
        expect(steps.length > 0).toBe(verdict.result === 'done')
        applySteps(view, steps, CLOCK.now)
      }
      expect(total(view)).toEqual(total(smallView()))
      for (const { id, lines } of view.events.values()) {
        const onEvent = contentsOf(view, `Event:${id}`).reduce((sum, { amount }) => sum + amount, 0)
        expect(lines.reduce((sum, tally) => sum + outOf(tally), 0)).toBe(onEvent)
      }
    }),
    { numRuns: 300, seed: 1 },
  )
})
