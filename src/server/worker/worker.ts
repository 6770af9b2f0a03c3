import '../global-crypto'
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

void run(workerData).then((outcome) => parentPort?.postMessage(outcome))
