import type { z } from 'zod'
import { apiKeyRoutes, mailRoutes, settingRoutes } from './administration'
import { assignmentRoutes } from './assignments'
import { attachmentRoutes } from './attachments'
import { authRoutes } from './auth'
import { availabilityRoutes } from './availability'
import { backupRoutes } from './backups'
import { billingRoutes } from './billing'
import { calendarRoutes } from './calendar'
import { cartRoutes } from './carts'
import { caseCheckRoutes } from './case-checks'
import { catalogRoutes } from './catalog'
import { conflictRoutes } from './conflicts'
import { customerRoutes } from './customers'
import { documentRoutes } from './documents'
import { eventRoutes } from './events'
import { exportRoutes } from './exports'
import { handoverRoutes } from './handovers'
import { importRoutes } from './imports'
import { inspectionRoutes } from './inspections'
import { labelRoutes } from './labels'
import { lineRoutes } from './lines'
import { listExportRoutes } from './list-exports'
import { overviewRoutes } from './overview'
import { paperRoutes } from './papers'
import { placeRoutes } from './places'
import { replicaRoutes } from './replica'
import { reportRoutes } from './reports'
import type { ParamsOf } from './route'
import { scanRoutes } from './scans'
import { serviceRoutes } from './services'
import { stationRoutes } from './stations'
import { stockRoutes } from './stock'
import { stocktakeRoutes } from './stocktakes'
import { subhireRoutes } from './subhires'
import { supplierRoutes } from './suppliers'
import { supplyRoutes } from './supply'
import { systemRoutes } from './system'
import { transferRoutes } from './transfers'
import { tripRoutes } from './trips'
import { twoStepRoutes } from './two-step'
import { uploadRoutes } from './uploads'
import { accountRoutes, userRoutes } from './users'
import { warehouseLayoutRoutes } from './warehouse-layout'
import { webhookRoutes } from './webhooks'
import { whereaboutsRoutes } from './whereabouts'
import { workshopRoutes } from './workshop'

/** Every call under `/api/v1`. The server, the OpenAPI file and the client's types all come from here. */
export const routes = {
  ...accountRoutes,
  ...apiKeyRoutes,
  ...authRoutes,
  ...backupRoutes,
  ...calendarRoutes,
  ...caseCheckRoutes,
  ...catalogRoutes,
  ...customerRoutes,
  ...documentRoutes,
  ...eventRoutes,
  ...cartRoutes,
  ...availabilityRoutes,
  ...lineRoutes,
  ...billingRoutes,
  ...serviceRoutes,
  ...reportRoutes,
  ...assignmentRoutes,
  ...attachmentRoutes,
  ...exportRoutes,
  ...listExportRoutes,
  ...handoverRoutes,
  ...importRoutes,
  ...inspectionRoutes,
  ...labelRoutes,
  ...paperRoutes,
  ...mailRoutes,
  ...overviewRoutes,
  ...placeRoutes,
  ...replicaRoutes,
  ...scanRoutes,
  ...conflictRoutes,
  ...stationRoutes,
  ...settingRoutes,
  ...stockRoutes,
  ...stocktakeRoutes,
  ...subhireRoutes,
  ...supplierRoutes,
  ...supplyRoutes,
  ...systemRoutes,
  ...transferRoutes,
  ...tripRoutes,
  ...twoStepRoutes,
  ...uploadRoutes,
  ...userRoutes,
  ...warehouseLayoutRoutes,
  ...webhookRoutes,
  ...whereaboutsRoutes,
  ...workshopRoutes,
}

export type Routes = typeof routes
export type RouteKey = keyof Routes

export type ApiParams<Key extends RouteKey> = ParamsOf<Key>
export type ApiQuery<Key extends RouteKey> = Routes[Key] extends { query: infer Query }
  ? z.input<Query>
  : never
/** `Bytes` is what the calling side sends a file as. */
export type ApiBody<Key extends RouteKey, Bytes = Uint8Array> = Routes[Key] extends { body: infer Body }
  ? Body extends z.ZodType
    ? z.input<Body>
    : Bytes
  : never
/** `File` is what the calling side receives a file as. */
export type ApiResponse<Key extends RouteKey, File = Uint8Array> = Routes[Key]['response'] extends z.ZodType
  ? z.output<Routes[Key]['response']>
  : File
