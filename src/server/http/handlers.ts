import type { Routes } from '@shared/api/api'
import { authHandlers } from '../auth/auth-handlers'
import { catalogHandlers } from '../catalog/catalog-handlers'
import { customerHandlers } from '../customers/customer-handlers'
import { eventHandlers } from '../events/event-handlers'
import { exportHandlers } from '../exports/export-handlers'
import { importHandlers } from '../imports/import-handlers'
import { labelHandlers } from '../labels/label-handlers'
import { paperHandlers } from '../papers/paper-handlers'
import { placeHandlers } from '../places/place-handlers'
import { replicaHandlers } from '../replica/replica-handlers'
import { scanHandlers } from '../scans/scan-handlers'
import { stationHandlers } from '../stations/station-handlers'
import { stockHandlers } from '../stock/stock-handlers'
import { systemHandlers } from '../system/system-handlers'
import type { Handlers } from './call'

export const handlers: Handlers<Routes> = {
  ...authHandlers,
  ...catalogHandlers,
  ...customerHandlers,
  ...eventHandlers,
  ...exportHandlers,
  ...importHandlers,
  ...labelHandlers,
  ...paperHandlers,
  ...placeHandlers,
  ...replicaHandlers,
  ...scanHandlers,
  ...stationHandlers,
  ...stockHandlers,
  ...systemHandlers,
}
