import path from 'node:path'
import { Worker } from 'node:worker_threads'
import { ApiError } from '../errors'

/** Each job's function, by name. The floor that lists the jobs fills this in, so that this one knows none. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- see above
export interface Jobs {}
export type JobName = keyof Jobs

export type RunJob = <Name extends JobName>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>

export type JobOutcome = { result: unknown } | { refusal: ConstructorParameters<typeof ApiError> }

const PARALLEL_JOBS = 2
/** These keep little, but make much garbage. Under a limit, however distant, V8 collects it sooner. */
const HEAP_LIMITS_MB: Partial<Record<JobName, number>> = { labelPdf: 1024, makeBackup: 1024 }

/** Each job gets a thread of its own, so that its memory is given back when it ends. */
export function createJobRunner(buildDir: string): { run: RunJob; stop(): Promise<void> } {
  const running = new Set<Worker>()
  const waiting: (() => void)[] = []

  async function run(name: JobName, input: unknown): Promise<unknown> {
    while (running.size >= PARALLEL_JOBS) await new Promise<void>((resolve) => waiting.push(resolve))
    const worker = new Worker(path.join(buildDir, 'worker.js'), {
      workerData: { name, input },
      resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: HEAP_LIMITS_MB[name] },
    })
    running.add(worker)
    try {
      const outcome = await new Promise<JobOutcome>((resolve, reject) => {
        worker.once('message', resolve).once('error', reject)
        worker.once('exit', () => reject(new Error(`The job ${name} ended without a result.`)))
      })
      if ('refusal' in outcome) throw new ApiError(...outcome.refusal)
      return outcome.result
    } finally {
      void worker.terminate()
      running.delete(worker)
      waiting.shift()?.()
    }
  }

  return {
    run: run as RunJob,
    async stop() {
      await Promise.all([...running].map((worker) => worker.terminate()))
    },
  }
}
