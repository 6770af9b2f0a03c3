// Fetches new versions from the source that the build names. The window says when to install one.
import { existsSync } from 'node:fs'
import { mkdtemp, rmdir } from 'node:fs/promises'
import path from 'node:path'
import { app, autoUpdater as electronUpdater } from 'electron'
import type { AppUpdater } from 'electron-updater'
import type { UpdateState } from '@shared/bridge/types'
import { MINUTE_MS } from '@shared/durations'
import { readConfig } from './base/config'
import { loadOnUse } from './base/load-on-use'
import { log } from './base/log'
import { relaunchAfterQuit, serverVersion } from './server/connection'
import { isAheadOf } from './server/versions'
import { notify } from './window/main-window'

const FIRST_CHECK_MS = MINUTE_MS
const CHECK_INTERVAL_MS = 60 * MINUTE_MS

/** electron-builder writes this file only into a build that was given a source. */
const hasSource = (): boolean => existsSync(path.join(process.resourcesPath, 'app-update.yml'))

let state: UpdateState = { status: hasSource() ? 'unchecked' : 'no_source' }
let updater: AppUpdater | undefined
let checking: Promise<void> | undefined

function publish(next: UpdateState): void {
  state = next
  notify('update', next)
}

function fail(error: Error): void {
  publish({ status: 'failed', message: error.message.split('\n')[0]?.slice(0, 300) ?? '' })
}

function openUpdater(): AppUpdater {
  const { autoUpdater } = loadOnUse('electron-updater')
  Object.assign(autoUpdater, { autoDownload: false, autoInstallOnAppQuit: false, disableWebInstaller: true })
  autoUpdater.logger = { info: () => undefined, warn: log.warn, error: log.warn }
  autoUpdater.on('error', fail)
  // On Linux the updater would start the new version while this one still holds the profile.
  if (process.platform === 'linux') electronUpdater.once('before-quit-for-update', relaunchAfterQuit)
  return autoUpdater
}

/** A PC that is its own server takes that along. A server that does not name its version is older than any update. */
async function mustWaitForServer(version: string): Promise<boolean> {
  return readConfig().connection?.kind === 'remote' && isAheadOf(version, await serverVersion())
}

/** Where Rampe may not write, the system asks for a password, and nobody stands at an idle kiosk to give it. */
async function needsPassword(): Promise<boolean> {
  const program = process.env.APPIMAGE ?? process.execPath.replace(/(?<=\.app)\/Contents\/.*/, '')
  try {
    await rmdir(await mkdtemp(path.join(path.dirname(program), '.rampe-')))
    return false
  } catch {
    return true
  }
}

async function fetchUpdate(): Promise<void> {
  updater ??= openUpdater()
  const found = await updater.checkForUpdates()
  // Nothing can replace a folder that was merely unpacked.
  if (!found) return publish({ status: 'no_source' })
  if (!found.isUpdateAvailable) return publish({ status: 'current' })
  const { version } = found.updateInfo
  if (await mustWaitForServer(version)) return publish({ status: 'waits_for_server', version })
  if (state.status === 'ready' && state.version === version) return
  publish({ status: 'downloading', version })
  await updater.downloadUpdate()
  publish({ status: 'ready', version, needsPassword: await needsPassword() })
}

export const updateState = (): UpdateState => state

export async function checkForUpdate(): Promise<UpdateState> {
  if (state.status === 'no_source') return state
  await (checking ??= fetchUpdate()
    .catch(fail)
    .finally(() => (checking = undefined)))
  return state
}

/** Ends Rampe, which comes back in the new version. */
export async function installUpdate(): Promise<void> {
  const ready = state
  if (ready.status !== 'ready') return
  // The station may have changed its server since the download.
  if (await mustWaitForServer(ready.version))
    return publish({ status: 'waits_for_server', version: ready.version })
  log.info(`Updating from ${app.getVersion()} to ${ready.version}`)
  updater?.quitAndInstall(true, process.platform !== 'linux')
}

export function startUpdates(): void {
  setTimeout(checkForUpdate, FIRST_CHECK_MS)
  setInterval(checkForUpdate, CHECK_INTERVAL_MS)
}
