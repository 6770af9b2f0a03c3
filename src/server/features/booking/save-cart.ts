import { sql } from 'kysely'
import type { CartLineInput } from '@shared/api/events'
import { lineKey } from '@shared/events/line-key'
import { distinct, groupBy, mustGet, sum } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { inBatches } from '@server/base/db/batches'
import { isCrew, type Tx } from '@server/base/db/context'
import { updateRecord } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { guardAvailability } from '@server/ledger/availability/guard'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { findEvent, requireEditable } from '@server/ledger/events/find-event'
import { recordHistory } from '@server/ledger/events/history'
import { bookedAmounts, completeLines, readCartLines, requireBookable, type CartLine } from './cart-lines'
import { requireMayBook } from './may-book'

export interface CartChange {
  lines: CartLineInput[]
  allow_shortage?: boolean
  version?: number
}

interface Difference {
  article_id: number
  from: number
  to: number
}

function differencesOf(before: CartLine[], after: CartLine[]): Difference[] {
  const [from, to] = [bookedAmounts(before), bookedAmounts(after)]
  return distinct([...to.keys(), ...from.keys()])
    .map((article_id) => ({ article_id, from: from.get(article_id) ?? 0, to: to.get(article_id) ?? 0 }))
    .filter((difference) => difference.from !== difference.to)
}

/** What can no longer be booked may stay, also as the articles of a dissolved bundle, but must not grow. */
function addsNothingTo(before: CartLine[], after: CartLine[]): (line: CartLine) => boolean {
  const [had, has] = [bookedAmounts(before), bookedAmounts(after)]
  const units = (lines: CartLine[], { collection_id, article_id }: CartLine): number =>
    sum(lines, (line) =>
      line.collection_id === collection_id && line.article_id === article_id ? line.amount : 0,
    )
  return (line) =>
    units(after, line) <= units(before, line) ||
    (line.article_id !== null && mustGet(has, line.article_id) <= (had.get(line.article_id) ?? 0))
}

async function store(tx: Tx, event_id: number, lines: CartLine[], differences: Difference[]): Promise<void> {
  const merged = [...groupBy(lines, lineKey).values()].map((same) => {
    const line = same[0] as CartLine
    return { ...line, event_id, amount: sum(same, ({ amount }) => amount), parts: JSON.stringify(line.parts) }
  })
  await tx.db.deleteFrom('cart_lines').where('event_id', '=', event_id).execute()
  await inBatches(
    merged,
    async (batch) => void (await tx.db.insertInto('cart_lines').values(batch).execute()),
  )

  const rows = differences.map(({ article_id, to }) => ({
    event_id,
    article_id,
    booked: to,
    reserved_revision: tx.revision,
  }))
  const reserved_revision = sql<number>`case when event_articles.booked = 0
    then excluded.reserved_revision else event_articles.reserved_revision end`
  await inBatches(rows, async (batch) => {
    await tx.db
      .insertInto('event_articles')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(['event_id', 'article_id'])
          .doUpdateSet({ booked: sql`excluded.booked`, reserved_revision }),
      )
      .execute()
  })
  await updateRecord(tx, 'events', event_id, {})
  tx.touch('events', event_id)
}

async function recordDifferences(tx: Tx, eventId: number, differences: Difference[]): Promise<void> {
  const articles = await loadArticleRefs(
    tx.db,
    differences.map((difference) => difference.article_id),
  )
  const changes = differences.map((difference) => ({
    ...difference,
    name: mustGet(articles, difference.article_id).name,
  }))
  await recordHistory(tx, eventId, 'cart', { changes })
}

export async function saveCart(tx: Tx, id: number, change: CartChange): Promise<void> {
  const event = await findEvent(tx, id, change.version)
  requireEditable(tx, event)
  await requireMayBook(tx)
  const before = await readCartLines(tx.db, id)
  if (event.status === 'requested' && !isCrew(tx.actor) && before.length > 0 && change.lines.length === 0)
    throw refuse('events:request_emptied')
  const lines = await completeLines(tx.db, change.lines, before)
  await requireBookable(tx, lines, addsNothingTo(before, lines))
  const differences = differencesOf(before, lines)
  const fieldsOf = (articleId: number): string[] =>
    lines.flatMap((line, index) =>
      line.parts.some((part) => part.article_id === articleId) ? [`lines.${index}.amount`] : [],
    )
  const excessive = differences.find(({ to }) => to > LIMITS.amount)
  if (excessive) throw refuse('fields:at_most', { max: LIMITS.amount }, fieldsOf(excessive.article_id)[0])

  const guard = { eventId: id, allowShortage: change.allow_shortage, fieldsOf }
  await guardAvailability(tx, guard, async () => {
    await store(tx, id, lines, differences)
    // A draft's cart changes with every click, and nobody relies on it yet.
    if (event.status !== 'draft' && differences.length > 0) await recordDifferences(tx, id, differences)
  })
}
