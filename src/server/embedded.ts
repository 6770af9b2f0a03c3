// The server as the desktop app runs it, in a utility process that it talks to by messages.
import { startServer, type RunningServer } from './start-server'

type Command =
  { type: 'start'; dataDir: string; port: number; host: string; demo: boolean } | { type: 'stop' }

interface ParentPort {
  on(event: 'message', listener: (event: { data: Command }) => void): void
  postMessage(message: unknown): void
}

const parent = Reflect.get(process, 'parentPort') as ParentPort
let server: RunningServer | undefined

async function obey(command: Command): Promise<void> {
  if (command.type === 'stop') {
    await server?.stop()
    process.exit(0)
  }
  server = await startServer({ ...command, buildDir: __dirname })
  parent.postMessage({ type: 'ready', url: server.url, setup_code: server.app.setupCode })
}

parent.on('message', ({ data }) => {
  obey(data).catch((error: Error) => parent.postMessage({ type: 'failed', message: error.message }))
})
