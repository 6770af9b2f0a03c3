import { z } from 'zod'
import { LIMITS } from '../limits'
import {
  amount,
  archivableQuery,
  id,
  measure,
  name,
  namedRef,
  optionalCode,
  pageOf,
  picture,
  queryId,
  queryList,
  recordFields,
  text,
  updateFields,
  warned,
} from './fields'
import { articlePrices, shownPrice } from './money-fields'
import { defineRoutes } from './route'

const size = z.number().nullable()

/** A customer gets null for the code. */
export const articleRef = z
  .object({
    id,
    name: z.string(),
    code: z.string().nullable(),
    icon: z.string().nullable(),
    weight: size,
    sellable: z.boolean(),
  })
  .meta({ id: 'ArticleRef' })
export type ArticleRef = z.output<typeof articleRef>

/** Codes, customers, shelves and stock are the crew's; a customer gets null or an empty list there. */
export const article = z
  .object({
    ...recordFields,
    ...articleRef.shape,
    description: z.string(),
    ean: z.string().nullable(),
    length: size,
    width: size,
    height: size,
    packaging_length: size,
    packaging_width: size,
    packaging_height: size,
    packaging_weight: size,
    inspection_months: z.int().nullable(),
    hidden: z.boolean(),
    article_group_id: id.nullable(),
    article_group: namedRef.nullable(),
    tags: z.array(z.string()),
    /** Amounts are per piece. */
    accessories: z.array(
      z.object({ article_id: id, name: z.string(), amount: z.int(), is_optional: z.boolean() }),
    ),
    /** Empty means all customers. */
    customer_ids: z.array(id),
    preferred_shelf_ids: z.array(id),
    default_container_ids: z.array(id),
    /** Where it is usually bought or hired. */
    supplier_id: id.nullable(),
    minimums: z.array(z.object({ warehouse_id: id, amount: z.int() })),
    stock: z
      .object({
        /** The firm's own. The other counts include the `hired` ones. */
        total: z.int(),
        hired: z.int(),
        /** In a firm with several: the fit pieces that lie in each. */
        warehouses: z.array(namedRef.extend({ amount: z.int() })),
        coded: z.int(),
        in_warehouses: z.int(),
        on_events: z.int(),
        with_people: z.int(),
        blocked: z.int(),
      })
      .nullable(),
    ...articlePrices.shape,
    ...shownPrice,
    ...warned,
  })
  .meta({ id: 'Article' })
export type Article = z.output<typeof article>

const ids = z.array(id).max(LIMITS.perPage)

const articleInput = z.object({
  name,
  description: text().optional(),
  icon: picture,
  /** Left out, one is generated. */
  code: optionalCode,
  ean: optionalCode,
  length: measure,
  width: measure,
  height: measure,
  weight: measure,
  packaging_length: measure,
  packaging_width: measure,
  packaging_height: measure,
  packaging_weight: measure,
  hidden: z.boolean().optional(),
  sellable: z.boolean().optional(),
  /** How often each coded piece must be inspected. */
  inspection_months: z.int().min(1).max(120).nullish(),
  article_group_id: id.nullish(),
  tags: z.array(text(50).min(1)).max(LIMITS.tags).optional(),
  accessories: z
    .array(z.object({ article_id: id, amount, is_optional: z.boolean().optional() }))
    .max(LIMITS.accessories)
    .optional(),
  customer_ids: ids.optional(),
  preferred_shelf_ids: ids.optional(),
  default_container_ids: ids.optional(),
  ...articlePrices.shape,
  supplier_id: id.nullish(),
  /** What the shopping list keeps in each warehouse. */
  minimums: z
    .array(z.object({ warehouse_id: id, amount: amount.or(z.literal(0)) }))
    .max(LIMITS.perPage)
    .optional(),
})
export type ArticleInput = z.output<typeof articleInput>
const articleUpdate = articleInput.partial().extend(updateFields)
export type ArticleUpdate = z.output<typeof articleUpdate>

const articlesChange = articleInput
  .pick({
    article_group_id: true,
    hidden: true,
    sellable: true,
    inspection_months: true,
    day_rate_cents: true,
    sale_price_cents: true,
    replacement_cents: true,
    purchase_cents: true,
    purchased_on: true,
    customer_ids: true,
    preferred_shelf_ids: true,
  })
  .extend({ ids: ids.min(1), add_tags: articleInput.shape.tags, remove_tags: articleInput.shape.tags })
