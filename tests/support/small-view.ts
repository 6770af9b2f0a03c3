// A small firm as verdicts see it, built by hand, and scans to throw at it.
import fc from 'fast-check'
import { judgeScan } from '@shared/scans/judge-scan'
import { NO_COUNTS } from '@shared/stock/moves'

export const CLOCK = { now: 1_000, overdueMs: 100 }
const NOWHERE = { last_shelf: null, moved_at: null, moved_by: null }

const place = (key, code, parent = null, more = {}) => ({
  ...{
    key,
    code,
    name: code,
    icon: null,
    parent,
    is_shelf: false,
    walk_order: null,
    unchecked: false,
    weight: null,
  },
  ...{
    packable_to_events: true,
    packable_to_users: true,
    set_contents: [],
    archived: false,
    ...NOWHERE,
    ...more,
  },
})
const piece = (id, code, at, more = {}) => ({
  ...{ id, code, article_id: 1, place: at, condition: 'ok', has_defect: false },
  ...{ inspection_result: null, inspection_due_at: null, ...NOWHERE, ...more },
})
const lot = (at, amount, condition = 'ok') => ({ place: at, amount, condition, last_shelf: null })
const article = (id, code, more) => ({
  ...{
    id,
    code,
    name: code,
    icon: null,
    weight: null,
    sellable: false,
    group_id: null,
    lots: [],
    losses: [],
    usable: 20,
  },
  ...{
    preferred_shelves: [],
    default_containers: [],
    has_pieces: false,
    inspection_months: null,
    refuses_due: false,
    ...more,
  },
})
const tally = (article_id, booked, counts = {}) => ({
  article_id,
  booked,
  blocked_out: 0,
  reserved_revision: 0,
  ...NO_COUNTS,
  ...counts,
})
const event = (id, status, start_at, end_at, lines) => ({
  ...{
    id,
    name: `E${id}`,
    customer_name: null,
    status,
    start_at,
    end_at,
    window_start: start_at,
    window_end: end_at,
    lines,
  },
})

export const PLACES = {
  W: 'Warehouse:1',
  R1: 'Container:1',
  R2: 'Container:2',
  C1: 'Container:3',
  C2: 'Container:4',
  E1: 'Event:1',
  E2: 'Event:2',
  E3: 'Event:3',
  KIM: 'User:1',
}
const { W, R1, R2, C1, C2, E1, E2, E3, KIM } = PLACES

/** E1 is being packed, E2 is coming back, and E3 is closed and has lost a cable. */
export function smallView() {
  const by = (name, records) => new Map(records.map((record) => [record[name], record]))
  return {
    places: by('key', [
      ...[
        [W, 'W'],
        [E1, 'E1'],
        [E2, 'E2'],
        [E3, 'E3'],
        [KIM, 'KIM'],
      ].map(([key, code]) => place(key, code)),
      place(R1, 'R1', W, { is_shelf: true }),
      place(R2, 'R2', W, { is_shelf: true }),
      place(C1, 'C1', R1, { set_contents: [{ article_id: 2, amount: 4 }] }),
      place(C2, 'C2', E2),
    ]),
    pieces: by('id', [
      piece(1, 'FREE', R1),
      piece(2, 'OUT', E2),
      piece(3, 'BROKEN', R1, { condition: 'defective', has_defect: true }),
      piece(4, 'FAILED', R1, { condition: 'defective', inspection_result: 'failed' }),
      piece(5, 'LOST', W, { condition: 'missing', has_defect: true }),
      piece(6, 'SOLD', null),
      piece(7, 'PACKED', E1),
    ]),
    articles: by('id', [
      article(1, 'LAMP', { has_pieces: true }),
      article(2, 'DMX', {
        lots: [lot(R1, 2), lot(R2, 5), lot(C1, 4), lot(E2, 2), lot(C2, 3), lot(KIM, 1), lot(W, 1, 'missing')],
        losses: [{ event_id: 3, case: null, amount: 1, was_defective: false }],
      }),
      article(3, 'TAPE', { lots: [lot(R1, 1)] }),
    ]),
    events: by('id', [
      event(1, 'packing', 5_000, 6_000, [tally(1, 2, { packed: 1 }), tally(2, 8)]),
      event(2, 'returning', 100, 200, [tally(1, 1, { packed: 1 }), tally(2, 5, { packed: 5 })]),
      event(3, 'closed', 10, 20, [tally(2, 1, { packed: 1, missing: 1 })]),
    ]),
  }
}

export const end = (name: 'from' | 'to', key: string) => {
  const [type, id] = key.split(':')
  return { [`${name}_packable_type`]: type, [`${name}_packable_id`]: Number(id) }
}

export function judge(view, scan) {
  const find = (records) => [...records.values()].find(({ code }) => code === scan.code)
  const [box, one, kind] = [find(view.places), find(view.pieces), find(view.articles)]
  const owner = box ? { place: box.key } : one ? { entity_id: one.id } : kind ? { article_id: kind.id } : null
  return judgeScan(view, scan, owner, CLOCK)
}

/** Any scan of these codes between these places, sensible or not. */
export function anyScan(codes: string[], places: string[]) {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
  const eventIds = places.filter((key) => key.startsWith('Event:')).map((key) => Number(key.slice(6)))
  return fc
    .record({
      code: fc.constantFrom(...codes),
      direction: fc.constantFrom('pack', 'pack', 'return', 'return', 'move', 'defect', 'repair'),
      event_id: fc.constantFrom(...eventIds),
      namesEvent: fc.boolean(),
      amount: fc.integer({ min: 1, max: 4 }),
      force: fc.boolean(),
      defective: fc.constantFrom(false, false, true),
      from_only: fc.boolean(),
      holders: maybe(fc.subarray(places.filter((key) => !key.startsWith('Container:')))),
      from: maybe(maybe(fc.constantFrom(...places))),
      to: maybe(fc.constantFrom(...places)),
    })
    .map(({ from, to, namesEvent, event_id, ...scan }) => ({
      ...scan,
      ...((namesEvent || scan.direction === 'pack') && { event_id }),
      ...(from && end('from', from)),
      ...(to && end('to', to)),
    }))
}
