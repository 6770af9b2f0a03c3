import { readDay } from '@renderer/text/day-and-time-text'

const DAY = String.raw`(\d\d?)[./](\d\d?)(?:[./](\d{4}|\d\d)?)?`
const RANGE = new RegExp(
  String.raw`\s(?:vom\s|from\s)?(\d\d?)(?:[./](\d\d?))?(?:[./](\d{4}|\d\d)?)?\s*(?:[-–]|bis|to)\s*${DAY}$`,
  'i',
)
/** With its last dot or a slash, since "1.5" is a cable's length. */
const ONE_DAY = new RegExp(String.raw`\s(?:am\s|on\s)?(?=\S*/|\S+\.\S+\.)${DAY}$`, 'i')

/** Without a year, the next such day. */
function dayFrom(earliest: string, day?: string, month?: string, year?: string): string | undefined {
  const years = year ? [year] : [0, 1].map((ahead) => parseInt(earliest) + ahead)
  return years
    .map((it) => readDay(`${day}.${month}.${it}`) ?? '')
    .find((read) => read && (year ?? read >= earliest))
}

/** Takes days such as `12.6.`, `12.–14.6.` or `30.12.27 - 2.1.28` off the end of a search. Both are included. */
export function readPeriod(text: string, today: string): { words: string; from?: string; to?: string } {
  const [range, one] = [RANGE.exec(text), ONE_DAY.exec(text)]
  const [firstDay, firstMonth, firstYear, day, month, year] = range?.slice(1) ?? [
    ...(one?.slice(1) ?? []),
    ...(one?.slice(1) ?? []),
  ]
  const to = dayFrom(today, day, month, year)
  const starts = (firstYear ? [firstYear] : [0, 1].map((back) => parseInt(to ?? '') - back)).map((it) =>
    readDay(`${firstDay}.${firstMonth ?? month}.${it}`),
  )
  const from = starts.find(
    (start) => start && to && start <= to && (firstMonth ?? start.slice(0, 7) === to.slice(0, 7)),
  )
  return from ? { words: text.slice(0, (range ?? one)?.index).trim(), from, to } : { words: text }
}