export type ArticlesChange = z.output<typeof articlesChange>

export const articleQuery = archivableQuery.extend({
  ids: queryList(queryId).optional(),
  article_group_id: queryId.optional(),
  tag: text(50).optional(),
  /** For the crew: only what this customer may book. */
  customer_id: queryId.optional(),
})
export type ArticleQuery = z.output<typeof articleQuery>

const articleGroup = z
  .object({ ...recordFields, name: z.string(), description: z.string(), article_count: z.int() })
  .meta({ id: 'ArticleGroup' })
export type ArticleGroup = z.output<typeof articleGroup>
const groupInput = z.object({ name, description: text().optional() })
export type ArticleGroupInput = z.output<typeof groupInput>

const collection = z
  .object({
    ...recordFields,
    name: z.string(),
    description: z.string(),
    icon: z.string().nullable(),
    hidden: z.boolean(),
    articles: z.array(z.object({ article_id: id, amount: z.int(), article: articleRef })),
    day_rate_cents: articlePrices.shape.day_rate_cents,
    ...shownPrice,
  })
  .meta({ id: 'Collection' })
export type Collection = z.output<typeof collection>
const collectionInput = z.object({
  name,
  description: text().optional(),
  icon: picture,
  hidden: z.boolean().optional(),
  /** Without one, it costs the sum of its parts. */
  day_rate_cents: articlePrices.shape.day_rate_cents,
  articles: z
    .array(z.object({ article_id: id, amount }))
    .min(1)
    .max(LIMITS.perPage),
})
export type CollectionInput = z.output<typeof collectionInput>

export const catalogRoutes = defineRoutes({
  'GET articles': {
    summary: 'List articles',
    access: 'user',
    query: articleQuery,
    response: pageOf(article),
  },
  'POST articles': {
    summary: 'Create an article',
    access: 'admin',
    idempotent: true,
    body: articleInput,
    response: article,
  },
  'PUT articles': {
    summary: 'Make the same change to many articles, all or nothing',
    access: 'admin',
    body: articlesChange,
    response: z.object({ changed: z.int() }),
  },
  'GET articles/{id}': { summary: 'One article', access: 'user', response: article },
  'PUT articles/{id}': {
    summary: 'Change an article',
    access: 'admin',
    body: articleUpdate,
    response: article,
  },
  'DELETE articles/{id}': { summary: 'Archive an article', access: 'admin', response: article },
  'GET tags': {
    summary: 'The tags in use',
    access: 'user',
    response: z.object({ data: z.array(z.string()) }),
  },

  'GET articlegroups': {
    summary: 'List article groups',
    access: 'user',
    query: archivableQuery,
    response: pageOf(articleGroup),
  },
  'POST articlegroups': {
    summary: 'Create an article group',
    access: 'admin',
    idempotent: true,
    body: groupInput,
    response: articleGroup,
  },
  'GET articlegroups/{id}': { summary: 'One article group', access: 'user', response: articleGroup },
  'PUT articlegroups/{id}': {
    summary: 'Change an article group',
    access: 'admin',
    body: groupInput.partial().extend(updateFields),
    response: articleGroup,
  },
  'DELETE articlegroups/{id}': {
    summary: 'Archive an article group',
    access: 'admin',
    response: articleGroup,
  },

  'GET collections': {
    summary: 'List bundles, or those that hold an article',
    access: 'user',
    query: archivableQuery.extend({ article_id: queryId.optional() }),
    response: pageOf(collection),
  },
  'POST collections': {
    summary: 'Create a bundle',
    access: 'admin',
    idempotent: true,
    body: collectionInput,
    response: collection,
  },
  'GET collections/{id}': { summary: 'One bundle', access: 'user', response: collection },
  'PUT collections/{id}': {
    summary: 'Change a bundle',
    access: 'admin',
    body: collectionInput.partial().extend(updateFields),
    response: collection,
  },
  'DELETE collections/{id}': { summary: 'Archive a bundle', access: 'admin', response: collection },
})
