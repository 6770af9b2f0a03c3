import type { CartLineInput } from '@shared/api/events'
import type { Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { findEvent } from '@server/ledger/events/find-event'
import { readCartLines, type CartLine } from './cart-lines'
import { saveCart } from './save-cart'

export interface Replacement {
  article_id: number
  replacement_id: number
  amount?: number
  allow_shortage?: boolean
}

/** A bundle that loses an article is no longer that bundle, so its articles become lines of their own. */
function dissolve(line: CartLine): CartLineInput[] {
  return line.parts.map((part) => ({ article_id: part.article_id, amount: part.amount * line.amount }))
}

/** Returns how many were replaced: `amount`, or all that are still to pack. */
export async function replaceArticle(
  tx: Tx,
  eventId: number,
  { article_id, replacement_id, ...options }: Replacement,
): Promise<number> {
  await findEvent(tx, eventId)
  const tally = await tx.db
    .selectFrom('event_articles')
    .selectAll()
    .where((eb) => eb.and({ event_id: eventId, article_id }))
    .executeTakeFirst()
  const amount = Math.min(options.amount ?? Infinity, tally ? tally.booked - tally.packed : 0)
  if (amount <= 0 || article_id === replacement_id)
    throw refuse('events:nothing_to_replace', {}, 'article_id')

  const cart = await readCartLines(tx.db, eventId)
  const isLooseEnough = cart.some((line) => line.article_id === article_id && line.amount >= amount)
  const loosened = cart.flatMap((line) =>
    !isLooseEnough && line.parts.some((part) => part.article_id === article_id) ? dissolve(line) : [line],
  )
  let lacking = amount
  const lines = loosened.map((line) => {
    const taken = line.article_id === article_id ? Math.min(lacking, line.amount) : 0
    lacking -= taken
    return { ...line, amount: line.amount - taken }
  })
  lines.push({ article_id: replacement_id, amount })
  await saveCart(tx, eventId, {
    lines: lines.filter((line) => line.amount > 0),
    allow_shortage: options.allow_shortage,
  })
  return amount
}
