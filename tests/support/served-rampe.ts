// The built `rampe serve`, as its own process on a temporary data folder.
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'

export const CLI = path.resolve('out/server/cli.js')
export const ADMIN = { email: 'admin@example.org', password: 'ein langes Passwort' }

export interface Account {
  email: string
  password: string
}

/** Calls the API as `call('POST warehouses', { name })`, and throws unless that succeeds. */
export function apiClient(url: string, token?: string) {
  return async (route: string, body?: unknown) => {
    const [method, address] = route.split(' ')
    const isFile = body instanceof Uint8Array
    const response = await fetch(`${url}/api/v1/${address}`, {
      method,
      headers: {
        'content-type': isFile ? 'application/octet-stream' : 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: isFile ? body : JSON.stringify(body),
    })
    if (response.headers.get('content-type')?.includes('spreadsheet'))
      return new Uint8Array(await response.arrayBuffer())
    const text = await response.text()
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${text}`)
    return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text
  }
}
export type Api = ReturnType<typeof apiClient>

export async function apiAs(url: string, { email, password }: Account) {
  const { token } = await apiClient(url)('POST auth/login', { email, password })
  return apiClient(url, token)
}

export class ServedRampe {
  /** The address that it printed. */
  url = ''
  setupCode: string | undefined
  /** Everything that it has printed. */
  output = ''
  private process: ChildProcess | undefined

  private constructor(
    readonly dataDir: string,
    private readonly flags: string[],
    private readonly nodeFlags: string[],
    private readonly cli: string,
  ) {}

  static async launch(flags: string[] = [], nodeFlags: string[] = [], cli = CLI) {
    const server = new ServedRampe(await mkdtemp(path.join(tmpdir(), 'rampe-test-')), flags, nodeFlags, cli)
    await server.start()
    return server
  }

  /** Starts another with the same flags on a copy of this one's data. Stop this one first. */
  async launchCopy() {
    const copy = new ServedRampe(
      await mkdtemp(path.join(tmpdir(), 'rampe-test-')),
      this.flags,
      this.nodeFlags,
      this.cli,
    )
    await cp(this.dataDir, copy.dataDir, { recursive: true })
    await copy.start()
    return copy
  }

  get pid() {
    return this.process?.pid
  }

  get port() {
    return this.url ? new URL(this.url).port : '0'
  }

  /** Starts it, again on the same port and data after `stop`. */
  async start() {
    const args = [
      ...this.nodeFlags,
      this.cli,
      'serve',
      '--data',
      this.dataDir,
      '--port',
      this.port,
      ...this.flags,
    ]
    const child = (this.process = spawn(process.execPath, args, {
      env: { ...process.env, RAMPE_DATABASE_URL: '' },
    }))
    child.stderr.on('data', (text) => (this.output += text))
    for await (const line of createInterface(child.stdout)) {
      this.output += `${line}\n`
      this.setupCode = /^Set-up code.*: (\S+)$/.exec(line)?.[1] ?? this.setupCode
      if (!line.startsWith('Listening on ')) continue
      this.url = line.slice('Listening on '.length)
      break
    }
    child.stdout.on('data', (text) => (this.output += text)).resume()
    if (!this.url) throw new Error(`rampe serve did not start:\n${this.output}`)
  }

  /** Writes a line to its standard input. */
  tell(line: string) {
    this.process?.stdin?.write(`${line}\n`)
  }

  async createAdmin() {
    const admin = { ...ADMIN, firstname: 'Anna', lastname: 'Admin', setup_code: this.setupCode }
    await apiClient(this.url)('POST auth/setup', admin)
  }

  /** Returns its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    if (this.process?.kill(signal)) await once(this.process, 'close')
    return this.process?.exitCode
  }

  async remove() {
    await this.stop()
    await rm(this.dataDir, { recursive: true, force: true })
  }
}
