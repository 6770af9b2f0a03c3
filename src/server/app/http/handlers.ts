import type { Routes } from '@shared/api/api'
import type { Handlers } from '@server/base/http/call'
import { documentSources } from '@server/app/documents/sources'
import { apiKeyHandlers } from '@server/features/accounts/api-key-handlers'
import { accountHandlers } from '@server/features/accounts/auth/account-handlers'
import { authHandlers } from '@server/features/accounts/auth/auth-handlers'
import { twoStepHandlers } from '@server/features/accounts/auth/two-step-handlers'
import { userHandlers } from '@server/features/accounts/user-handlers'
import { assignmentHandlers } from '@server/features/assignments/assignment-handlers'
import { attachmentHandlers } from '@server/features/attachments/attachment-handlers'
import { backupHandlers } from '@server/features/backup/backup-handlers'
import { billingHandlers } from '@server/features/billing/billing-handlers'
import { serviceHandlers } from '@server/features/billing/service-handlers'
import { availabilityHandlers } from '@server/features/booking/availability-handlers'
import { cartHandlers } from '@server/features/booking/cart-handlers'
import { eventHandlers } from '@server/features/booking/event-handlers'
import { lineHandlers } from '@server/features/booking/line-handlers'
import { calendarHandlers } from '@server/features/calendar/calendar-handlers'
import { careHandlers } from '@server/features/care/care-handlers'
import { catalogHandlers } from '@server/features/catalog/catalog-handlers'
import { customerHandlers } from '@server/features/customers/customer-handlers'
import { documentHandlers } from '@server/features/documents/document-handlers'
import { exportHandlers } from '@server/features/exports/export-handlers'
import { listExportHandlers } from '@server/features/exports/list-exports'
import { importHandlers } from '@server/features/imports/import-handlers'
import { labelHandlers } from '@server/features/labels/label-handlers'
import { mailHandlers } from '@server/features/mail/mail-handlers'
import { overviewHandlers } from '@server/features/overview/overview-handlers'
import { paperHandlers } from '@server/features/papers/paper-handlers'
import { warehouseLayoutHandlers } from '@server/features/places/layout-handlers'
import { placeHandlers } from '@server/features/places/place-handlers'
import { replicaHandlers } from '@server/features/replica/replica-handlers'
import { reportHandlers } from '@server/features/reports/report-handlers'
import { conflictHandlers } from '@server/features/scans/conflict-handlers'
import { scanHandlers } from '@server/features/scans/scan-handlers'
import { settingHandlers } from '@server/features/settings/setting-handlers'
import { stationHandlers } from '@server/features/stations/station-handlers'
import { stockHandlers } from '@server/features/stock/stock-handlers'
import { stocktakeHandlers } from '@server/features/stocktakes/stocktake-handlers'
import { subhireHandlers } from '@server/features/subhires/subhire-handlers'
import { supplyHandlers } from '@server/features/supply/supply-handlers'
import { systemHandlers } from '@server/features/system/system-handlers'
import { transferHandlers } from '@server/features/transfers/transfer-handlers'
import { tripHandlers } from '@server/features/trips/trip-handlers'
import { uploadHandlers } from '@server/features/uploads/upload-handlers'
import { webhookHandlers } from '@server/features/webhooks/webhook-handlers'

export const handlers: Handlers<Routes> = {
  ...accountHandlers,
  ...apiKeyHandlers,
  ...authHandlers,
  ...backupHandlers,
  ...calendarHandlers,
  ...careHandlers,
  ...catalogHandlers,
  ...customerHandlers,
  ...documentHandlers(documentSources),
  ...eventHandlers,
  ...cartHandlers,
  ...availabilityHandlers,
  ...lineHandlers,
  ...billingHandlers,
  ...serviceHandlers,
  ...reportHandlers,
  ...assignmentHandlers,
  ...attachmentHandlers,
  ...exportHandlers,
  ...listExportHandlers,
  ...importHandlers,
  ...labelHandlers,
  ...paperHandlers,
  ...mailHandlers,
  ...overviewHandlers,
  ...placeHandlers,
  ...replicaHandlers,
  ...scanHandlers,
  ...conflictHandlers,
  ...stationHandlers,
  ...settingHandlers,
  ...stockHandlers,
  ...stocktakeHandlers,
  ...subhireHandlers,
  ...supplyHandlers,
  ...systemHandlers,
  ...transferHandlers,
  ...tripHandlers,
  ...twoStepHandlers,
  ...uploadHandlers,
  ...userHandlers,
  ...warehouseLayoutHandlers,
  ...webhookHandlers,
}
