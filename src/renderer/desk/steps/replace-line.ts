import type { ArticleState, Tally, EventState } from '@shared/api/replica'
import { sortBy } from '@shared/iterables'
import type { Subject } from '@shared/scans/plan'
import { tallyOf } from '@shared/stock-view/stock-view'
import { askForScan } from '../core/ask'
import type { Desk, DeskStep } from '../core/desk'
import { text } from '../core/wording'
import { bookScan, scanFor } from './book-scan'
import { openEventOf, toPackOf } from './open-event'

/** As many as the panel has room for; any other line is named by scanning its article. */
const MAX_CHOICES = 4

async function replace(
  desk: Desk,
  eventId: number,
  [articleId, replacementId]: [number, number],
  most: number,
): Promise<void> {
  const event = desk.stock.events.get(eventId)
  const amount = Math.min(most, event ? toPackOf(tallyOf(event, articleId)) : 0)
  if (amount <= 0) return
  // The replacement is in the person's hand; if that leaves another event short, its verdict says so.
  const body = { article_id: articleId, replacement_id: replacementId, amount, allow_shortage: true }
  const effect = { kind: 'replace', eventId, articleId, replacementId, amount } as const
  await desk.station.request('POST events/{id}/replace', { params: { id: eventId }, body }, effect)
}

function askWhichLine(
  desk: Desk,
  event: EventState,
  replacement: ArticleState,
  code: string,
  amount: number,
): void {
  const lines = event.lines.filter((line) => toPackOf(line) > 0 && line.article_id !== replacement.id)
  if (lines.length === 0) return desk.tell({ tone: 'error', title: text('replace.nothingOpen') })

  const replacing =
    (line: Tally): DeskStep =>
    async (desk) => {
      const open = toPackOf(line)
      await replace(desk, event.id, [line.article_id, replacement.id], open)
      await bookScan(desk, { ...scanFor(desk, code, 'pack'), amount })
      desk.amend({ takeBack: () => replace(desk, event.id, [replacement.id, line.article_id], open) })
    }
  const likeliest = sortBy(lines, (line) => [
    desk.stock.articles.get(line.article_id)?.group_id !== replacement.group_id,
  ])
  const choices = likeliest.slice(0, MAX_CHOICES).map((line) => ({
    label: `${toPackOf(line)} × ${desk.stock.articles.get(line.article_id)?.name ?? ''}`,
    run: replacing(line),
  }))
  const onScan = (subject: Subject | null): DeskStep | undefined => {
    const line =
      subject && subject.kind !== 'place' && lines.find(({ article_id }) => article_id === subject.article.id)
    return line ? replacing(line) : undefined
  }
  desk.tell({
    tone: 'ask',
    title: text('replace.which', { name: replacement.name }),
    details: [text('replace.how')],
    picture: replacement.icon,
    question: { choices, onScan },
  })
}

/** Books the article that was just refused, or else the one scanned next, for what is still to pack of a line. */
export function askForReplacement(desk: Desk): void {
  const { notice, amount } = desk.state
  const event = openEventOf(desk)
  if (!event) return
  const stepFor = (subject: Subject | null, code: string, count = amount || 1): DeskStep | undefined =>
    subject && subject.kind !== 'place'
      ? () => askWhichLine(desk, event, subject.article, code, count)
      : undefined
  const refused = notice?.question?.scanned
  const step = refused && stepFor(desk.stock.subjectOf(refused.code), refused.code, refused.amount)
  if (step) void step(desk)
  else askForScan(desk, text('replace.ask'), stepFor)
}
