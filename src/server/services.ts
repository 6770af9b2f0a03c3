import type { App } from './app'
import { startDailyBackup } from './backup/daily-backup'
import { startMailSender } from './mail/mail-sender'
import { startChangeFeed } from './replica/change-feed'
import { startHousekeeping } from './system/housekeeping'

/** Something that runs beside the requests for as long as the server does; it returns how to stop it. */
export type Service = (app: App) => () => void | Promise<void>

export const services: Service[] = [startChangeFeed, startDailyBackup, startHousekeeping, startMailSender]
