import type { Cart } from '@shared/api/events'
import { distinct, indexBy, mustGet, sum } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { findEvent } from '@server/ledger/events/find-event'
import { bookableLines, readCartLines } from './cart-lines'
import { packingLines } from './packing-list'

const CUBIC_CM_PER_CUBIC_M = 1_000_000

function cubicMetresOf(article: Row<'articles'>): number {
  const boxed =
    (article.packaging_length ?? 0) * (article.packaging_width ?? 0) * (article.packaging_height ?? 0)
  return (
    (boxed || (article.length ?? 0) * (article.width ?? 0) * (article.height ?? 0)) / CUBIC_CM_PER_CUBIC_M
  )
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000

export async function getCart(reader: Reader, eventId: number): Promise<Cart> {
  const { db } = reader
  const event = await findEvent(reader, eventId)
  const lines = await readCartLines(db, eventId)
  const bookable = new Set(await bookableLines(reader, lines))
  const booked = (await packingLines(reader, event)).filter((line) => line.booked > 0)
  const articleRows = await inBatches(
    booked.map((line) => line.article_id),
    (ids) => db.selectFrom('articles').selectAll().where('id', 'in', ids).execute(),
  )
  const bundleRows = await inBatches(distinct(lines.map((line) => line.collection_id)), (ids) =>
    db.selectFrom('collections').select(['id', 'name', 'icon']).where('id', 'in', ids).execute(),
  )
  const [articles, bundles] = [indexBy(articleRows, (row) => row.id), indexBy(bundleRows, (row) => row.id)]
  const total = (ofOne: (article: Row<'articles'>) => number): number =>
    rounded(sum(booked, (line) => line.booked * ofOne(mustGet(articles, line.article_id))))

  return {
    version: event.version,
    lines: lines.map((line) => {
      const { name, icon } = line.article_id
        ? mustGet(articles, line.article_id)
        : mustGet(bundles, line.collection_id ?? 0)
      return { ...line, name, icon, is_bookable: bookable.has(line) }
    }),
    articles: booked.map(({ packed, out, returned, sold, written_off, missing, ...standing }) => standing),
    weight: total((article) => article.packaging_weight || (article.weight ?? 0)),
    volume: total(cubicMetresOf),
  }
}
