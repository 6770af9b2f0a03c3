// A thread with its own connection answers the reads that may take long, so that no scan waits for one.
import path from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Actor } from '../db/context'
import type { Language } from '../translate'
import type { JobName, RunJob } from './run-job'
import { converse, explainThreadFailure, THREAD_LIMITS } from './threads'

const HEAP_MEGABYTES = 1_024

/** A request whose caller and input have been checked. */
export interface LongRead {
  route: string
  actor: Actor
  params: unknown
  query: unknown
  now: number
  language: Language
  /** The server's own address. */
  url: string
  takesGzip: boolean
}

export interface LongAnswer {
  headers: Record<string, string>
  bytes: Uint8Array<ArrayBuffer>
}

export interface JobOrder {
  name: JobName
  input: never
}

export interface LongReads {
  answer(read: LongRead): Promise<Response>
  stop(): Promise<void>
}

/** `options` go to the thread. If it ends, the next read starts another. */
export function startLongReads(options: { buildDir: string }, runJob: RunJob): LongReads {
  let thread: { worker: Worker; ask(read: LongRead): Promise<unknown> } | null = null

  function start(): NonNullable<typeof thread> {
    const worker = new Worker(path.join(options.buildDir, 'reader.js'), {
      workerData: options,
      resourceLimits: { ...THREAD_LIMITS, maxOldGenerationSizeMb: HEAP_MEGABYTES },
    })
    const { ask, failAll } = converse<LongRead, JobOrder>(worker, ({ name, input }) => runJob(name, input))
    const end = (error: unknown): void => {
      if (thread?.worker === worker) thread = null
      failAll(explainThreadFailure(error))
    }
    worker.on('error', end).on('exit', () => end(new Error('The thread for long reads has ended.')))
    return { worker, ask }
  }

  thread = start()
  return {
    async answer(read) {
      const { headers, bytes } = (await (thread ??= start()).ask(read)) as LongAnswer
      return new Response(bytes, { headers })
    },
    async stop() {
      await thread?.worker.terminate()
    },
  }
}
