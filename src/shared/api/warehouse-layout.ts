import { z } from 'zod'
import { LIMITS } from '../limits'
import { MAP_CELLS } from '../warehouse-map'
import { amount, code, id, placeTypeField, versioned } from './fields'
import { defineRoutes } from './route'

const containerRun = z.object({
  container_type_id: id,
  parent_type: placeTypeField,
  parent_id: id,
  amount: amount.max(LIMITS.containersPerRun),
  first_code: code.optional(),
})

const position = z.int().min(0).max(MAP_CELLS).nullable()
const extent = z.int().min(1).max(MAP_CELLS).nullable()
const mappedShelf = z.object({
  id,
  map_x: position,
  map_y: position,
  map_width: extent,
  map_height: extent,
  walk_order: amount.nullable(),
  ...versioned,
})
export type MappedShelf = z.output<typeof mappedShelf>

export const warehouseLayoutRoutes = defineRoutes({
  'POST containers/run': {
    summary: 'Create several shelves or cases, numbered from `first_code` or with generated codes',
    access: 'admin',
    idempotent: true,
    body: containerRun,
    response: z.object({ ids: z.array(id) }),
  },
  'PUT warehouses/{id}/map': {
    summary: "Set where shelves stand on a warehouse's map, and the order in which pickers pass them",
    access: 'admin',
    body: z.object({ shelves: z.array(mappedShelf).max(LIMITS.perPage) }),
    response: z.object({}),
  },
})
