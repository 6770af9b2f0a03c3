// What has been seen in the cases that are being checked. It is stored, so that a crash loses no scan.
import type { PlaceState } from '@shared/api/replica'
import { amountOf, type Amount } from '@shared/care/case-report'
import { DAY_MS } from '@shared/durations'
import { sortBy } from '@shared/iterables'
import type { Content } from '@shared/stock-view/stock-view'
import type { Sighting, Sightings } from '@renderer/station/station-store'
import type { Desk } from '../core/desk'

/** After this long, nobody knows any more what was taken out again. */
const KEPT_MS = DAY_MS

/** Must have ended before a case is shown. */
export async function loadSightings(desk: Desk): Promise<void> {
  if (!desk.state.sightings) desk.set({ sightings: await desk.station.store.sightings() })
}

/** A case that has been moved since may have been opened, so what was seen before no longer counts. */
export function sightingsIn(all: Sightings | null, box: PlaceState, now: number): Sighting[] {
  const since = Math.max(box.moved_at ?? 0, now - KEPT_MS)
  return (all?.[box.key] ?? []).filter(({ at }) => at >= since)
}

export async function setSightings(desk: Desk, box: PlaceState, sightings: Sighting[]): Promise<void> {
  const all: Sightings = { ...desk.state.sightings, [box.key]: sightings }
  if (sightings.length === 0) delete all[box.key]
  await desk.station.store.setSightings(all)
  desk.set({ sightings: all })
}

export function unseenOf(contents: Content[], sightings: Sighting[]): Content[] {
  const pieceIds = new Set(sightings.map((sighting) => sighting.entity_id))
  const uncoded: Amount[] = sightings.filter((sighting) => !sighting.entity_id)
  return sortBy(contents, (content) => [content.condition === 'ok']).flatMap((content) => {
    if (content.entity_id) return pieceIds.has(content.entity_id) ? [] : [content]
    const seen = Math.min(content.amount, amountOf(uncoded, content.article_id))
    uncoded.push({ article_id: content.article_id, amount: -seen })
    return seen < content.amount ? [{ ...content, amount: content.amount - seen }] : []
  })
}
