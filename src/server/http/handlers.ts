import type { Routes } from '@shared/api/api'
import { apiKeyHandlers } from '../api-keys/api-key-handlers'
import { accountHandlers } from '../auth/account-handlers'
import { authHandlers } from '../auth/auth-handlers'
import { backupHandlers } from '../backup/backup-handlers'
import { calendarHandlers } from '../calendar/calendar-handlers'
import { careHandlers } from '../care/care-handlers'
import { catalogHandlers } from '../catalog/catalog-handlers'
import { customerHandlers } from '../customers/customer-handlers'
import { eventHandlers } from '../events/event-handlers'
import { exportHandlers } from '../exports/export-handlers'
import { importHandlers } from '../imports/import-handlers'
import { labelHandlers } from '../labels/label-handlers'
import { paperHandlers } from '../papers/paper-handlers'
import { mailHandlers } from '../mail/mail-handlers'
import { overviewHandlers } from '../overview/overview-handlers'
import { warehouseLayoutHandlers } from '../places/layout-handlers'
import { placeHandlers } from '../places/place-handlers'
import { replicaHandlers } from '../replica/replica-handlers'
import { scanHandlers } from '../scans/scan-handlers'
import { stationHandlers } from '../stations/station-handlers'
import { settingHandlers } from '../settings/setting-handlers'
import { stockHandlers } from '../stock/stock-handlers'
import { stocktakeHandlers } from '../stocktakes/stocktake-handlers'
import { systemHandlers } from '../system/system-handlers'
import { uploadHandlers } from '../uploads/upload-handlers'
import { userHandlers } from '../users/user-handlers'
import type { Handlers } from './call'

export const handlers: Handlers<Routes> = {
  ...accountHandlers,
  ...apiKeyHandlers,
  ...authHandlers,
  ...backupHandlers,
  ...calendarHandlers,
  ...careHandlers,
  ...catalogHandlers,
  ...customerHandlers,
  ...eventHandlers,
  ...exportHandlers,
  ...importHandlers,
  ...labelHandlers,
  ...paperHandlers,
  ...mailHandlers,
  ...overviewHandlers,
  ...placeHandlers,
  ...replicaHandlers,
  ...scanHandlers,
  ...stationHandlers,
  ...settingHandlers,
  ...stockHandlers,
  ...stocktakeHandlers,
  ...systemHandlers,
  ...uploadHandlers,
  ...userHandlers,
  ...warehouseLayoutHandlers,
}
