import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import type { AddressInfo } from 'node:net'
import type { App } from '@server/base/runtime/app'
import type { Certificate } from '@server/base/tls/certificate'
import { createRequestListener } from './request-listener'

export interface ListenOptions {
  port: number
  host: string
  /** With one, only TLS is spoken. */
  certificate?: Certificate
  /** Takes a free port if this one cannot be had. */
  orAnyPort?: boolean
}

export interface Listener {
  url: string
  port: number
  close(): Promise<void>
}

/** Longer than any client keeps an idle connection, so that none sends into one that is closing. */
const KEEP_ALIVE_MS = 310_000
const STOP_PATIENCE_MS = 5_000

/** Windows answers EACCES for the ports that Hyper-V has reserved, which change with every restart. */
const PORT_REFUSALS: Partial<Record<string, string>> = {
  EADDRINUSE: 'is taken by another program, perhaps another Rampe',
  EACCES: 'is reserved by the operating system',
}

export async function listen(
  app: App,
  { port, host, certificate, orAnyPort }: ListenOptions,
): Promise<Listener> {
  const options = { keepAliveTimeout: KEEP_ALIVE_MS, cert: certificate?.cert, key: certificate?.key }
  const answer = createRequestListener(app)
  const server = certificate ? https.createServer(options, answer) : http.createServer(options, answer)
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const refusal = PORT_REFUSALS[cause.code ?? '']
    if (!refusal) throw cause
    if (orAnyPort) return once(server.listen(0, host), 'listening')
    throw new Error(`Port ${port} ${refusal} (${cause.code}).`, { cause })
  })
  const bound = (server.address() as AddressInfo).port

  return {
    url: `${certificate ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${bound}`,
    port: bound,
    async close() {
      const closed = once(server, 'close')
      // In the Node of older Electrons, this returns nothing.
      server.close()
      // Requests under way may finish; a connection goes as soon as it is idle.
      const sweep = setInterval(() => server.closeIdleConnections(), 10)
      const deadline = setTimeout(() => server.closeAllConnections(), STOP_PATIENCE_MS)
      await closed
      clearInterval(sweep)
      clearTimeout(deadline)
    },
  }
}
