// The thread for long reads. It runs the same handlers as the server's own, and cannot write.
import './global-crypto'
import { parentPort, workerData, type MessagePort } from 'node:worker_threads'
import { gzipSync } from 'node:zlib'
import type { RouteKey } from '@shared/api/api'
import { Database, openDriver } from '@server/base/db/database'
import type { Call } from '@server/base/http/call'
import type { App, AppOptions } from '@server/base/runtime/app'
import type { JobOrder, LongAnswer, LongRead } from '@server/base/runtime/long-reads'
import type { RunJob } from '@server/base/runtime/run-job'
import { converse } from '@server/base/runtime/threads'
import { handlers } from './http/handlers'

const WORTH_PACKING_BYTES = 32_000

const options = workerData as AppOptions
const opening = openDriver(options, options.databasePatienceMs).then((driver) => new Database(driver))
const server = converse<JobOrder, LongRead>(parentPort as MessagePort, answer)
const runJob = ((name, input) => server.ask({ name, input } as JobOrder)) as RunJob

function write(): never {
  throw new Error('A long read cannot write.')
}

async function answer({ route, url, takesGzip, ...read }: LongRead): Promise<LongAnswer> {
  const database = await opening
  const { db } = database
  const app: App = {
    ...{ options, database, db, url, write, runJob },
    now: () => read.now,
    longReads: null,
    setupCode: null,
    close: () => database.close(),
  }
  const call = { ...read, app, db, write, body: undefined, requestKey: null } as unknown as Call
  const result = await (handlers[route as RouteKey] as (call: Call) => Promise<unknown>)(call)
  if (result instanceof Response)
    return { headers: Object.fromEntries(result.headers), bytes: new Uint8Array(await result.arrayBuffer()) }

  const headers = { 'Content-Type': 'application/json' }
  const bytes = new TextEncoder().encode(JSON.stringify(result))
  if (!takesGzip || bytes.length < WORTH_PACKING_BYTES) return { headers, bytes }
  return { headers: { ...headers, 'Content-Encoding': 'gzip' }, bytes: new Uint8Array(gzipSync(bytes)) }
}
