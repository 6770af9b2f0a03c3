import type { Generated } from 'kysely'
import type { Flag, JsonText, RecordColumns } from './columns'

export interface CatalogTables {
  article_groups: RecordColumns & { name: string; description: Generated<string> }
  articles: RecordColumns & {
    name: string
    description: Generated<string>
    icon: string | null
    code: string
    ean: string | null
    length: number | null
    width: number | null
    height: number | null
    weight: number | null
    packaging_length: number | null
    packaging_width: number | null
    packaging_height: number | null
    packaging_weight: number | null
    hidden: Generated<Flag>
    sellable: Generated<Flag>
    article_group_id: number | null
    inspection_months: number | null
    supplier_id: number | null
    preferred_shelf_ids: Generated<JsonText>
    default_container_ids: Generated<JsonText>
  }
  article_accessories: {
    article_id: number
    accessory_id: number
    amount: number
    is_optional: Flag
    position: number
  }
  article_tags: { article_id: number; tag: string }
  /** An article without rows here is allowed to every customer. */
  article_customers: { article_id: number; customer_id: number }
  collections: RecordColumns & {
    name: string
    description: Generated<string>
    icon: string | null
    hidden: Generated<Flag>
    day_rate_cents: number | null
  }
  collection_articles: { collection_id: number; article_id: number; amount: number }
}
