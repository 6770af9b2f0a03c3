import type { DecimalMark } from '@shared/imports/fields'
import type { Cell } from '@server/base/spreadsheets/table'

/** Factors to the units that we store: centimetres, kilograms and pieces. */
export const UNITS = {
  length: { mm: 0.1, cm: 1, dm: 10, m: 100, in: 2.54, inch: 2.54, zoll: 2.54, '"': 2.54, ft: 30.48 },
  weight: { g: 0.001, gr: 0.001, gramm: 0.001, kg: 1, t: 1000, lb: 0.45359237, lbs: 0.45359237 },
  count: { x: 1, '×': 1, st: 1, stk: 1, stck: 1, stück: 1, stueck: 1, pc: 1, pcs: 1, pieces: 1 },
  money: { '€': 1, eur: 1, euro: 1, chf: 1, '£': 1, gbp: 1, $: 1, usd: 1, netto: 1, net: 1, '€ netto': 1 },
  months: {
    mon: 1,
    monat: 1,
    monate: 1,
    monaten: 1,
    month: 1,
    months: 1,
    jahr: 12,
    jahre: 12,
    jahren: 12,
    year: 12,
    years: 12,
  },
} satisfies Record<string, Record<string, number>>
export type Measure = keyof typeof UNITS

export function unitFactor(measure: Measure, unit: string): number | undefined {
  const factors: Record<string, number> = UNITS[measure]
  const key = unit.toLowerCase().replace(/\.$/, '')
  return Object.hasOwn(factors, key) ? factors[key] : undefined
}

const NUMBER_WITH_UNIT = /^([+\-−]?)([\d.,][\d.,'’\s]*)([^\d.,'’\s]\D*)?$/
const SPELLINGS: Record<DecimalMark, RegExp> = {
  point: /^(\d*|[1-9]\d{0,2}([,'’\s]\d{3})+)(\.\d*)?$/,
  comma: /^(\d*|[1-9]\d{0,2}([.'’\s]\d{3})+)(,\d*)?$/,
}

interface Readings {
  point?: number
  comma?: number
  unit: string
}

/** A price may have its currency first, and a dash for no cents. */
const withUnitLast = (cell: string): string =>
  cell
    .replace(/^(€|£|\$|EUR|CHF)\s*(.+)$/i, '$2 $1')
    .replace(/(\d[.,])[-–]+/, (_, whole: string) => `${whole}00`)

/** What a cell is worth under each decimal mark; `1.250` has two readings. */
export function readingsOf(cell: Cell): Readings {
  if (typeof cell === 'number') return { point: cell, comma: cell, unit: '' }
  if (/^\d([.,]\d+)?e[+-]?\d+$/i.test(cell)) return readingsOf(Number(cell.replace(',', '.')))
  const [, sign, spelled = '', unit = ''] = NUMBER_WITH_UNIT.exec(withUnitLast(cell)) ?? []
  const digits = spelled.trim()
  const read = (mark: DecimalMark, others: RegExp): number | undefined => {
    if (!/\d/.test(digits) || !SPELLINGS[mark].test(digits)) return undefined
    return Number(digits.replace(others, '').replace(',', '.')) * (sign && sign !== '+' ? -1 : 1)
  }
  return { point: read('point', /[^\d.]/g), comma: read('comma', /[^\d,]/g), unit }
}

/** The mark that these cells prove, unless they prove none or both. */
export function provenDecimalMark(cells: Cell[]): DecimalMark | 'both' | undefined {
  const proven = new Set<DecimalMark>()
  for (const cell of cells) {
    if (typeof cell === 'number' || !/[.,]/.test(cell)) continue
    const { point, comma } = readingsOf(cell)
    if ((point === undefined) !== (comma === undefined)) proven.add(point === undefined ? 'comma' : 'point')
  }
  return proven.size > 1 ? 'both' : [...proven][0]
}
