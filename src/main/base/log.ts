import path from 'node:path'
import { format } from 'node:util'
import { app } from 'electron'
import log from 'electron-log/node'
import { redact } from './redact'

export { log }

const MAX_LOG_BYTES = 2_000_000

export const logFile = (): string => path.join(app.getPath('userData'), 'logs', 'rampe.log')

/** A full file becomes rampe.old.log, and replaces the one before. */
export function startLog(): void {
  log.transports.file.resolvePathFn = logFile
  log.transports.file.maxSize = MAX_LOG_BYTES
  log.transports.console.level = 'warn'
  log.hooks.push((message) => ({ ...message, data: [redact(format(...message.data))] }))
  // Without these Electron would open a dialog, which takes the keyboard from the scanner.
  process.on('uncaughtException', (error) => log.error(error))
  process.on('unhandledRejection', (error) => log.error(error))
  log.info(`Rampe ${app.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`)
}
