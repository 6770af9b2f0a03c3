import { mkdirSync, readFileSync, renameSync, writeFileSync, openSync, fsyncSync, closeSync } from 'node:fs'
import path from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { connection, desktopOptions } from '@shared/bridge/types'
import { DEFAULT_PORT } from '@shared/limits'
import { log } from './log'

const port = z.int().min(0).max(65_535)

const schema = z.looseObject({
  version: z.int().catch(1),
  connection: connection.nullable().catch(null),
  kiosk: z.boolean().catch(false),
  startWithSystem: z.boolean().catch(false),
  serveStations: z.boolean().catch(false),
  hidLayout: desktopOptions.shape.hidLayout.catch('auto'),
  /** The embedded server's port on loopback; 0 until it has had one. */
  port: port.catch(0),
  /** Where other stations connect. */
  sharedPort: port.catch(DEFAULT_PORT),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .nullable()
    .catch(null),
})
export type Config = z.output<typeof schema>

let config: Config | undefined

const configFile = (): string => path.join(app.getPath('userData'), 'desktop.json')

function load(): Config {
  try {
    return schema.parse(JSON.parse(readFileSync(configFile(), 'utf8')))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') log.warn('Ignoring unreadable settings', error)
    return schema.parse({})
  }
}

export function readConfig(): Config {
  return (config ??= load())
}

/** Replaces the file in one step, so that a power cut leaves the old settings or the new. */
export function updateConfig(changes: Partial<Config>): void {
  const next = { ...readConfig(), ...changes }
  const draft = `${configFile()}.new`
  mkdirSync(path.dirname(draft), { recursive: true })
  const descriptor = openSync(draft, 'w')
  try {
    writeFileSync(descriptor, JSON.stringify(next, null, 2))
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
  renameSync(draft, configFile())
  config = next
}

/** For what is merely convenient to remember, and must not stop Rampe on a full disk. */
export function rememberIfPossible(changes: Partial<Config>): void {
  try {
    updateConfig(changes)
  } catch (error) {
    log.warn('Could not save the settings', error)
    config = { ...readConfig(), ...changes }
  }
}
