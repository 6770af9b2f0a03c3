// How a result, a refusal or a failure crosses from one thread to another.
import { explainFailure } from '../db/failures'
import { ApiError } from '../errors'

export const THREAD_LIMITS = { maxYoungGenerationSizeMb: 12 }

export type Outcome =
  | { result: unknown }
  | { refusal: ConstructorParameters<typeof ApiError> }
  | { failure: { message: string; stack?: string } }

export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { result: await work() }
  } catch (error) {
    const known = explainFailure(error)
    if (known) return { refusal: [known.status, known.reason, known.fields, known.extra] }
    const { message = String(error), stack } = Object(error) as Partial<Error>
    return { failure: { message, stack } }
  }
}

export function resultOf(outcome: Outcome): unknown {
  if ('refusal' in outcome) throw new ApiError(...outcome.refusal)
  if ('failure' in outcome) throw Object.assign(new Error(), outcome.failure)
  return outcome.result
}

export function explainThreadFailure(error: unknown): unknown {
  const isOutOfMemory = Object(error).code === 'ERR_WORKER_OUT_OF_MEMORY'
  return isOutOfMemory ? new ApiError(413, { key: 'errors:needs_too_much_memory' }) : error
}

type Message = { id: number } & ({ question: unknown } | { outcome: Outcome })

interface Port {
  postMessage(message: Message): void
  on(event: 'message', listener: (message: Message) => void): unknown
}

/** Lets each end of a port ask the other, and answers the other's questions with `answer`. */
export function converse<Asked, Given>(
  port: Port,
  answer: (question: Given) => unknown,
): { ask(question: Asked): Promise<unknown>; failAll(error: unknown): void } {
  const open = new Map<number, { resolve(outcome: Outcome): void; reject(error: unknown): void }>()
  let lastId = 0
  port.on('message', async ({ id, ...message }) => {
    if ('question' in message)
      return port.postMessage({ id, outcome: await outcomeOf(() => answer(message.question as Given)) })
    open.get(id)?.resolve(message.outcome)
    open.delete(id)
  })
  return {
    ask: (question) =>
      new Promise<Outcome>((resolve, reject) => {
        open.set(++lastId, { resolve, reject })
        port.postMessage({ id: lastId, question })
      }).then(resultOf),
    failAll(error) {
      for (const { reject } of open.values()) reject(error)
      open.clear()
    },
  }
}
