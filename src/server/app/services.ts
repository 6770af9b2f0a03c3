import type { App } from '@server/base/runtime/app'
import { startDailyBackup } from '@server/features/backup/daily-backup'
import { startFiling } from '@server/features/documents/filing'
import { startMailSender } from '@server/features/mail/mail-sender'
import { startChangeFeed } from '@server/features/replica/change-feed'
import { startHousekeeping } from '@server/features/system/housekeeping'
import { startWebhookSender } from '@server/features/webhooks/webhook-sender'

/** Something that runs beside the requests for as long as the server does; it returns how to stop it. */
export type Service = (app: App) => () => void | Promise<void>

export const services: Service[] = [
  startChangeFeed,
  startDailyBackup,
  startFiling,
  startHousekeeping,
  startMailSender,
  startWebhookSender,
]
