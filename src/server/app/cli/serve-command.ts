import { setFlagsFromString } from 'node:v8'
import { InvalidArgumentError } from 'commander'
import { DEFAULT_PORT } from '@shared/limits'
import { isLoopback } from '@shared/loopback'
import { startServer } from '../start-server'
import { appOptions, dataCommand, type DataFlags } from './data-options'
import { certificateFor, type TlsFlags } from './tls-options'

interface ServeFlags {
  port: number
  host: string
  behindProxy?: boolean
  logRequests?: boolean
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.')
  return Number(text)
}

export const serveCommand = dataCommand('serve', 'serve the API and the web app')
  .option('--port <number>', 'the port; 0 picks a free one', parsePort, DEFAULT_PORT)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--tls', 'encrypt with a self-made certificate, which stations confirm by its fingerprint')
  .option('--tls-cert <file>', 'encrypt with this certificate (PEM)')
  .option('--tls-key <file>', 'the key of that certificate (PEM)')
  .option('--behind-proxy', "take callers' addresses for the rate limits from X-Forwarded-For")
  .option('--log-requests', 'print a line for each request')
  .option('--demo', 'fill an empty database with a demo firm')
  .action(async (flags: DataFlags & TlsFlags & ServeFlags) => {
    const options = appOptions(flags)
    const certificate = await certificateFor(flags, options.dataDir)
    // With memory to spare, V8 lets its heap grow to four times what is alive before it collects.
    setFlagsFromString('--heap-growing-percent=30')
    const server = await startServer({
      ...options,
      port: flags.port,
      host: flags.host,
      behindProxy: flags.behindProxy,
      logRequests: flags.logRequests,
      certificate,
      readsApart: true,
    })
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () => void server.stop().then(() => process.exit(0)))
    }
    if (server.app.setupCode) console.log(`Set-up code for the first admin: ${server.app.setupCode}`)
    if (certificate) console.log(`Certificate fingerprint (SHA-256): ${certificate.fingerprint}`)
    else if (!isLoopback(flags.host)) {
      console.warn(
        'Warning: passwords cross the network unencrypted. Add --tls, or use a reverse proxy with TLS.',
      )
    }
    console.log(`Listening on ${server.url}`)
  })
