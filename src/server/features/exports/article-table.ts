import { listedPrices } from '@server/features/imports/articles/prices'
import { loadPrices } from '@server/ledger/money/prices'
import { sql } from 'kysely'
import { loadAccessories } from '@server/ledger/catalog/accessories'
import type { ExportCell } from '@shared/exports'
import { ARTICLE_MEASURES, PRICE_FIELDS, type ImportField } from '@shared/imports/fields'
import { groupBy, indexBy } from '@shared/iterables'
import { placeKey, placeType, type PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { type Language, translate } from '@server/base/translate'
import { nameKey } from '@server/features/imports/pipeline/name-key'
import { OWED } from '@server/ledger/stock/hired-from'

const FIELDS = [
  'code',
  'name',
  'description',
  'group',
  'tags',
  'ean',
  'other_codes',
  ...ARTICLE_MEASURES,
  'hidden',
  'sellable',
  'amount',
  'warehouse',
  'shelf',
  'piece_code',
  'serial_number',
  'accessories',
  'optional_accessories',
] as const satisfies ImportField<'articles'>[]
type Field = (typeof FIELDS | typeof PRICE_FIELDS)[number]
type ArticleCells = Partial<Record<Field, ExportCell>>

const fieldsOf = (hasPrices: boolean): Field[] => [...FIELDS, ...(hasPrices ? PRICE_FIELDS : [])]

/** How an import finds each place again: by its name where that is unique, else by its code. */
export async function loadPlaceNames(db: Db): Promise<Map<PlaceKey | null, string>> {
  const warehouses = await db.selectFrom('warehouses').select(['id', 'name']).execute()
  const containers = await db
    .selectFrom('places')
    .innerJoin('containers', 'containers.id', 'places.ref_id')
    .select(['key', 'holder', 'code', 'name'])
    .where('type', '=', 'Container')
    .execute()
  const namesakes = groupBy(containers, ({ name }) => nameKey(name))
  const codes = indexBy(containers, ({ code }) => nameKey(code))
  const isUnique = (name: string, holder: PlaceKey): boolean =>
    !codes.has(nameKey(name)) &&
    namesakes.get(nameKey(name))?.filter((it) => it.holder === holder || placeType(it.holder) !== 'Warehouse')
      .length === 1
  return new Map([
    ...warehouses.map(({ id, name }) => [placeKey('Warehouse', id), name] as const),
    ...containers.map(
      ({ key, holder, code, name }) => [key, name && isUnique(name, holder) ? name : code] as const,
    ),
  ])
}

/** Uncoded hired pieces lie among the firm's own. They come off the last lots, so that an import finds the own total. */
async function withoutHired<Lot extends { article_id: number; code: string | null; amount: number }>(
  db: Db,
  ids: number[],
  entities: Lot[],
): Promise<Lot[]> {
  const { rows } = await sql<{
    id: number
    uncoded: number
  }>`select id, ${OWED} - (select count(*) from entities
    where article_id = articles.id and subhire_id is not null and amount > 0) as uncoded
    from articles where id in (${sql.join(ids)}) and ${OWED} > 0`.execute(db)
  const hired = new Map(rows.map(({ id, uncoded }) => [id, uncoded]))
  const own = [...entities].reverse().flatMap((lot) => {
    const share = lot.code === null ? Math.min(lot.amount, Math.max(0, hired.get(lot.article_id) ?? 0)) : 0
    if (share > 0) hired.set(lot.article_id, (hired.get(lot.article_id) ?? 0) - share)
    return lot.amount > share ? { ...lot, amount: lot.amount - share } : []
  })
  return own.reverse()
}

export function articleHeader(language: Language, hasPrices: boolean): string[] {
  return fieldsOf(hasPrices).map((field) => translate(language, `exports:article.${field}`))
}

/** A row for each coded piece and each count; an article without stock has one too. What is out has no place. */
export async function articleRows(
  db: Db,
  ids: number[],
  placeNames: Map<PlaceKey | null, string>,
  language: Language,
  hasPrices: boolean,
): Promise<ExportCell[][]> {
  const [no, yes] = ['no', 'yes'].map((word) => translate(language, `exports:${word}`))
  const joined = (items: string[] | undefined): string | null => items?.join(', ') || null

  const articles = await db
    .selectFrom('articles')
    .leftJoin('article_groups', 'article_groups.id', 'articles.article_group_id')
    .selectAll('articles')
    .select('article_groups.name as group')
    .where('articles.id', 'in', ids)
    .execute()
  const tags = await db
    .selectFrom('article_tags')
    .selectAll()
    .where('article_id', 'in', ids)
    .orderBy('tag')
    .execute()
  const codes = await db
    .selectFrom('codes')
    .selectAll()
    .where('article_id', 'in', ids)
    .orderBy('key')
    .execute()
  const stock = db
    .selectFrom('entities')
    .innerJoin('places', 'places.key', 'entities.place')
    .where('entities.article_id', 'in', ids)
    .where('subhire_id', 'is', null)
  const entities = await stock
    .select(['id', 'article_id', 'entities.code', 'serial_number', 'amount', 'place', 'holder'])
    .orderBy('id')
    .execute()
  const pieceCodes = await db
    .selectFrom('codes')
    .selectAll()
    .where('entity_id', 'in', stock.select('id'))
    .orderBy('key')
    .execute()
  const accessoriesOf = await loadAccessories(db, ids)
  const accessories = (id: number, isOptional: boolean): string | null =>
    accessoriesOf(id)
      .flatMap(({ amount, code, is_optional }) => (is_optional === isOptional ? `${amount} × ${code}` : []))
      .join('; ') || null
  const pricesOf = await loadPrices(db, hasPrices ? ids : [])
  const tagsOf = groupBy(tags, (row) => row.article_id)
  const codesOf = groupBy(codes, (row) => row.article_id)
  const entitiesOf = groupBy(await withoutHired(db, ids, entities), (row) => row.article_id)
  const codesOfPiece = groupBy(pieceCodes, (row) => row.entity_id)
  const byId = indexBy(articles, (article) => article.id)

  const rows = ids.flatMap((id): ArticleCells[] => {
    const article = byId.get(id)
    if (!article) return []
    const cells: ArticleCells = {
      ...article,
      ...listedPrices(pricesOf(id)),
      tags: joined(tagsOf.get(id)?.map((row) => row.tag)),
      other_codes: joined(
        codesOf
          .get(id)
          ?.map((row) => row.code)
          .filter((code) => code !== article.code && code !== article.ean),
      ),
      hidden: article.hidden ? yes : no,
      sellable: article.sellable ? yes : no,
      accessories: accessories(id, false),
      optional_accessories: accessories(id, true),
    }
    const lines = entitiesOf.get(id)?.map(({ id, code, serial_number, amount, place, holder }) => {
      const isHome = placeType(holder) === 'Warehouse'
      const others =
        codesOfPiece
          .get(id)
          ?.map((row) => row.code)
          .filter((other) => other !== code) ?? []
      return {
        ...cells,
        amount,
        serial_number,
        piece_code: code && joined([code, ...others]),
        warehouse: isHome ? placeNames.get(holder) : null,
        shelf: isHome && place !== holder ? placeNames.get(place) : null,
      }
    })
    return lines ?? [cells]
  })
  return rows.map((cells) => fieldsOf(hasPrices).map((field) => cells[field] ?? null))
}
