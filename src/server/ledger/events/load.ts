import { groupBy, indexBy, sum } from '@shared/iterables'
import { placeKey, type PlaceKey } from '@shared/stock/places'
import { itemKey, type Things } from '@shared/stock/things'
import type { Db } from '@server/base/db/driver'
import { isUnder } from '@server/ledger/places/load-places'

export interface ShipmentLine {
  articleId: number
  name: string
  code: string
  amount: number
  pieceCodes: string[]
  /** Those among them that must not be used: a piece by its code, uncoded ones by amount and name. */
  blocked?: string[]
  /** Of all its pieces, in kilograms. */
  weight: number | null
}

export interface ShipmentCase {
  name: string
  code: string
  /** Its own weight when empty. */
  tare: number | null
  lines: ShipmentLine[]
  cases: ShipmentCase[]
}

/** What is on an event, or in a case. */
export type Load = Pick<ShipmentCase, 'lines' | 'cases'>

const byCode = new Intl.Collator('de', { numeric: true }).compare

/** With `only`, just those things; what lies in a case that is not among them then counts as loose. */
export async function readLoad(db: Db, eventId: number, only?: Things): Promise<Load> {
  const event = placeKey('Event', eventId)
  const places = db.selectFrom('places').where(isUnder(`${event}/`))
  const entities = await places
    .innerJoin('entities', 'entities.place', 'places.key')
    .innerJoin('articles', 'articles.id', 'entities.article_id')
    .select([
      'entities.id',
      'key as place',
      'article_id',
      'amount',
      'condition',
      'entities.code as piece',
      'articles.code',
      'name',
      'weight',
    ])
    .orderBy('articles.search')
    .orderBy('condition', 'desc')
    .execute()
  const containers = await places
    .innerJoin('containers', 'containers.id', 'places.ref_id')
    .innerJoin('container_types', 'container_types.id', 'containers.container_type_id')
    .select(['key', 'parent', 'code', 'containers.name', 'container_types.name as type', 'weight'])
    .where('places.type', '=', 'Container')
    .where('containers.archived_at', 'is', null)
    .execute()
  const wanted = only && { ...only }
  const share = (key: string, amount: number): number => {
    if (!wanted) return amount
    const taken = Math.min(amount, wanted[key] ?? 0)
    wanted[key] = (wanted[key] ?? 0) - taken
    return taken
  }
  const shownAt = (place: PlaceKey | null): PlaceKey => (place && (!only || place in only) ? place : event)
  const entitiesAt = groupBy(
    entities
      .map((row) => {
        const key = itemKey({ ...row, entity_id: row.piece === null ? null : row.id }, row.place)
        return { ...row, amount: share(key, row.amount) }
      })
      .filter(({ amount }) => amount > 0),
    (entity) => shownAt(entity.place),
  )
  const containersAt = groupBy(
    containers.filter(({ key }) => share(key, 1) > 0).sort((a, b) => byCode(a.code, b.code)),
    (container) => shownAt(container.parent),
  )

  function linesAt(place: PlaceKey): ShipmentLine[] {
    const own = entitiesAt.get(place) ?? []
    const byArticle = groupBy(own, (entity) => entity.article_id)
    return [...indexBy(own, (entity) => entity.article_id)].map(([articleId, { name, code, weight }]) => {
      const rows = byArticle.get(articleId) ?? []
      const amount = sum(rows, (row) => row.amount)
      const pieceCodes = rows.flatMap((row) => row.piece ?? []).sort(byCode)
      const blocked = rows
        .filter((row) => row.condition !== 'ok')
        .map((row) => row.piece ?? `${row.amount} × ${name}`)
      return {
        articleId,
        name,
        code,
        amount,
        pieceCodes,
        ...(blocked.length > 0 && { blocked }),
        weight: weight === null ? null : weight * amount,
      }
    })
  }

  function loadAt(place: PlaceKey): Load {
    const cases = (containersAt.get(place) ?? []).map(({ key, code, name, type, weight }) => {
      return { name: name || type, code, tare: weight, ...loadAt(key) }
    })
    return { lines: linesAt(place), cases }
  }
  return loadAt(event)
}

export function allCases({ cases }: Load): ShipmentCase[] {
  return cases.flatMap((inner) => [inner, ...allCases(inner)])
}

export function allLines(load: Load): ShipmentLine[] {
  return [load, ...allCases(load)].flatMap((part) => part.lines)
}

/** In kilograms, as far as it is known. */
export function weightOf(load: Load & { tare?: number | null }): number {
  return (load.tare ?? 0) + sum(load.lines, (line) => line.weight ?? 0) + sum(load.cases, weightOf)
}
