import './global-crypto'
import { getPriority, setPriority } from 'node:os'
import { parentPort } from 'node:worker_threads'
import type { JobName } from '@server/base/runtime/run-job'
import { outcomeOf, type Outcome } from '@server/base/runtime/threads'
import { jobs } from './jobs'

const NICENESS = 5

async function run({ name, input }: { name: JobName; input: never }): Promise<unknown> {
  const job: (input: never) => unknown = await jobs[name]()
  return job(input)
}

/** A file is handed over, since a message would copy it twice. A small one shares its memory with others. */
function filesIn(outcome: Outcome): ArrayBuffer[] {
  const file = 'result' in outcome && outcome.result
  return file instanceof Uint8Array && file.byteLength === file.buffer.byteLength
    ? [file.buffer as ArrayBuffer]
    : []
}

// Scans come first. Only on Linux does this concern one thread, and not the whole process.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), NICENESS))

parentPort?.on('message', async (job) => {
  const outcome = await outcomeOf(() => run(job))
  parentPort?.postMessage(outcome, filesIn(outcome))
})
