import { sql, type Kysely } from 'kysely'
import { recordKey } from '@shared/search-key'
import type { Tables } from '../../tables'

export const search = (): string[] => [
  `create index entities_serial on entities (serial_number, article_id) where serial_number is not null`,
]

const PAGE = 500

/** For each table, the texts that its key is made of, in their order. */
const TEXTS: Record<string, string[]> = {
  api_keys: ['name'],
  article_groups: ['name'],
  articles: [
    'name',
    'code',
    'ean',
    `(select string_agg(tag, ' ') from article_tags where article_id = articles.id)`,
  ],
  collections: ['name'],
  container_types: ['name'],
  containers: [
    'name',
    `(select code from places where key = 'Container:' || containers.id)`,
    `(select name from container_types where container_types.id = container_type_id)`,
  ],
  customers: ['name', 'unique_id'],
  events: ['name'],
  label_printers: ['name'],
  label_templates: ['name'],
  stations: ['name'],
  users: ['firstname', 'lastname', 'email'],
  warehouses: ['name'],
}

/** Keys now sort numbers by their value, and fold letters such as ł. */
export async function renewSearchKeys(db: Kysely<Tables>): Promise<void> {
  for (const [table, texts] of Object.entries(TEXTS)) {
    const columns = sql.raw(texts.map((text, index) => `${text} as text${index}`).join(', '))
    for (let after = 0, isFull = true; isFull;) {
      const { rows } = await sql<{ id: number; search: string }>`select id, search, ${columns}
        from ${sql.table(table)} where id > ${after} order by id limit ${PAGE}`.execute(db)
      for (const { id, search: old, ...values } of rows) {
        const key = recordKey(...Object.values<string | null>(values))
        if (key !== old)
          await sql`update ${sql.table(table)} set search = ${key} where id = ${id}`.execute(db)
        after = id
      }
      isFull = rows.length === PAGE
    }
  }
}
