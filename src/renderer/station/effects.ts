// What a queued request does to the station's replica, so that the next verdict is right without the server.
import type { ArticleState, EventState, PieceState, PlaceState } from '@shared/api/replica'
import type { EventStatus } from '@shared/events/status'
import { applySteps, revertSteps, type AppliedStep } from '@shared/scans/apply-steps'
import type { ItemStep, Step } from '@shared/scans/plan'
import { holderOf } from '@shared/stock-view/place-tree'
import { tallyOf, type CodeOwner } from '@shared/stock-view/stock-view'
import type { MoveReason } from '@shared/stock/moves'
import { eventIdOf, type PlaceKey } from '@shared/stock/places'
import { addThings, lotKey, pieceKey } from '@shared/stock/things'
import type { SubhireStatus } from '@shared/subhires/status'
import { applyHire, setHireStatus, type HireEffect } from './hire-effect'
import type { Replica } from './replica'
import { applyTripEffect, type TripEffect } from './trip-effects'

export type Effect =
  /** `truck` has the events that come back together. */
  | { kind: 'steps'; steps: Step[]; truck?: number[]; reason?: MoveReason }
  | { kind: 'revert'; applied: AppliedStep[] }
  /** `sign` is -1 for taking the label off again. */
  | { kind: 'label'; code: string; step: ItemStep; sign: 1 | -1 }
  | { kind: 'code'; code: string; owner: CodeOwner }
  | { kind: 'status'; eventId: number; status: EventStatus }
  | { kind: 'replace'; eventId: number; articleId: number; replacementId: number; amount: number }
  | { kind: 'event'; id: number; change: Partial<EventState> }
  | { kind: 'place'; key: PlaceKey; change: Partial<PlaceState> }
  | { kind: 'article'; id: number; change: Partial<ArticleState> }
  | { kind: 'piece'; id: number; change: Partial<PieceState> }
  | HireEffect
  | { kind: 'hire_status'; subhireId: number; status: SubhireStatus }
  | { kind: 'all'; effects: Effect[] }
  | TripEffect

type EffectOf<Kind> = Extract<Effect, { kind: Kind }>

function label(replica: Replica, { code, step, sign }: EffectOf<'label'>): void {
  const { article_id, from: place, from_condition: condition } = step
  const article = replica.articles.get(article_id)
  if (!article) return
  const lot = article.lots.find((candidate) => candidate.place === place && candidate.condition === condition)
  const changed = { place, condition, last_shelf: lot?.last_shelf ?? null, amount: (lot?.amount ?? 0) - sign }
  const lots = [...article.lots.filter((other) => other !== lot), changed].filter(({ amount }) => amount > 0)
  replica.articles.set(article_id, { ...article, lots, has_pieces: article.has_pieces || sign > 0 })
  if (sign > 0)
    replica.guessPiece({
      article_id,
      code,
      place,
      condition,
      last_shelf: null,
      moved_at: null,
      moved_by: null,
      has_defect: condition === 'defective',
      inspection_result: null,
      inspection_due_at: null,
    })
  keepWaiting(replica, { code, step, sign })
  if (sign < 0) unlabel(replica, code)
}

/** What waits for a further trip does so with a label as without. */
function keepWaiting(replica: Replica, { code, step, sign }: Omit<EffectOf<'label'>, 'kind'>): void {
  const event = replica.events.get(eventIdOf(holderOf(replica.places, step.from)) ?? 0)
  const subject = replica.subjectOf(code)
  if (!event?.loading || subject?.kind !== 'piece') return
  const [lot, piece] = [lotKey(step.article_id, step.from), pieceKey(subject.piece.id)]
  if (!event.loading.waiting[sign > 0 ? lot : piece]) return
  const waiting = addThings(event.loading.waiting, { [lot]: -sign, [piece]: sign })
  replica.events.set(event.id, { ...event, loading: { ...event.loading, waiting } })
}

function unlabel(replica: Replica, code: string): void {
  const subject = replica.subjectOf(code)
  if (subject?.kind === 'piece') replica.pieces.set(subject.piece.id, { ...subject.piece, place: null })
  replica.guessCode(code, null)
}

function replace(replica: Replica, { eventId, articleId, replacementId, amount }: EffectOf<'replace'>): void {
  const event = replica.events.get(eventId)
  if (!event) return
  const [old, next] = [tallyOf(event, articleId), tallyOf(event, replacementId)]
  const lines = event.lines
    .filter((line) => line !== old && line !== next)
    .concat({ ...old, booked: old.booked - amount }, { ...next, booked: next.booked + amount })
  replica.events.set(eventId, { ...event, lines })
}

function noteTruck({ events }: Replica, eventIds: number[]): void {
  for (const event of eventIds.flatMap((id) => events.get(id) ?? [])) {
    const known = event.truck_mates ?? []
    const added = eventIds.filter((id) => id !== event.id && !known.includes(id))
    if (added.length > 0) events.set(event.id, { ...event, truck_mates: [...known, ...added] })
  }
}

/** Returns the effect that takes it back, if there is one. */
export function applyEffect(replica: Replica, effect: Effect, at: number): Effect | null {
  switch (effect.kind) {
    case 'steps':
      noteTruck(replica, effect.truck ?? [])
      return { kind: 'revert', applied: applySteps(replica, effect.steps, at, effect.reason) }
    case 'label':
      label(replica, effect)
      return { ...effect, sign: -1 }
    case 'hire':
      return applyHire(replica, effect)
    case 'hire_status':
      setHireStatus(replica, effect.subhireId, effect.status)
      break
    case 'mark':
    case 'trip':
    case 'departure':
    case 'signature':
      return applyTripEffect(replica, effect, at)
    case 'revert':
      revertSteps(replica, effect.applied, at)
      break
    case 'code':
      replica.guessCode(effect.code, effect.owner)
      break
    case 'status': {
      const event = replica.events.get(effect.eventId)
      if (event) replica.events.set(event.id, { ...event, status: effect.status })
      break
    }
    case 'event': {
      const event = replica.events.get(effect.id)
      if (event) replica.events.set(event.id, { ...event, ...effect.change })
      break
    }
    case 'place': {
      const place = replica.places.get(effect.key)
      if (place) replica.places.set(place.key, { ...place, ...effect.change })
      break
    }
    case 'article': {
      const article = replica.articles.get(effect.id)
      if (article) replica.articles.set(article.id, { ...article, ...effect.change })
      break
    }
    case 'piece': {
      const piece = replica.pieces.get(effect.id)
      if (piece) replica.pieces.set(piece.id, { ...piece, ...effect.change })
      break
    }
    case 'all':
      for (const part of effect.effects) applyEffect(replica, part, at)
      break
    case 'replace':
      replace(replica, effect)
  }
  return null
}
