import { sum } from '@shared/iterables'
import {
  allLines,
  type Load,
  type ShipmentCase,
  type ShipmentLine,
  weightOf,
} from '@server/ledger/events/load'
import type { PaperRow, PaperTable } from './paper'
import type { Wording } from './wording'

export function lineRows(lines: ShipmentLine[], { t, number, kilograms }: Wording): PaperRow[] {
  return lines.map((line) => ({
    cells: [number(line.amount), line.name, line.code, kilograms(line.weight)],
    note: [line.pieceCodes.join(', '), line.blocked && t('blocked', { list: line.blocked.join(', ') })]
      .filter(Boolean)
      .join(' · '),
  }))
}

/** Says "at least" when some article has no weight. */
export function weightText(load: Load, { t, kilograms }: Wording): string {
  const weight = weightOf(load)
  if (weight === 0) return ''
  return allLines(load).every((line) => line.weight !== null)
    ? kilograms(weight)
    : t('at_least', { weight: kilograms(weight) })
}

/** A case under a heading, then each case inside it under its own. */
export function caseRows(box: ShipmentCase, prefix: string, wording: Wording): PaperRow[] {
  const heading = [prefix, box.name, box.code, weightText(box, wording)].filter(Boolean).join(' · ')
  const isEmpty = box.lines.length + box.cases.length === 0
  return [
    { kind: 'group', cells: [heading] },
    ...(isEmpty ? [{ cells: ['', wording.t('empty_case')] }] : lineRows(box.lines, wording)),
    ...box.cases.flatMap((inner) => caseRows(inner, wording.t('inside', { code: box.code }), wording)),
  ]
}

export function gearColumns(t: Wording['t']): PaperTable['columns'] {
  return [
    { heading: t('amount'), width: 17, align: 'right' },
    { heading: t('article') },
    { heading: t('code'), width: 32 },
  ]
}

export function loadTable(load: Load, rows: PaperRow[], empty: string, wording: Wording): PaperTable {
  const { t, number } = wording
  const pieces = number(sum(allLines(load), (line) => line.amount))
  const total: PaperRow = {
    kind: 'total',
    cells: [
      pieces,
      t(load.cases.length || 'tare' in load ? 'total_with_cases' : 'total'),
      '',
      weightText(load, wording),
    ],
  }
  return {
    columns: [...gearColumns(t), { heading: t('weight'), width: 34, align: 'right' }],
    rows: rows.length ? [...rows, total] : [],
    empty,
  }
}
