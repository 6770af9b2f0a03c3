// What has been seen in the cases that are being checked. It is stored, so that a crash loses no scan.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { PlaceState } from '@shared/api/replica'
import { amountOf, type Amount } from '@shared/care/case-report'
import { sortBy } from '@shared/collections'
import type { Content } from '@shared/stock/stock-view'
import { platform } from '@renderer/platform/platform'
import { instanceId } from '@renderer/session/session'

export interface Sighting extends Amount {
  entity_id: number | null
  at: number
}

/** After this long, nobody knows any more what was taken out again. */
const KEPT_MS = 24 * 3_600_000

export const useSightings = create<Record<string, Sighting[]>>()(persist(() => ({}), { name: 'case_checks' }))

// Chromium would otherwise take some seconds to write it to the disk.
useSightings.subscribe(() => void platform.desktop?.flushStorage())

const keyOf = (box: PlaceState): string => `${instanceId()} ${box.key}`

/** A case that has been moved since may have been opened, so what was seen before no longer counts. */
export function sightingsIn(box: PlaceState, now: number): Sighting[] {
  const since = Math.max(box.moved_at ?? 0, now - KEPT_MS)
  return (useSightings.getState()[keyOf(box)] ?? []).filter(({ at }) => at >= since)
}

export function setSightings(box: PlaceState, sightings: Sighting[]): void {
  const all = Object.entries({ ...useSightings.getState(), [keyOf(box)]: sightings })
  useSightings.setState(Object.fromEntries(all.filter(([, seen]) => seen.length > 0)), true)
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
