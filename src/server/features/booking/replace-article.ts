import { sum } from '@shared/iterables'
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
function dissolve(line: CartLine): CartLine[] {
  return line.parts.map(({ article_id, amount }) => {
    return {
      article_id,
      collection_id: null,
      amount: amount * line.amount,
      parts: [{ article_id, amount: 1 }],
    }
  })
}

/** The cart with that many fewer of an article. */
export function takeOff(cart: CartLine[], articleId: number, amount: number): CartLine[] {
  const isLooseEnough = sum(cart, (line) => (line.article_id === articleId ? line.amount : 0)) >= amount
  const loosened = cart.flatMap((line) =>
    !isLooseEnough && line.parts.some((part) => part.article_id === articleId) ? dissolve(line) : [line],
  )
  let lacking = amount
  return loosened.flatMap((line) => {
    const taken = line.article_id === articleId ? Math.min(lacking, line.amount) : 0
    lacking -= taken
    return line.amount > taken ? { ...line, amount: line.amount - taken } : []
  })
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

  const lines = takeOff(await readCartLines(tx.db, eventId), article_id, amount)
  await saveCart(tx, eventId, {
    lines: [...lines, { article_id: replacement_id, amount }],
    allow_shortage: options.allow_shortage,
  })
  return amount
}
