import { mkdirSync, readFileSync, renameSync, writeFileSync, openSync, fsyncSync, closeSync } from 'node:fs'
import path from 'node:path'
import { app } from 'electron'
import { configSchema, type Config } from './config-schema'
import { log } from './log'

let config: Config | undefined

const configFile = (): string => path.join(app.getPath('userData'), 'desktop.json')

function load(): Config {
  try {
    return configSchema.parse(JSON.parse(readFileSync(configFile(), 'utf8')))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') log.warn('Ignoring unreadable settings', error)
    return configSchema.parse({})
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
