import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely'
import type { ListQuery, Page } from '@shared/api/fields'
import { distinct } from '@shared/iterables'
import { searchKey } from '@shared/search-key'
import { refuse } from '../errors'
import type { Db } from './driver'
import { anyRecords, type RecordTable, type Row } from './records'

type Text = string | null | undefined
type SortKey = string | Expression<unknown>

export interface ListRules<Item = unknown> {
  /** The columns that `q` looks in; each holds a `recordKey`. */
  search?: string[]
  /** Instead, for a short list without such a column: a record's texts. All records are then read. */
  textsOf?: (item: Item) => Text[]
  /** For each value of `sort`, one or more columns, or an expression. `id` breaks ties. */
  sorts: { id: string } & Record<string, SortKey | SortKey[]>
  defaultSort: string
  /** A quicker way to the total, for a query that has nothing but an order and a page. */
  countAll?: () => Promise<number>
}

export const BY_NAME: ListRules = {
  search: ['search'],
  sorts: { id: 'id', name: 'search' },
  defaultSort: 'name',
}

/** True where every word of `q` occurs in one of the columns. */
export function matchesWords(columns: string[], q: string): Expression<SqlBool> {
  const conditions = searchKey(q)
    .split(' ')
    .map((word) => {
      const pattern = `%${word.replace(/[!%_]/g, '!$&')}%`
      const inColumns = columns.map((column) => sql`${sql.ref(column)} like ${pattern} escape '!'`)
      return sql`(${sql.join(inColumns, sql` or `)})`
    })
  return sql<SqlBool>`(${sql.join(conditions, sql` and `)})`
}

/** The same for texts at hand. */
export function hasWords(texts: Text[], q = ''): boolean {
  const key = searchKey(...texts)
  return searchKey(q)
    .split(' ')
    .every((word) => key.includes(word))
}

/** Sorts codes by their text and then by the number that ends them: 98 before 516, and A-2 before A-10. */
export function byCode(column: string): Expression<unknown>[] {
  const code = sql`coalesce(${sql.ref(column)}, '')`
  const text = sql`rtrim(${code}, '0123456789')`
  const number = sql`ltrim(substr(${code}, length(${text}) + 1), '0')`
  return [sql`lower(${text})`, sql`length(${number})`, number]
}

export function isArchived(table: string, archived: boolean | undefined): Expression<SqlBool> {
  return sql<SqlBool>`${sql.ref(`${table}.archived_at`)} ${sql.raw(archived ? 'is not null' : 'is null')}`
}

function isUnfiltered({ sort, page, per_page, ...filters }: ListQuery): boolean {
  return Object.values(filters).every((value) => value === undefined)
}

/** Searches, sorts and pages `rows`, and turns the page into records through `present`. */
export async function listPage<Tables, From extends keyof Tables, Row, Item>(
  rows: SelectQueryBuilder<Tables, From, Row>,
  query: ListQuery,
  rules: ListRules<Item>,
  present: (rows: Row[]) => Item[] | Promise<Item[]>,
): Promise<Page<Item>> {
  const { q, sort, page, per_page } = query
  const order = sort || rules.defaultSort
  const sortName = order.replace(/^-/, '')
  const column = Object.hasOwn(rules.sorts, sortName) ? rules.sorts[sortName] : undefined
  if (!column) throw refuse('fields:unknown_sort', { options: Object.keys(rules.sorts).join(', ') }, 'sort')

  const direction = order.startsWith('-') ? 'desc' : 'asc'
  const matching = q && rules.search ? rows.where(matchesWords(rules.search, q)) : rows
  let sorted = matching
  for (const key of distinct([column, rules.sorts.id].flat())) {
    sorted = sorted.orderBy(typeof key === 'string' ? sql.ref(key) : key, direction)
  }
  const { textsOf } = rules
  if (q && textsOf) {
    const items = await present(await sorted.execute())
    return slicePage(
      items.filter((item) => hasWords(textsOf(item), q)),
      query,
    )
  }
  const offset = (page - 1) * per_page
  const found = await sorted.limit(per_page).offset(offset).execute()

  const count = async (): Promise<number> => {
    if (rules.countAll && isUnfiltered(query)) return rules.countAll()
    const counted = await matching
      .clearSelect()
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow()
    return (counted as { total: number }).total
  }
  const isLastPage = found.length < per_page && (found.length > 0 || page === 1)
  const total = isLastPage ? offset + found.length : await count()
  return { data: await present(found), meta: { total, page, per_page } }
}

/** The same answer for a list that is computed rather than queried. */
export function slicePage<Item>(items: Item[], { page, per_page }: ListQuery): Page<Item> {
  return {
    data: items.slice((page - 1) * per_page, page * per_page),
    meta: { total: items.length, page, per_page },
  }
}

/** The list of a table that has nothing to filter or sort by but its name. */
export function listByName<Table extends RecordTable, Item>(
  db: Db,
  table: Table,
  query: ListQuery & { archived?: boolean },
  present: (rows: Row<Table>[]) => Item[] | Promise<Item[]>,
): Promise<Page<Item>> {
  const rows = anyRecords(db).selectFrom<string>(table).selectAll().where(isArchived(table, query.archived))
  return listPage(rows, query, BY_NAME, (page) => present(page as Row<Table>[]))
}
