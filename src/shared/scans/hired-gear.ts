// What a verdict says about gear that is a supplier's. Stations that know nothing of it overlook these fields.
import type { ArticleState, HireState, PieceState } from '../api/replica'
import type { Verdict } from '../api/scans'
import { groupBy, sum } from '../iterables'
import { holderOf } from '../stock-view/place-tree'
import { contentsOf, type StockView } from '../stock-view/stock-view'
import { eventIdOf } from '../stock/places'
import { owedOf } from '../subhires/status'
import type { Situation, Step, Subject } from './plan'
import { NEEDED_SOON_MS } from './shortage-notes'

type GoingBack = NonNullable<Verdict['goes_back']>

export function hireOf(article: ArticleState | undefined, { subhire_id }: PieceState): HireState | undefined {
  return article?.hires?.find((hire) => hire.subhire_id === subhire_id)
}

function ofPiece({ articles }: StockView, piece: PieceState | undefined): GoingBack {
  const article = articles.get(piece?.article_id ?? 0)
  const hire = piece && hireOf(article, piece)
  return article && hire ? [{ supplier: hire.supplier, article_name: article.name, amount: 1 }] : []
}

/** Any uncoded piece will do, so it is said of those from the event that they were hired for, or once it is time. */
function ofUncoded(
  { view, clock }: Situation,
  articleId: number,
  amount: number,
  eventId: number | null,
): GoingBack {
  const article = view.articles.get(articleId)
  let rest = amount
  return (article?.hires ?? []).flatMap((hire) => {
    const isTime = (eventId !== null && hire.event_id === eventId) || hire.end_at < clock.now + NEEDED_SOON_MS
    const share = isTime ? Math.min(rest, owedOf(hire) - hire.labelled) : 0
    if (!article || share <= 0) return []
    rest -= share
    return [{ supplier: hire.supplier, article_name: article.name, amount: share }]
  })
}

export function goingBack(situation: Situation, subject: Subject, [step]: Step[]): GoingBack {
  const { view } = situation
  if (!step) return []
  const eventId = eventIdOf(holderOf(view.places, step.from))
  // What comes off a transfer has yet to be used.
  if (view.events.get(eventId ?? 0)?.to_warehouse_id) return []
  if (subject.kind === 'piece') return ofPiece(view, subject.piece)
  if (subject.kind === 'article') return ofUncoded(situation, subject.article.id, situation.amount, eventId)

  const contents = contentsOf(view, subject.place.key)
  const lots = groupBy(
    contents.filter(({ entity_id }) => !entity_id),
    (lot) => lot.article_id,
  )
  const all = [
    ...contents.flatMap(({ entity_id }) => ofPiece(view, view.pieces.get(entity_id ?? 0))),
    ...[...lots].flatMap(([id, same]) =>
      ofUncoded(
        situation,
        id,
        sum(same, (lot) => lot.amount),
        eventId,
      ),
    ),
  ]
  return [...groupBy(all, (each) => `${each.supplier} ${each.article_name}`)]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, same]) => ({ ...(same[0] as GoingBack[number]), amount: sum(same, (each) => each.amount) }))
}
