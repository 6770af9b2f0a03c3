import './global-crypto'
import { getPriority, setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { explainFailure } from '@server/base/db/failures'
import type { JobName, JobOutcome } from '@server/base/runtime/run-job'
import { jobs } from './jobs'

const NICENESS = 5

async function run({ name, input }: { name: JobName; input: never }): Promise<JobOutcome> {
  try {
    const job: (input: never) => unknown = await jobs[name]()
    return { result: await job(input) }
  } catch (error) {
    const known = explainFailure(error)
    if (!known) throw error
    return { refusal: [known.status, known.reason, known.fields, known.extra] }
  }
}

// Scans come first. Only on Linux does this concern one thread, and not the whole process.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), NICENESS))

void run(workerData).then((outcome) => parentPort?.postMessage(outcome))
