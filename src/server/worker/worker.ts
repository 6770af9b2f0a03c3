import '../global-crypto'
import { constants, getPriority, setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { ApiError } from '../errors'
import { jobs, type JobName } from './jobs'
import type { JobOutcome } from './run-job'

async function run({ name, input }: { name: JobName; input: never }): Promise<JobOutcome> {
  try {
    const job: (input: never) => unknown = await jobs[name]()
    return { result: await job(input) }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    return { refusal: [error.status, error.reason, error.fields, error.extra] }
  }
}

// Scans come first. Only on Linux does this concern one thread, and not the whole process.
if (process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL))

void run(workerData).then((outcome) => parentPort?.postMessage(outcome))
