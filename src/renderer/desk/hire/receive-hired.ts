import type { ArticleState } from '@shared/api/replica'
import { isFitCode } from '@shared/codes/fit-code'
import { sortBy } from '@shared/iterables'
import type { Subject } from '@shared/scans/plan'
import { placeId, placeKey, placeType } from '@shared/stock/places'
import { choicesAsked } from '../core/ask'
import type { Desk } from '../core/desk'
import { nameAt, text } from '../core/wording'
import { linesOf, openOf, type HireLine } from './subhires'
import { aboutHired, tellHired, type Hired } from './tell-hired'

async function book(desk: Desk, { article: _other, ...head }: HireLine, hired: Hired): Promise<void> {
  const { article, amount, label } = hired
  const place = desk.state.to ?? placeKey('Warehouse', desk.around.warehouseId() ?? head.warehouse_id)
  const booking = await desk.station.book(
    'POST subhires/{id}/receipts',
    { id: head.subhire_id },
    {
      article_id: article.id,
      ...(label ? { codes: [label] } : { amount }),
      to_packable_type: placeType(place),
      to_packable_id: placeId(place),
    },
    {
      kind: 'hire',
      articleId: article.id,
      line: { ...head, amount: 0, received: 0, returned: 0, labelled: 0 },
      parts: [{ place, condition: 'ok', amount, code: label }],
      isComing: true,
      isUndo: false,
    },
  )
  const details = [text('bookedTo', { place: nameAt(desk.stock, place) })]
  tellHired(desk, 'hire_in', hired, details, { booking })
}

/** What was not ordered needs one confirmation. */
function receive(desk: Desk, head: HireLine, hired: Hired): void | Promise<void> {
  const line = linesOf(desk.stock, head.subhire_id).find(({ article }) => article.id === hired.article.id)
  if (line && hired.amount <= openOf(line, 'hire_in')) return book(desk, head, hired)
  desk.tellUnbooked({
    tone: 'error',
    title: text(line?.amount ? 'hire.moreThanOrdered' : 'hire.notOrdered'),
    ...aboutHired(hired),
    progress: line && text('ofBooked', { out: line.received, booked: line.amount }),
    question: { confirm: { label: text('hire.takeAnyway'), run: () => book(desk, head, hired) } },
  })
}

/** A supplier's label does not say what it is stuck on. The answer holds until that line is full, or "cancel". */
function receiveLabel(desk: Desk, lines: HireLine[], head: HireLine, label: string): void | Promise<void> {
  if (!isFitCode(label))
    return desk.tellUnbooked({ tone: 'error', title: text('assign.unfit'), subject: label })
  const takeAs = (article: ArticleState): void | Promise<void> => {
    desk.set({ articleId: article.id })
    return receive(desk, head, { article, amount: 1, label })
  }
  const chosen = lines.find((line) => line.article.id === desk.state.articleId && openOf(line, 'hire_in') > 0)
  const known = chosen ?? (lines.length === 1 ? head : undefined)
  if (known) return takeAs(known.article)

  const choices = sortBy(lines, (line) => [openOf(line, 'hire_in') === 0]).map(({ article }) => ({
    label: article.name,
    run: () => takeAs(article),
  }))
  desk.tellUnbooked(
    choicesAsked({ tone: 'ask', title: text('hire.whichArticle'), subject: label }, choices, (subject) =>
      subject?.kind === 'article' ? () => takeAs(subject.article) : undefined,
    ),
  )
}

export function receiveHired(
  desk: Desk,
  lines: [HireLine, ...HireLine[]],
  gear: Exclude<Subject, { kind: 'place' }> | null,
  code: string,
  amount: number,
): void | Promise<void> {
  const [head] = lines
  if (gear?.kind === 'article') return receive(desk, head, { article: gear.article, amount })
  // A label that has been here before is free again.
  if (!gear?.piece.place) return receiveLabel(desk, lines, head, code.trim())

  const about = aboutHired({ article: gear.article, amount: 1, label: gear.piece.code })
  if (gear.piece.subhire_id === head.subhire_id)
    return desk.tellUnbooked({ tone: 'info', title: text('hire.alreadyHere'), ...about })
  desk.tellUnbooked({ tone: 'error', title: text('hire.notOfThis'), ...about })
}
