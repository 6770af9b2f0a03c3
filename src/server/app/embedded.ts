// The server as the desktop app runs it, in a utility process that it talks to by messages.
import './global-crypto'
import type { EmbeddedAnswer, EmbeddedCommand } from '@shared/bridge/embedded-messages'
import { isDamage } from '@server/base/db/failures'
import { describeError } from '@server/base/http/error-response'
import { ownCertificate } from '@server/base/tls/certificate'
import { backupFolder, fileOf } from '@server/features/backup/backup-folder'
import { findNewestBackup } from '@server/features/backup/newest-backup'
import { restoreBackup } from '@server/features/backup/restore-backup'
import { listen, type Listener } from './http/listen'
import { startServer, type RunningServer } from './start-server'

interface ParentPort {
  on(event: 'message', listener: (event: { data: EmbeddedCommand }) => void): void
  postMessage(message: EmbeddedAnswer): void
}

const parent = Reflect.get(process, 'parentPort') as ParentPort
let server: RunningServer | undefined
/** Where the firm's other stations connect. */
let shared: Listener | undefined

async function share(port: number | null, address?: string): Promise<EmbeddedAnswer> {
  await shared?.close()
  shared = undefined
  if (server) server.app.url = server.url
  if (!server || port === null) return { type: 'shared', listening: null }
  const certificate = await ownCertificate(server.app.options.dataDir)
  shared = await listen(server.app, { port, host: '0.0.0.0', certificate })
  if (address) server.app.url = `https://${address}:${shared.port}`
  return { type: 'shared', listening: { port: shared.port, fingerprint: certificate.fingerprint } }
}

async function start({ recover, ...options }: EmbeddedCommand & { type: 'start' }): Promise<EmbeddedAnswer> {
  const { dataDir } = options
  const backup = recover && (await findNewestBackup(dataDir))
  if (backup) await restoreBackup({ dataDir, file: fileOf(dataDir, backup), now: Date.now() })
  try {
    server = await startServer({ ...options, buildDir: __dirname, readsApart: true, orAnyPort: true })
    return { type: 'ready', url: server.url, setup_code: server.app.setupCode }
  } catch (error) {
    if (!isDamage(error)) throw error
    const damage = {
      backupAt: (await findNewestBackup(dataDir))?.created_at ?? null,
      folder: backupFolder(dataDir),
    }
    return { type: 'failed', message: describeError(error as Error), damage }
  }
}

async function obey(command: EmbeddedCommand): Promise<EmbeddedAnswer> {
  if (command.type === 'share') return share(command.port, command.address)
  if (command.type === 'stop') {
    await Promise.all([shared?.close(), server?.stop()])
    process.exit(0)
  }
  return start(command)
}

parent.on('message', ({ data }) => {
  obey(data).then(
    (answer) => parent.postMessage(answer),
    (error: Error) => parent.postMessage({ type: 'failed', message: describeError(error) }),
  )
})
