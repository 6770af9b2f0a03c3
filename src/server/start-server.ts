import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { openApp, type App, type AppOptions } from './app'
import { prepareSetup } from './auth/setup'
import { createRequestListener } from './http/request-listener'
import { services } from './services'

export interface ServerOptions extends AppOptions {
  port: number
  host: string
}

export interface RunningServer {
  app: App
  url: string
  stop(): Promise<void>
}

/** Longer than any client keeps an idle connection, so that none sends into one that is closing. */
const KEEP_ALIVE_MS = 310_000
const STOP_PATIENCE_MS = 5_000

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const app = await openApp(options)
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, createRequestListener(app))
  try {
    await prepareSetup(app)
    await once(server.listen(options.port, options.host), 'listening')
  } catch (error) {
    await app.close()
    throw error
  }
  const host = options.host.includes(':') ? `[${options.host}]` : options.host
  app.url = `http://${host}:${(server.address() as AddressInfo).port}`
  const stopServices = services.map((start) => start(app))

  return {
    app,
    url: app.url,
    async stop() {
      const closed = once(server.close(), 'close')
      await Promise.all(stopServices.map((stop) => stop()))
      // Requests under way may finish; a connection goes as soon as it is idle.
      const sweep = setInterval(() => server.closeIdleConnections(), 10)
      const deadline = setTimeout(() => server.closeAllConnections(), STOP_PATIENCE_MS)
      await closed
      clearInterval(sweep)
      clearTimeout(deadline)
      await app.close()
    },
  }
}
