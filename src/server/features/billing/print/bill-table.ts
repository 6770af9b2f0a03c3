import { groupBy, sum } from '@shared/iterables'
import type { BillItem } from '@shared/money/bill'
import { FACTOR_ONE, percentOf } from '@shared/money/pricing'
import type { PaperRow, PaperTable } from '@server/features/papers/paper'
import type { Bill } from '../stored/bill'
import { isClaim, type BillWording } from './bill-wording'

const PICTURE_MM = 16

interface Column {
  key: string
  width?: number
  cell(item: BillItem, position: number): string
}

/** It has only the columns that say something. */
export function billTable(bill: Bill, { t, money, number, hundredths }: BillWording): PaperTable {
  const charged = bill.items.filter(({ amount }) => amount !== 0)
  const showsGross = bill.buyer.isPrivate && bill.sums.tax_cents !== 0
  const grossOf = ({ net_cents, rate }: BillItem): number => net_cents + percentOf(net_cents, rate)
  const all: (Column | false)[] = [
    { key: 'position', width: 10, cell: (_, position) => String(position) },
    { key: 'amount', width: 15, cell: ({ amount }) => number(amount) },
    { key: 'name', cell: ({ name }) => name },
    { key: isClaim(bill) ? 'value' : 'unit', width: 24, cell: ({ unit_cents }) => money(unit_cents) },
    charged.some(({ factor }) => factor !== FACTOR_ONE) && {
      key: 'factor',
      width: 13,
      cell: ({ factor }) => hundredths(factor),
    },
    charged.some(({ discount }) => discount > 0) && {
      key: 'discount',
      width: 16,
      cell: ({ discount }) => (discount ? `${hundredths(discount)} %` : ''),
    },
    bill.sums.taxes.length > 1 && { key: 'rate', width: 14, cell: ({ rate }) => `${hundredths(rate)} %` },
    { key: isClaim(bill) ? 'sum' : 'net', width: 27, cell: ({ net_cents }) => money(net_cents) },
    showsGross && { key: 'gross', width: 25, cell: (item) => money(grossOf(item)) },
  ]
  const columns = all.filter((column) => column !== false)
  const cellsWith = (cells: Record<string, string>): string[] => columns.map(({ key }) => cells[key] ?? '')
  const positions = new Map(charged.map((item, index) => [item, index + 1]))

  function rowOf(item: BillItem): PaperRow {
    const position = positions.get(item)
    if (!position) return { cells: cellsWith({ name: item.name }) }
    const picture = { photo: item.picture, photoHeight: isClaim(bill) ? undefined : PICTURE_MM }
    return {
      cells: columns.map(({ cell }) => cell(item, position)),
      note: item.description || undefined,
      ...picture,
    }
  }
  const sections = [...groupBy(bill.items, (item) => item.section)]
  const rows = sections.flatMap(([name, items]): PaperRow[] => {
    if (!name) return items.map(rowOf)
    const sums = {
      name: t('section_sum', { name }),
      net: money(sum(items, (it) => it.net_cents)),
      gross: money(sum(items, grossOf)),
    }
    return [
      { kind: 'group', cells: [name] },
      ...items.map(rowOf),
      ...(sections.length > 1 ? [{ kind: 'total' as const, cells: cellsWith(sums) }] : []),
    ]
  })
  return {
    columns: columns.map(({ key, width }) => ({
      heading: t(`column.${key}`),
      width,
      align: width ? 'right' : undefined,
    })),
    rows,
    empty: t('lacking.items'),
  }
}
