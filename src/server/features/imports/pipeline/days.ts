import { DateTime } from 'luxon'

export type DayOrder = 'day_first' | 'month_first'

const NAMED_MONTHS = ['d MMM yyyy', 'd MMMM yyyy', 'MMM d yyyy', 'MMMM d yyyy']
const WITH_TIME = /[ T]\d\d?:\d\d.*$/
const THREE_PARTS = /^(\d\d?)([./-]) ?(\d\d?)\2 ?(\d\d|\d{4})$/

function dayOf(year = '', month = '', day?: string): string | undefined {
  const first = DateTime.utc(Number(year.padStart(4, '20')), Number(month), Number(day ?? 1))
  const date = day ? first : first.endOf('month')
  return date.isValid && date.year >= 1980 && date.year < 2200 ? date.toFormat('yyyy-MM-dd') : undefined
}

/** As a spreadsheet counts days, or with the month's name. */
function spelledDay(text: string): string | undefined {
  const plain = text.replace(/[.,\s-]+/g, ' ')
  const readings = /^\d{5}$/.test(text)
    ? [DateTime.utc(1899, 12, 30).plus({ days: Number(text) })]
    : ['de', 'en'].flatMap((locale) =>
        NAMED_MONTHS.map((format) => DateTime.fromFormat(plain, format, { locale })),
      )
  const date = readings.find((it) => it.isValid)
  return date && dayOf(String(date.year), String(date.month), String(date.day))
}

/** The day that a text names in each order. A test label gives only the month, which stands for its last day. */
export function daysIn(cell: string): Partial<Record<DayOrder, string>> {
  const text = cell.replace(WITH_TIME, '')
  const [, first, mark, second, year] = THREE_PARTS.exec(text) ?? []
  if (mark === '/') return { day_first: dayOf(year, second, first), month_first: dayOf(year, first, second) }
  const iso = /^(\d{4})[./-](\d\d?)(?:[./-](\d\d?))?$/.exec(text)
  const month = /^(\d\d?)[./-](\d{4})$|^(\d\d?)\/(\d\d)$/.exec(text)?.filter(Boolean)
  const day = mark
    ? dayOf(year, second, first)
    : iso
      ? dayOf(iso[1], iso[2], iso[3])
      : month
        ? dayOf(month[2], month[1])
        : spelledDay(text)
  return { day_first: day, month_first: day }
}

/** The order that these cells prove, unless they prove none or both. */
export function provenDayOrder(cells: string[]): DayOrder | undefined {
  const proven = new Set<DayOrder>()
  for (const { day_first, month_first } of cells.filter((cell) => cell.includes('/')).map(daysIn))
    if (!day_first !== !month_first) proven.add(day_first ? 'day_first' : 'month_first')
  return proven.size === 1 ? [...proven][0] : undefined
}
