// Brings about what the settings name: the embedded server on the demo or the firm's data, or a remote one.
import { existsSync } from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { app, net } from 'electron'
import type { Connection, ServerState } from '@shared/bridge/types'
import { readConfig, rememberIfPossible, updateConfig } from '../base/config'
import { log } from '../base/log'
import { reloadPage } from '../window/main-window'
import { contradictsEarlierVerdict } from './pinning'
import { ServerProcess } from './server-process'
import { shareFrom } from './sharing'

const RESTART_DELAY_MS = 500
const ASK_PATIENCE_MS = 10_000

let state: Promise<ServerState> = Promise.resolve({ status: 'not_set_up' })
let running: ServerProcess | null = null

const dataDir = (demo: boolean): string => path.join(app.getPath('userData'), demo ? 'demo' : 'data')

export const hasLocalData = (): boolean => existsSync(dataDir(false))

export async function stopServer(): Promise<void> {
  const stopping = running
  running = null
  await shareFrom(null)
  await stopping?.stop()
}

async function restartAfterDeath(server: ServerProcess, url: string): Promise<void> {
  const code = await server.exited
  await sleep(RESTART_DELAY_MS)
  if (running !== server) return
  log.error(`The server ended with code ${code}; starting it again`)
  running = null
  const next = await applyConnection()
  if (next.status !== 'ready' || next.url !== url) reloadPage()
}

async function startEmbedded(demo: boolean, recover: boolean): Promise<ServerState> {
  const server = (running = new ServerProcess())
  const command = { type: 'start', dataDir: dataDir(demo), host: '127.0.0.1', demo, recover } as const
  // The same port as before, so that an open page finds the server again after a restart.
  const answer = await server.ask({ ...command, port: readConfig().port })
  if (answer.type !== 'ready') {
    const message = answer.type === 'failed' ? answer.message : answer.type
    log.error(`The server did not start: ${message}`)
    await stopServer()
    return { status: 'failed', message, damage: answer.type === 'failed' ? answer.damage : undefined }
  }
  rememberIfPossible({ port: Number(new URL(answer.url).port) })
  if (!demo) await shareFrom(server)
  void restartAfterDeath(server, answer.url)
  return { status: 'ready', url: answer.url, setupCode: answer.setup_code }
}

function restart({ recover }: { recover: boolean }): Promise<ServerState> {
  state = state
    .then(async (before): Promise<ServerState> => {
      await stopServer()
      const { connection } = readConfig()
      if (!connection) return { status: 'not_set_up' }
      if (connection.kind === 'remote') return { status: 'ready', url: connection.url, setupCode: null }
      return startEmbedded(
        connection.kind === 'demo',
        recover && before.status === 'failed' && !!before.damage,
      )
    })
    .catch((error: Error) => ({ status: 'failed', message: error.message }))
  return state
}

export function applyConnection(): Promise<ServerState> {
  return restart({ recover: false })
}

/** Replaces a damaged database with its newest backup. */
export async function recoverServer(): Promise<ServerState> {
  return (await state).status === 'failed' ? restart({ recover: true }) : state
}

export function relaunchAfterQuit(): void {
  // An AppImage runs from a folder that is gone once it ends.
  app.relaunch({ execPath: process.env.APPIMAGE ?? process.execPath, args: process.argv.slice(1) })
}

export function changeConnection(connection: Connection): Promise<ServerState> {
  updateConfig({ connection })
  if (contradictsEarlierVerdict(connection)) {
    relaunchAfterQuit()
    app.quit()
  }
  return applyConnection()
}

export function serverState(): Promise<ServerState> {
  return state
}

/** Undefined if the server is away, or too old to say. */
export async function serverVersion(): Promise<string | undefined> {
  const server = await state
  if (server.status !== 'ready') return undefined
  return net
    .fetch(`${server.url}/api/v1/meta`, { signal: AbortSignal.timeout(ASK_PATIENCE_MS) })
    .then(async (response) => (await response.json()).version)
    .catch(() => undefined)
}

/** Asks the server, since the page's word that someone is an admin would protect nothing. */
export async function isAdminToken(token: string): Promise<boolean> {
  const server = await state
  if (server.status !== 'ready') return false
  const response = await net.fetch(`${server.url}/api/v1/auth/user`, {
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(ASK_PATIENCE_MS),
  })
  return response.ok && (await response.json()).role === 'admin'
}
