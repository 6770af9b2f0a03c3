import { z } from 'zod'
import {
  archivableQuery,
  id,
  isoInstant,
  listQuery,
  measure,
  moved,
  name,
  optionalCode,
  pageOf,
  picture,
  placeRef,
  placeTypeField,
  queryFlag,
  queryId,
  queryList,
  recordFields,
  text,
  toPlace,
  updateFields,
  warned,
} from './fields'
import { defineRoutes } from './route'
import { entity } from './stock'

const warehouse = z
  .object({
    ...recordFields,
    name: z.string(),
    code: z.string(),
    description: z.string(),
    address: z.string(),
    /** Events leave from it unless they or their customer name another. */
    is_main: z.boolean(),
  })
  .meta({ id: 'Warehouse' })
export type Warehouse = z.output<typeof warehouse>
const warehouseInput = z.object({
  name,
  code: optionalCode,
  description: text().optional(),
  address: text().optional(),
  is_main: z.boolean().optional(),
})
export type WarehouseInput = z.output<typeof warehouseInput>

const containerType = z
  .object({
    ...recordFields,
    name: z.string(),
    description: z.string(),
    icon: z.string().nullable(),
    /** Empty, in kilograms. */
    weight: z.number().nullable(),
    is_shelf: z.boolean(),
    packable_to_events: z.boolean(),
    packable_to_users: z.boolean(),
  })
  .meta({ id: 'ContainerType' })
export type ContainerType = z.output<typeof containerType>
const containerTypeInput = z.object({
  name,
  description: text().optional(),
  icon: picture,
  weight: measure,
  is_shelf: z.boolean().optional(),
  packable_to_events: z.boolean().optional(),
  packable_to_users: z.boolean().optional(),
})
export type ContainerTypeInput = z.output<typeof containerTypeInput>

const cell = z.int().nullable()

const container = z
  .object({
    ...recordFields,
    /** Its own name, which may be empty. */
    name: z.string(),
    code: z.string(),
    container_type_id: id,
    container_type: containerType,
    parent_type: placeTypeField,
    parent_id: id,
    parent: placeRef,
    holder_type: placeTypeField,
    holder: placeRef,
    /** 1 directly in its holder. */
    depth: z.int(),
    child_count: z.int(),
    /** Pieces at any depth, and the kilograms of it all with the cases themselves. */
    piece_count: z.int(),
    gross_weight: z.number(),
    map_x: cell,
    map_y: cell,
    map_width: cell,
    map_height: cell,
    walk_order: cell,
    unchecked_since: isoInstant.nullable(),
    ...warned,
  })
  .meta({ id: 'Container' })
export type Container = z.output<typeof container>

const containerDetail = container.extend({
  article_entities: z.array(entity),
  children: z.array(container),
})
export type ContainerDetail = z.output<typeof containerDetail>

const cellInput = z.int().min(0).max(1_000_000).nullish()
const containerInput = z.object({
  container_type_id: id,
  parent_type: placeTypeField,
  parent_id: id,
  code: optionalCode,
  name: text(200).optional(),
  map_x: cellInput,
  map_y: cellInput,
  map_width: cellInput,
  map_height: cellInput,
  walk_order: cellInput,
})
export type ContainerInput = z.output<typeof containerInput>

const containerQuery = archivableQuery.extend({
  parent_type: placeTypeField.optional(),
  parent_id: queryId.optional(),
  holder_type: placeTypeField.optional(),
  holder_id: queryId.optional(),
  container_type_id: queryId.optional(),
  is_shelf: queryFlag.optional(),
  /** Only those that stand directly in a warehouse, on an event or with a person. */
  top_level: queryFlag.optional(),
  unchecked: queryFlag.optional(),
  ids: queryList(queryId).optional(),
})
export type ContainerQuery = z.output<typeof containerQuery>

export const placeRoutes = defineRoutes({
  'GET places': {
    summary: 'Find current places of any type by name or code',
    access: 'staff',
    query: listQuery.pick({ q: true, per_page: true }).extend({
      types: queryList(placeTypeField).optional(),
      ids: queryList(queryId).optional(),
    }),
    response: z.object({ data: z.array(placeRef) }),
  },

  'GET warehouses': {
    summary: 'List warehouses',
    access: 'staff',
    query: archivableQuery,
    response: pageOf(warehouse),
  },
  'POST warehouses': {
    summary: 'Create a warehouse',
    access: 'admin',
    idempotent: true,
    body: warehouseInput,
    response: warehouse,
  },
  'GET warehouses/{id}': { summary: 'One warehouse', access: 'staff', response: warehouse },
  'PUT warehouses/{id}': {
    summary: 'Change a warehouse',
    access: 'admin',
    body: warehouseInput.partial().extend(updateFields),
    response: warehouse,
  },
  'DELETE warehouses/{id}': { summary: 'Archive an empty warehouse', access: 'admin', response: warehouse },

  'GET containertypes': {
    summary: 'List container types',
    access: 'staff',
    query: archivableQuery,
    response: pageOf(containerType),
  },
  'POST containertypes': {
    summary: 'Create a container type',
    access: 'admin',
    idempotent: true,
    body: containerTypeInput,
    response: containerType,
  },
  'GET containertypes/{id}': { summary: 'One container type', access: 'staff', response: containerType },
  'PUT containertypes/{id}': {
    summary: 'Change a container type',
    access: 'admin',
    body: containerTypeInput.partial().extend(updateFields),
    response: containerType,
  },
  'DELETE containertypes/{id}': {
    summary: 'Archive a container type',
    access: 'admin',
    response: containerType,
  },

  'GET containers': {
    summary: 'List shelves and cases',
    access: 'staff',
    query: containerQuery,
    response: pageOf(container),
  },
  'POST containers': {
    summary: 'Create a shelf or case',
    access: 'admin',
    idempotent: true,
    body: containerInput,
    response: containerDetail,
  },
  'GET containers/{id}': {
    summary: 'One container with what is directly in it',
    access: 'staff',
    response: containerDetail,
  },
  'PUT containers/{id}': {
    summary: 'Change a container; a new parent moves it',
    access: 'admin',
    body: containerInput.partial().extend(updateFields),
    response: containerDetail,
  },
  'DELETE containers/{id}': {
    summary: 'Archive an empty container',
    access: 'admin',
    response: containerDetail,
  },
  'POST containers/{id}/confirm': {
    summary: 'Confirm that a returned case holds what is recorded',
    access: 'staff',
    response: containerDetail,
  },
  'POST containers/{id}/move': {
    summary: 'Move a container with everything in it',
    access: 'staff',
    idempotent: true,
    body: z.object(toPlace),
    response: moved,
  },
})
