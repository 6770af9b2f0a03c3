// What hired gear does to the replica as it comes from its supplier or goes back.
import type { ArticleState, HireState, Lot } from '@shared/api/replica'
import { NEVER_DUE } from '@shared/care/inspections'
import { sum } from '@shared/iterables'
import { hireChange } from '@shared/subhires/handover'
import type { Replica } from './replica'

/** With `code`, one piece that carries its supplier's label. */
export type HiredPart = Pick<Lot, 'place' | 'condition' | 'amount'> & { code?: string }

export interface HireEffect {
  kind: 'hire'
  articleId: number
  /** The article's line, or an empty one if it comes unasked. */
  line: HireState
  parts: HiredPart[]
  isComing: boolean
  isUndo: boolean
}

function shiftLots(lots: Lot[], { place, condition, amount }: HiredPart, sign: number): Lot[] {
  const lot = lots.find((each) => each.place === place && each.condition === condition)
  const changed = { last_shelf: null, ...lot, place, condition, amount: (lot?.amount ?? 0) + sign * amount }
  return [...lots.filter((other) => other !== lot), changed].filter((each) => each.amount > 0)
}

function shiftPiece(
  replica: Replica,
  { articleId, line, isComing, isUndo }: HireEffect,
  code: string,
  part: HiredPart,
): void {
  const known = replica.subjectOf(code)
  if (isComing && !isUndo)
    replica.guessPiece({
      article_id: articleId,
      subhire_id: line.subhire_id,
      code,
      place: part.place,
      condition: 'ok',
      last_shelf: null,
      moved_at: null,
      moved_by: null,
      inspection_result: null,
      inspection_due_at: NEVER_DUE,
    })
  else if (known?.kind === 'piece')
    replica.pieces.set(known.piece.id, { ...known.piece, place: isComing ? part.place : null })
}

/** Changes a sub-hire in all of its articles. Closing it takes it out of them. */
export function setHireStatus(replica: Replica, subhireId: number, status: HireState['status']): void {
  for (const article of [...replica.articles.values()]) {
    if (!article.hires?.some((hire) => hire.subhire_id === subhireId)) continue
    const hires = article.hires.flatMap((hire) =>
      hire.subhire_id !== subhireId ? hire : status === 'returned' ? [] : { ...hire, status },
    )
    replica.articles.set(article.id, { ...article, hires })
  }
}

/** Returns the effect that takes it back. */
export function applyHire(replica: Replica, effect: HireEffect): HireEffect {
  const { articleId, parts, isComing, isUndo } = effect
  const article = replica.articles.get(articleId)
  const [sign, [column, countSign]] = [isComing ? 1 : -1, hireChange(isComing, isUndo)]
  if (article) {
    const before = article.hires?.find((hire) => hire.subhire_id === effect.line.subhire_id)
    const line = before ?? effect.line
    const labels = parts.filter((part) => part.code).length
    const after = {
      ...line,
      [column]: line[column] + countSign * sum(parts, (part) => part.amount),
      labelled: line.labelled + sign * labels,
    }
    const change: Partial<ArticleState> = {
      hires: before
        ? article.hires?.map((hire) => (hire === before ? after : hire))
        : [...(article.hires ?? []), after],
      lots: parts.reduce((lots, part) => (part.code ? lots : shiftLots(lots, part, sign)), article.lots),
      usable: article.usable + sign * sum(parts, (part) => (part.condition === 'ok' ? part.amount : 0)),
      has_pieces: article.has_pieces || labels > 0,
    }
    replica.articles.set(articleId, { ...article, ...change })
    for (const part of parts) if (part.code) shiftPiece(replica, effect, part.code, part)
    if (line.status === 'inquired') setHireStatus(replica, line.subhire_id, 'ordered')
  }
  return { ...effect, isComing: !isComing, isUndo: true }
}
