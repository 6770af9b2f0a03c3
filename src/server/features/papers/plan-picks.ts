import { distinct, groupBy, indexBy, sortBy } from '@shared/iterables'
import { placeId, placeKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { keysIn } from '@server/ledger/places/load-places'

export interface OpenLine {
  article_id: number
  name: string
  code: string
  preferred_shelf_ids: string
  open: number
}

interface Pick<Line> {
  line: Line
  amount: number
  /** The warehouse and shelf to walk to. */
  stop: string
  inCase?: string
  /** It lies in another warehouse than the one that the event leaves from. */
  isElsewhere: boolean
}

const byName = new Intl.Collator('de', { numeric: true }).compare

/** The code is what the shelf's label says, so a name does not replace it. */
function shelfName({ name, type, code }: { name: string; type: string; code: string }): string {
  if (!name) return `${type} ${code}`
  return name.includes(code) ? name : `${name} (${code})`
}

/**
 * Where to fetch each line, in walking order: the event's warehouse first, loose before in a case, a preferred
 * shelf before the fullest.
 */
export async function planPicks<Line extends OpenLine>(
  db: Db,
  lines: Line[],
  warehouseId: number | null,
): Promise<{ picks: Pick<Line>[]; lacking: { line: Line; amount: number }[] }> {
  const stock = await inBatches(distinct(lines.map((line) => line.article_id)), (ids) =>
    db
      .selectFrom('entities')
      .innerJoin('places', 'places.key', 'entities.place')
      .select((eb) => ['article_id', 'path', eb.fn.sum<number>('amount').as('amount')])
      .where('article_id', 'in', ids)
      .where('condition', '=', 'ok')
      .where('path', 'like', 'Warehouse:%')
      .groupBy(['article_id', 'path'])
      .execute(),
  )
  const containers = await inBatches(distinct(stock.flatMap(({ path }) => keysIn(path).slice(1))), (keys) =>
    db
      .selectFrom('places')
      .innerJoin('containers', 'containers.id', 'places.ref_id')
      .innerJoin('container_types', 'container_types.id', 'containers.container_type_id')
      .select(['key', 'code', 'containers.name', 'container_types.name as type', 'is_shelf', 'walk_order'])
      .where('key', 'in', keys)
      .execute(),
  )
  const byKey = indexBy(containers, (container) => container.key)
  const warehouses = indexBy(await db.selectFrom('warehouses').select(['id', 'name']).execute(), ({ id }) =>
    placeKey('Warehouse', id),
  )

  const sources = groupBy(
    stock.map(({ article_id, path, amount }) => {
      const [holder = 'Warehouse:0', ...inner] = keysIn(path)
      const chain = inner.flatMap((key) => byKey.get(key) ?? [])
      const shelves = chain.filter((container) => container.is_shelf)
      const box = chain.find((container) => !container.is_shelf)
      const warehouse = warehouses.get(holder)?.name ?? ''
      return {
        article_id,
        amount,
        warehouse,
        isElsewhere: warehouseId !== null && placeId(holder) !== warehouseId,
        shelfIds: shelves.map((shelf) => placeId(shelf.key)),
        order: shelves.find((shelf) => shelf.walk_order !== null)?.walk_order ?? Number.MAX_SAFE_INTEGER,
        stop: [warehouse, ...shelves.map(shelfName)].join(' › '),
        inCase: box && `${box.name || box.type} ${box.code}`,
      }
    }),
    (source) => source.article_id,
  )

  const lacking: { line: Line; amount: number }[] = []
  const picks = lines.flatMap((line) => {
    const preferred: number[] = JSON.parse(line.preferred_shelf_ids)
    const best = sortBy(sources.get(line.article_id) ?? [], (it) => [
      it.isElsewhere,
      Boolean(it.inCase),
      !it.shelfIds.some((id) => preferred.includes(id)),
      -it.amount,
    ])
    let open = line.open
    const own = best.flatMap((source) => {
      const amount = Math.min(open, source.amount)
      open -= amount
      // A later line may want the same article.
      source.amount -= amount
      return amount > 0 ? [{ ...source, line, amount }] : []
    })
    if (open > 0) lacking.push({ line, amount: open })
    return own
  })
  picks.sort(
    (a, b) =>
      Number(a.isElsewhere) - Number(b.isElsewhere) ||
      byName(a.warehouse, b.warehouse) ||
      a.order - b.order ||
      byName(a.stop, b.stop),
  )
  return { picks, lacking }
}
