import path from 'node:path'
import { utilityProcess } from 'electron'
import type { EmbeddedAnswer, EmbeddedCommand } from '@shared/bridge/embedded-messages'
import { log } from '../base/log'

/** In an installed app the server lies beside the archive: see electron-builder.yml. */
const ENTRY = path.join(__dirname, '../server/embedded.js').replace(/app\.asar(?=[\\/])/, '$&.unpacked')
const STOP_PATIENCE_MS = 8_000

/** One life of the embedded server, in a utility process. */
export class ServerProcess {
  private readonly child = utilityProcess.fork(ENTRY, [], {
    serviceName: 'Rampe server',
    stdio: 'pipe',
  })
  readonly exited = new Promise<number>((resolve) => this.child.once('exit', resolve))

  constructor() {
    this.child.stdout?.on('data', (text) => log.info(`server: ${String(text).trimEnd()}`))
    this.child.stderr?.on('data', (text) => log.warn(`server: ${String(text).trimEnd()}`))
  }

  ask(command: EmbeddedCommand): Promise<EmbeddedAnswer> {
    return new Promise((resolve) => {
      this.child.once('message', resolve)
      void this.exited.then((code) =>
        resolve({ type: 'failed', message: `The server ended with code ${code}.` }),
      )
      this.child.postMessage(command)
    })
  }

  async stop(): Promise<void> {
    const deadline = setTimeout(() => this.child.kill(), STOP_PATIENCE_MS)
    void this.ask({ type: 'stop' })
    await this.exited
    clearTimeout(deadline)
  }
}
