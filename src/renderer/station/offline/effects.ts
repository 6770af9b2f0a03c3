// What a queued request does to the station's copy, so that the next verdict is right without the server.
import type { ArticleState, PieceState, PlaceState } from '@shared/api/replica'
import type { EventStatus } from '@shared/events/status'
import { applySteps, revertSteps, type AppliedStep } from '@shared/scans/apply-steps'
import type { ItemStep, Step } from '@shared/scans/ruling'
import type { PlaceKey } from '@shared/stock/places'
import { lineOf, type CodeOwner } from '@shared/stock/stock-view'
import type { StockCopy } from './stock-copy'

export type Effect =
  | { kind: 'steps'; steps: Step[] }
  | { kind: 'revert'; applied: AppliedStep[] }
  /** `sign` is -1 for taking the label off again. */
  | { kind: 'label'; code: string; step: ItemStep; sign: 1 | -1 }
  | { kind: 'code'; code: string; owner: CodeOwner }
  | { kind: 'status'; eventId: number; status: EventStatus }
  | { kind: 'replace'; eventId: number; articleId: number; replacementId: number; amount: number }
  | { kind: 'place'; key: PlaceKey; change: Partial<PlaceState> }
  | { kind: 'article'; id: number; change: Partial<ArticleState> }
  | { kind: 'piece'; id: number; change: Partial<PieceState> }
  | { kind: 'all'; effects: Effect[] }

type EffectOf<Kind> = Extract<Effect, { kind: Kind }>

function label(copy: StockCopy, { code, step, sign }: EffectOf<'label'>): void {
  const { article_id, from: place, from_condition: condition } = step
  const article = copy.articles.get(article_id)
  if (!article) return
  const lot = article.lots.find((candidate) => candidate.place === place && candidate.condition === condition)
  const changed = { place, condition, last_shelf: lot?.last_shelf ?? null, amount: (lot?.amount ?? 0) - sign }
  const lots = [...article.lots.filter((other) => other !== lot), changed].filter(({ amount }) => amount > 0)
  copy.articles.set(article_id, { ...article, lots, has_pieces: article.has_pieces || sign > 0 })
  if (sign > 0)
    copy.guessPiece({
      article_id,
      code,
      place,
      condition,
      last_shelf: null,
      moved_at: null,
      moved_by: null,
      inspection_result: null,
      inspection_due_at: null,
    })
  else unlabel(copy, code)
}

function unlabel(copy: StockCopy, code: string): void {
  const subject = copy.subjectOf(code)
  if (subject?.kind === 'piece') copy.pieces.set(subject.piece.id, { ...subject.piece, place: null })
  copy.guessCode(code, null)
}

function replace(copy: StockCopy, { eventId, articleId, replacementId, amount }: EffectOf<'replace'>): void {
  const event = copy.events.get(eventId)
  if (!event) return
  const [old, next] = [lineOf(event, articleId), lineOf(event, replacementId)]
  const lines = event.lines
    .filter((line) => line !== old && line !== next)
    .concat({ ...old, booked: old.booked - amount }, { ...next, booked: next.booked + amount })
  copy.events.set(eventId, { ...event, lines })
}

/** Returns the effect that takes it back, if there is one. */
export function applyEffect(copy: StockCopy, effect: Effect, at: number): Effect | null {
  switch (effect.kind) {
    case 'steps':
      return { kind: 'revert', applied: applySteps(copy, effect.steps, at) }
    case 'label':
      label(copy, effect)
      return { ...effect, sign: -1 }
    case 'revert':
      revertSteps(copy, effect.applied, at)
      break
    case 'code':
      copy.guessCode(effect.code, effect.owner)
      break
    case 'status': {
      const event = copy.events.get(effect.eventId)
      if (event) copy.events.set(event.id, { ...event, status: effect.status })
      break
    }
    case 'place': {
      const place = copy.places.get(effect.key)
      if (place) copy.places.set(place.key, { ...place, ...effect.change })
      break
    }
    case 'article': {
      const article = copy.articles.get(effect.id)
      if (article) copy.articles.set(article.id, { ...article, ...effect.change })
      break
    }
    case 'piece': {
      const piece = copy.pieces.get(effect.id)
      if (piece) copy.pieces.set(piece.id, { ...piece, ...effect.change })
      break
    }
    case 'all':
      for (const part of effect.effects) applyEffect(copy, part, at)
      break
    case 'replace':
      replace(copy, effect)
  }
  return null
}
