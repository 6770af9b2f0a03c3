import path from 'node:path'
import { Worker } from 'node:worker_threads'
import { ApiError } from '../errors'
import { explainThreadFailure, resultOf, THREAD_LIMITS, type Outcome } from './threads'

/** Each job's function, by name. The floor that lists the jobs fills this in, so that this one knows none. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- see above
export interface Jobs {}
export type JobName = keyof Jobs

export type RunJob = <Name extends JobName>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>

/** Jobs wait only for those in their own lane. */
export interface Lane {
  parallel: number
  /** Each holds its input in memory, so one more is refused. */
  waiting: number
  /** Of each job. Under a limit, however distant, V8 also collects garbage sooner. */
  heapMegabytes: number
}

/** Each job gets a thread of its own, so that its memory is given back when it ends. */
export function createJobRunner(
  buildDir: string,
  lanes: Record<JobName, Lane>,
): { run: RunJob; stop(): Promise<void> } {
  const running = new Map<Worker, Lane>()
  const queues = new Map(Object.values<Lane>(lanes).map((lane) => [lane, [] as (() => void)[]]))

  async function run(name: JobName, input: unknown): Promise<unknown> {
    const lane: Lane = lanes[name]
    const queue = queues.get(lane) ?? []
    while ([...running.values()].filter((other) => other === lane).length >= lane.parallel) {
      if (queue.length >= lane.waiting) throw new ApiError(429, { key: 'errors:too_many_jobs' })
      await new Promise<void>((resolve) => queue.push(resolve))
    }
    const worker = new Worker(path.join(buildDir, 'worker.js'), {
      workerData: { name, input },
      resourceLimits: { ...THREAD_LIMITS, maxOldGenerationSizeMb: lane.heapMegabytes },
    })
    running.set(worker, lane)
    try {
      return resultOf(
        await new Promise<Outcome>((resolve, reject) => {
          worker.once('message', resolve).once('error', (error) => reject(explainThreadFailure(error)))
          worker.once('exit', () => reject(new Error(`The job ${name} ended without a result.`)))
        }),
      )
    } finally {
      void worker.terminate()
      running.delete(worker)
      queue.shift()?.()
    }
  }

  return {
    run: run as RunJob,
    async stop() {
      await Promise.all([...running.keys()].map((worker) => worker.terminate()))
    },
  }
}
