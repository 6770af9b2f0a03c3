import { deepEqual } from 'node:assert/strict'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readlinkSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'

const CREW = 1000
const PATIENCE_MS = 60_000

export async function eventually(read: () => unknown, expected: unknown) {
  const deadline = Date.now() + PATIENCE_MS
  let value
  while (!isDeepStrictEqual((value = await read()), expected) && Date.now() < deadline) await sleep(50)
  deepEqual(value, expected)
}

/** station.ts, under the crew's account. */
export class RunningStation {
  list = { driverError: undefined, scanners: [] }
  /** Null for each code that was reported incomplete. */
  readonly codes: (string | null)[] = []
  private readonly process = fork('/rampe/station.js', { uid: CREW, gid: CREW, execArgv: [] })

  constructor() {
    this.process.on('message', (message) => {
      if ('code' in message) this.codes.push(message.code)
      if ('list' in message) this.list = message.list
      if ('answer' in message) this.process.emit('answer', message.answer)
    })
  }

  async ask(command: string, input?: unknown) {
    this.process.send({ command, input })
    return (await once(this.process, 'answer'))[0]
  }

  shows(...statuses: string[]) {
    return eventually(() => this.list.scanners.map(({ status }) => status).sort(), statuses)
  }

  /** Exactly these since the last time. */
  async hasRead(codes: (string | null)[]) {
    await eventually(() => this.codes.length >= codes.length, true)
    deepEqual(this.codes.splice(0), codes)
  }

  openDevices() {
    const folder = `/proc/${this.process.pid}/fd`
    const target = (name) => {
      try {
        return readlinkSync(`${folder}/${name}`)
      } catch {
        return ''
      }
    }
    return readdirSync(folder)
      .map(target)
      .filter((file) => file.includes('hidraw'))
  }

  /** Resolves to its exit code and signal. */
  stop() {
    this.process.disconnect()
    return once(this.process, 'exit')
  }
}
