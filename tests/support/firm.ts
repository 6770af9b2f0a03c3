// A firm for one API test: the real server on a real, empty database, with a clock that the test may set.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { inject, test as base } from 'vitest'
import { startServer, type RunningServer, type ServerOptions } from '@server/app/start-server'
import { verifyLedger } from '@server/ledger/stock/verify'
import { createDatabase } from './postgres'
import { ADMIN, type Account } from './served-rampe'

export { expect } from 'vitest'
export { ADMIN }

/** The URL of an empty database in the PostgreSQL suite, and undefined in the SQLite one. */
export async function emptyDatabase() {
  const serverUrl = inject('postgresUrl')
  return serverUrl && createDatabase(serverUrl)
}

export class Client {
  constructor(
    private readonly firm: { url: string },
    public token?: string,
  ) {}

  /** As `raw('POST warehouses', { name })`. A Buffer is sent as a file. */
  raw = (route: string, body?: unknown, headers: Record<string, string> = {}) => {
    const [method, address] = route.split(' ')
    const isFile = body instanceof Uint8Array
    return fetch(`${this.firm.url}/api/v1/${address}`, {
      method,
      headers: {
        'content-type': isFile ? 'application/octet-stream' : 'application/json',
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
      body: isFile ? body : JSON.stringify(body),
    })
  }

  /** The answer's body; throws unless the call succeeds. */
  call = async (route: string, body?: unknown, headers?: Record<string, string>) => {
    const response = await this.raw(route, body, headers)
    const text = await response.text()
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${text}`)
    return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text
  }

  /** The error's body with its `http` status; throws if the call succeeds. */
  refusal = async (route: string, body?: unknown, headers?: Record<string, string>) => {
    const response = await this.raw(route, body, headers)
    if (response.ok) throw new Error(`${route} was not refused: ${await response.text()}`)
    return { http: response.status, ...(await response.json()) }
  }
}

export class Firm {
  server!: RunningServer
  anonymous = new Client(this)
  admin = new Client(this)
  call = this.admin.call
  raw = this.admin.raw
  refusal = this.admin.refusal
  private time: number | undefined
  private userCount = 0

  private constructor(readonly options: ServerOptions) {}

  static async start(options: Partial<ServerOptions> = {}) {
    const firm: Firm = new Firm({
      dataDir: await mkdtemp(path.join(tmpdir(), 'rampe-test-')),
      databaseUrl: 'databaseUrl' in options ? undefined : await emptyDatabase(),
      buildDir: path.resolve('out/server'),
      host: '127.0.0.1',
      port: 0,
      now: () => firm.time ?? Date.now(),
      ...options,
    })
    firm.server = await startServer(firm.options)
    const setup_code = firm.server.app.setupCode
    if (setup_code) {
      await firm.anonymous.call('POST auth/setup', {
        ...ADMIN,
        firstname: 'Anna',
        lastname: 'Admin',
        setup_code,
      })
    }
    if (!options.demo) firm.admin.token = (await firm.signIn(ADMIN)).token
    return firm
  }

  get url() {
    return this.server.url
  }

  async signIn({ email, password }: Account) {
    const { token } = await this.anonymous.call('POST auth/login', { email, password })
    return new Client(this, token)
  }

  /** Creates a user and signs them in. */
  async as(role: 'admin' | 'staff' | 'user', fields: object = {}) {
    const account = { email: `${role}${++this.userCount}@example.org`, password: ADMIN.password }
    const user = await this.call('POST users', {
      firstname: 'Kim',
      lastname: role,
      role,
      ...account,
      ...fields,
    })
    return Object.assign(await this.signIn({ ...account, ...fields }), { user })
  }

  /** Stops the clock at that instant. The admin signs in anew, as the old token may have run out. */
  async setTime(instant: string | number) {
    this.time = new Date(instant).getTime()
    this.admin.token = (await this.signIn(ADMIN)).token
  }

  /** What `rampe verify` would complain about. */
  async verify() {
    return (await this.server.app.database.snapshot(verifyLedger)).differences
  }

  async remove() {
    await this.server.stop()
    await rm(this.options.dataDir, { recursive: true, force: true })
  }
}

/** Vitest's `test`, as `test('…', async ({ firm }) => …)`. After each test the ledger must verify. */
export const test = base.extend<{ firm: Firm }>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  firm: async ({}, use) => {
    const firm = await Firm.start()
    await use(firm)
    const problems = await firm.verify().finally(() => firm.remove())
    if (problems.length > 0) throw new Error(`The ledger does not verify:\n${problems.join('\n')}`)
  },
})
