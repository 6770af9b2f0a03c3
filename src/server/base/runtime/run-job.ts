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
  /** Its thread waits a moment for the next job. Not for jobs that open the database: only a thread's end frees the file. */
  lingers?: true
}

/** Loading a job's code often takes longer than the job, and jobs come in runs: a preview, then the paper. */
const LINGER_MS = 10_000

function outcomeIn(worker: Worker, name: JobName, input: unknown): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const fail = (error: unknown): void => reject(explainThreadFailure(error))
    const end = (): void => reject(new Error(`The job ${name} ended without a result.`))
    worker.once('error', fail).once('exit', end)
    worker.once('message', (outcome: Outcome) => {
      worker.off('error', fail).off('exit', end)
      resolve(outcome)
    })
    worker.postMessage({ name, input })
  })
}

/** A job has a thread to itself, which ends soon after, so that its memory is given back. */
export function createJobRunner(
  buildDir: string,
  lanes: Record<JobName, Lane>,
): { run: RunJob; stop(): Promise<void> } {
  const running = new Map<Worker, Lane>()
  const lingering = new Map<Lane, { worker: Worker; timer: NodeJS.Timeout }>()
  const queues = new Map(Object.values<Lane>(lanes).map((lane) => [lane, [] as (() => void)[]]))
  let isStopped = false

  function takeLingering(lane: Lane): Worker | undefined {
    const idle = lingering.get(lane)
    lingering.delete(lane)
    clearTimeout(idle?.timer)
    return idle?.worker
  }

  function startWorker(lane: Lane): Worker {
    const worker = new Worker(path.join(buildDir, 'worker.js'), {
      resourceLimits: { ...THREAD_LIMITS, maxOldGenerationSizeMb: lane.heapMegabytes },
    })
    // What a job has left running may still end the thread.
    const forget = (): void => void (lingering.get(lane)?.worker === worker && takeLingering(lane))
    return worker.on('error', forget).on('exit', forget)
  }

  function release(worker: Worker, lane: Lane, isSound: boolean): void {
    running.delete(worker)
    if (!isSound || !lane.lingers || lingering.has(lane)) return void worker.terminate()
    const timer = setTimeout(() => void takeLingering(lane)?.terminate(), LINGER_MS)
    lingering.set(lane, { worker, timer })
  }

  async function run(name: JobName, input: unknown): Promise<unknown> {
    const lane: Lane = lanes[name]
    const queue = queues.get(lane) ?? []
    while ([...running.values()].filter((other) => other === lane).length >= lane.parallel) {
      if (queue.length >= lane.waiting) throw new ApiError(429, { key: 'errors:too_many_jobs' })
      await new Promise<void>((resolve) => queue.push(resolve))
    }
    // The jobs that open the database need memory more than an idle thread does.
    if (!lane.lingers) for (const other of [...lingering.keys()]) void takeLingering(other)?.terminate()
    const worker = takeLingering(lane) ?? startWorker(lane)
    running.set(worker, lane)
    let outcome: Outcome | undefined
    try {
      outcome = await outcomeIn(worker, name, input)
      return resultOf(outcome)
    } finally {
      release(worker, lane, !isStopped && outcome !== undefined && !('failure' in outcome))
      queue.shift()?.()
    }
  }

  return {
    run: run as RunJob,
    async stop() {
      isStopped = true
      const workers = [...running.keys(), ...[...lingering.keys()].map(takeLingering)]
      await Promise.all(workers.map((worker) => worker?.terminate()))
    },
  }
}
