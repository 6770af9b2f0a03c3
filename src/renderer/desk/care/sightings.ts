// What has been seen in the cases that are being checked. It is stored, so that a crash loses no scan.
import { create } from 'zustand'
import type { PlaceState } from '@shared/api/replica'
import { amountOf, type Amount } from '@shared/care/case-report'
import { DAY_MS } from '@shared/durations'
import { sortBy } from '@shared/iterables'
import type { Content } from '@shared/stock-view/stock-view'
import type { Sighting, Sightings } from '@renderer/station/station-store'
import type { Desk } from '../desk-state'

/** After this long, nobody knows any more what was taken out again. */
const KEPT_MS = DAY_MS

export const useSightings = create<Sightings>(() => ({}))
let isLoaded = false

/** Must have ended before a case is shown. */
export async function loadSightings({ station }: Desk): Promise<void> {
  if (!isLoaded) useSightings.setState(await station.store.sightings(), true)
  isLoaded = true
}

/** A case that has been moved since may have been opened, so what was seen before no longer counts. */
export function sightingsIn(box: PlaceState, now: number): Sighting[] {
  const since = Math.max(box.moved_at ?? 0, now - KEPT_MS)
  return (useSightings.getState()[box.key] ?? []).filter(({ at }) => at >= since)
}

export async function setSightings({ station }: Desk, box: PlaceState, sightings: Sighting[]): Promise<void> {
  const all: Sightings = { ...useSightings.getState(), [box.key]: sightings }
  if (sightings.length === 0) delete all[box.key]
  await station.store.setSightings(all)
  useSightings.setState(all, true)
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
