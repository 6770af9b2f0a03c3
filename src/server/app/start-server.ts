import { type App, type AppOptions } from '@server/base/runtime/app'
import { prepareSetup } from '@server/features/accounts/auth/setup'
import { startSteadyTime } from '@server/features/system/housekeeping'
import { listen, type Listener, type ListenOptions } from './http/listen'
import { openApp } from './open-app'
import { services } from './services'

export interface ServerOptions extends AppOptions, ListenOptions {}

export interface RunningServer {
  app: App
  url: string
  stop(): Promise<void>
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const app = await openApp(options)
  let listener: Listener
  try {
    if (options.demo) await (await import('./demo/seed-demo')).seedDemo(app)
    await startSteadyTime(app)
    await prepareSetup(app)
    listener = await listen(app, options)
  } catch (error) {
    await app.close()
    throw error
  }
  app.url = listener.url
  const stopServices = services.map((start) => start(app))

  return {
    app,
    url: app.url,
    async stop() {
      await Promise.all([listener.close(), ...stopServices.map((stop) => stop())])
      await app.close()
    },
  }
}
