// The sheets only serve the screen: every count is in the outbox.
import type { Count } from '@shared/api/stocktakes'
import { indexBy } from '@shared/iterables'
import type { PlaceKey } from '@shared/stock/places'
import type { Desk } from '../core/desk'
import type { CountSheet } from '../core/desk-state'

const EMPTY_SHEET: CountSheet = { heard: [], own: [], withdrawn: [] }

export function changeSheet(
  desk: Desk,
  place: PlaceKey,
  change: (sheet: CountSheet) => Partial<CountSheet>,
): void {
  const sheet = desk.state.sheets[place] ?? EMPTY_SHEET
  desk.set(({ sheets }) => ({ sheets: { ...sheets, [place]: { ...sheet, ...change(sheet) } } }))
}

/** Once the server lists a count of this station's, it is the server's to list or drop. */
export function hearCounts(desk: Desk, place: PlaceKey, heard: Count[]): void {
  const keys = new Set(heard.map((count) => count.key))
  changeSheet(desk, place, ({ own }) => ({ heard, own: own.filter(({ key }) => !keys.has(key)) }))
}

/** A coded piece or case once, however often it was scanned. */
export function countsIn({ heard, own, withdrawn }: CountSheet = EMPTY_SHEET): Count[] {
  const counts = [...heard, ...own].filter(({ key }) => !withdrawn.includes(key))
  return [...indexBy(counts, (count) => count.entity_id ?? count.container ?? count.key).values()]
}
