// What has been seen in the cases that are being checked. It is stored, so that a crash loses no scan.
import type { PlaceState } from '@shared/api/replica'
import { amountOf, type Amount } from '@shared/care/case-report'
import { DAY_MS } from '@shared/durations'
import { sortBy } from '@shared/iterables'
import type { Content } from '@shared/stock-view/stock-view'
import type { Sighting, Sightings } from '@renderer/station/station-store'
import type { Desk, DeskStep } from '../core/desk'
import type { Gear } from '../core/desk-state'

/** After this long, nobody knows any more what was taken out again. */
const KEPT_MS = DAY_MS

export function checkedCase(desk: Desk): PlaceState | undefined {
  const { caseKey } = desk.state
  return caseKey ? desk.stock.places.get(caseKey) : undefined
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

/** Notes gear as seen, and returns how to take that back. */
export async function noteSeen(
  desk: Desk,
  box: PlaceState,
  gear: Gear,
  amount: number,
  { isDefective = false } = {},
): Promise<DeskStep> {
  const entity_id = gear.kind === 'piece' ? gear.piece.id : null
  const at = Math.max(desk.now, box.moved_at ?? 0)
  const sighting: Sighting = {
    article_id: gear.article.id,
    entity_id,
    amount: entity_id ? 1 : amount,
    at,
    isDefective,
  }
  await setSightings(desk, box, [...sightingsIn(desk.state.sightings, box, at), sighting])
  return () =>
    setSightings(
      desk,
      box,
      sightingsIn(desk.state.sightings, box, at).filter((other) => other !== sighting),
    )
}

/** Uncoded pieces that were seen count as the sound ones first: the defective ones may be in the workshop. */
export function unseenOf(contents: Content[], sightings: Sighting[]): Content[] {
  const pieceIds = new Set(sightings.map((sighting) => sighting.entity_id))
  const uncoded = sightings.filter((sighting) => !sighting.entity_id)
  const sound: Amount[] = uncoded.filter((sighting) => !sighting.isDefective)
  const defective: Amount[] = uncoded.filter((sighting) => sighting.isDefective)
  return sortBy(contents, (content) => [content.condition !== 'ok']).flatMap((content) => {
    const { article_id, entity_id, condition } = content
    if (entity_id) return pieceIds.has(entity_id) ? [] : [content]
    let amount = content.amount
    for (const seen of condition === 'ok' ? [sound] : [defective, sound]) {
      const share = Math.min(amount, amountOf(seen, article_id))
      seen.push({ article_id, amount: -share })
      amount -= share
    }
    return amount > 0 ? [{ ...content, amount }] : []
  })
}
