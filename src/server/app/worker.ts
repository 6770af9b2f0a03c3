import './global-crypto'
import { getPriority, setPriority } from 'node:os'
import { parentPort } from 'node:worker_threads'
import type { JobName } from '@server/base/runtime/run-job'
import { outcomeOf } from '@server/base/runtime/threads'
import { jobs } from './jobs'

const NICENESS = 5

async function run({ name, input }: { name: JobName; input: never }): Promise<unknown> {
  const job: (input: never) => unknown = await jobs[name]()
  return job(input)
}

// Scans come first. Only on Linux does this concern one thread, and not the whole process.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), NICENESS))

parentPort?.on('message', async (job) => parentPort?.postMessage(await outcomeOf(() => run(job))))
