// What has been counted in the place at hand: by all stations as last heard, and by this one since.
import { create } from 'zustand'
import type { Count } from '@shared/api/stocktakes'
import { indexBy } from '@shared/iterables'
import type { PlaceKey } from '@shared/stock/places'

interface Sheet {
  heard: Count[]
  own: Count[]
  withdrawn: string[]
}

/** It only serves the screen: every count is in the outbox. */
export const useCountSheets = create<Partial<Record<PlaceKey, Sheet>>>(() => ({}))

function sheetOf(place: PlaceKey): Sheet {
  return useCountSheets.getState()[place] ?? { heard: [], own: [], withdrawn: [] }
}

export function changeSheet(place: PlaceKey, change: (sheet: Sheet) => Partial<Sheet>): void {
  useCountSheets.setState({ [place]: { ...sheetOf(place), ...change(sheetOf(place)) } })
}

/** Once the server lists a count of this station's, it is the server's to list or drop. */
export function hearCounts(place: PlaceKey, heard: Count[]): void {
  const keys = new Set(heard.map((count) => count.key))
  changeSheet(place, ({ own }) => ({ heard, own: own.filter(({ key }) => !keys.has(key)) }))
}

/** A coded piece or case once, however often it was scanned. */
export function countsIn(place: PlaceKey): Count[] {
  const { heard, own, withdrawn } = sheetOf(place)
  const counts = [...heard, ...own].filter(({ key }) => !withdrawn.includes(key))
  return [...indexBy(counts, (count) => count.entity_id ?? count.container ?? count.key).values()]
}
