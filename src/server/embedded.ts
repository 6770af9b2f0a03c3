// The server as the desktop app runs it, in a utility process that it talks to by messages.
import './global-crypto'
import type { EmbeddedAnswer, EmbeddedCommand } from '@shared/bridge/embedded-messages'
import { listen, type Listener } from './http/listen'
import { startServer, type RunningServer } from './start-server'
import { ownCertificate } from './tls/certificate'

interface ParentPort {
  on(event: 'message', listener: (event: { data: EmbeddedCommand }) => void): void
  postMessage(message: EmbeddedAnswer): void
}

const parent = Reflect.get(process, 'parentPort') as ParentPort
let server: RunningServer | undefined
/** Where the firm's other stations connect. */
let shared: Listener | undefined

async function share(port: number | null): Promise<EmbeddedAnswer> {
  await shared?.close()
  shared = undefined
  if (!server || port === null) return { type: 'shared', listening: null }
  const certificate = await ownCertificate(server.app.options.dataDir)
  shared = await listen(server.app, { port, host: '0.0.0.0', certificate })
  return { type: 'shared', listening: { port: shared.port, fingerprint: certificate.fingerprint } }
}

async function obey(command: EmbeddedCommand): Promise<EmbeddedAnswer> {
  if (command.type === 'share') return share(command.port)
  if (command.type === 'stop') {
    await Promise.all([shared?.close(), server?.stop()])
    process.exit(0)
  }
  server = await startServer({ ...command, buildDir: __dirname })
  return { type: 'ready', url: server.url, setup_code: server.app.setupCode }
}

parent.on('message', ({ data }) => {
  obey(data).then(
    (answer) => parent.postMessage(answer),
    (error: Error) => parent.postMessage({ type: 'failed', message: error.message }),
  )
})
