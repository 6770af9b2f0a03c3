import type { Cart } from '@shared/api/carts'
import type { Amount } from '@shared/care/case-report'
import { groupBy } from '@shared/iterables'
import type { Reader } from '@server/base/db/context'
import { findEvent } from '@server/ledger/events/find-event'
import { flatten, readLines, type LineNode } from '@server/ledger/events/lines'
import { chosenIn, findUnbookable, holdsAny } from './lines/bookable'
import { loadSubjects } from './lines/line-subjects'
import { loadOffered } from './lines/present-lines'
import { packingLines } from './packing-list'
import { cartOf, totalOf } from './save-cart'

function amountsOf(lines: LineNode[], kind: LineNode['kind']): Amount[] {
  const ofKind = flatten(lines).filter((line) => line.kind === kind)
  return [...groupBy(ofKind, (line) => line.article_id ?? 0)].map(([article_id, same]) => ({
    article_id,
    amount: totalOf(same),
  }))
}

export async function getCart(reader: Reader, eventId: number): Promise<Cart> {
  const event = await findEvent(reader, eventId)
  const lines = await readLines(reader.db, eventId)
  const unbookable = await findUnbookable(reader, chosenIn(lines))
  const booked = (await packingLines(reader, event)).filter((line) => line.booked > 0)
  const subjects = await loadSubjects(reader.db, lines)
  const offeredFor = await loadOffered(reader, lines)
  const bookedIds = new Set(booked.map((line) => line.article_id))

  function merge(same: LineNode[]): Cart['lines'][number] {
    const first = same[0] as LineNode
    const { article_id, collection_id } = first
    const amount = totalOf(same)
    // Parts that were changed by hand may not divide evenly.
    const parts = amountsOf(same, 'part').map((part) => ({
      ...part,
      amount: Math.ceil(part.amount / amount),
    }))
    return {
      ...{ article_id, collection_id, amount },
      name: subjects.nameOf(first),
      icon: subjects.iconOf(first),
      is_bookable: !same.some((line) => holdsAny(line, unbookable)),
      parts: article_id ? [{ article_id, amount: 1 }] : parts,
      accessories: amountsOf(same, 'accessory'),
      offered: offeredFor({ ...first, amount }).filter((offer) => !bookedIds.has(offer.article_id)),
    }
  }
  return {
    version: event.version,
    lines: [...cartOf(lines).values()].map(merge),
    articles: booked.map(({ packed, out, returned, sold, written_off, missing, ...standing }) => standing),
    weight: subjects.weightOf(lines),
    volume: subjects.volumeOf(lines),
  }
}
