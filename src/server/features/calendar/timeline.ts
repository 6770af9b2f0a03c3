import { DateTime } from 'luxon'
import type { TimelineQuery, TimelineRow } from '@shared/api/calendar'
import type { Page } from '@shared/api/fields'
import { availabilityOf, type Period } from '@shared/availability/availability'
import { mustGet } from '@shared/iterables'
import { inTurns } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import { isArchived, matchesWords, slicePage } from '@server/base/db/lists'
import { readTimeZone } from '@server/base/settings/read-settings'
import { loadStockByWarehouse, loadSuppliesAt } from '@server/ledger/availability/load-local-supplies'
import { readClock } from '@server/ledger/availability/load-supplies'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'

const ARTICLES_PER_TURN = 100

type Counted = Omit<TimelineRow, 'article' | 'warehouses'> & { id: number }

async function daysOf({ db }: Reader, { from, days }: TimelineQuery): Promise<Period[]> {
  const first = DateTime.fromISO(from, { zone: await readTimeZone(db) })
  const startOf = (index: number): number => first.plus({ days: index }).toMillis()
  return Array.from({ length: days }, (_, index) => ({ from: startOf(index), to: startOf(index + 1) }))
}

async function count(
  reader: Reader,
  ids: number[],
  days: Period[],
  warehouseId?: number,
): Promise<Counted[]> {
  const clock = await readClock(reader)
  const counted: Counted[] = []
  for await (const turn of inTurns(ids, ARTICLES_PER_TURN)) {
    const supplies = await loadSuppliesAt(
      reader,
      turn,
      {
        from: days[0]?.from ?? 0,
        to: days.at(-1)?.to ?? 0,
      },
      warehouseId,
    )
    for (const id of turn) {
      const supply = mustGet(supplies, id)
      counted.push({
        id,
        usable: supply.usable,
        available: days.map((day) => availabilityOf(supply, day, clock).available),
      })
    }
  }
  return counted
}

async function countPage(reader: Reader, query: TimelineQuery): Promise<Page<Counted>> {
  const { db } = reader
  const days = await daysOf(reader, query)
  let rows = db
    .selectFrom('articles')
    .select('id')
    .where(isArchived('articles', false))
    .orderBy('search')
    .orderBy('id')
  if (query.q) rows = rows.where(matchesWords(['search'], query.q))
  if (query.article_group_id) rows = rows.where('article_group_id', '=', query.article_group_id)
  if (query.only)
    rows = rows.where(
      'id',
      'in',
      db.selectFrom('event_articles').select('article_id').where('is_closed', '=', 0),
    )
  const ids = (await rows.execute()).map(({ id }) => id)
  if (!query.only) {
    const page = slicePage(ids, query)
    return { ...page, data: await count(reader, page.data, days, query.warehouse_id) }
  }
  const isSelected = ({ usable, available }: Counted): boolean =>
    available.some((free) => (query.only === 'short' ? free < 0 : free !== usable))
  return slicePage((await count(reader, ids, days, query.warehouse_id)).filter(isSelected), query)
}

export async function listTimeline(reader: Reader, query: TimelineQuery): Promise<Page<TimelineRow>> {
  const { data, meta } = await countPage(reader, query)
  const articles = await loadArticleRefs(
    reader.db,
    data.map(({ id }) => id),
  )
  const warehousesOf = await loadStockByWarehouse(reader.db, [...articles.keys()])
  return {
    meta,
    data: data.map(({ id, ...counts }) => ({
      article: mustGet(articles, id),
      warehouses: warehousesOf(id),
      ...counts,
    })),
  }
}
