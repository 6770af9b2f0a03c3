// The station's side of the race between its own verdict and the server's. The server's is `scans/heard.ts`.
import { misleads, type ScanResult } from '@shared/api/scan-results'
import type { ScanAnswer } from '@shared/api/scans'
import type { ApiError } from '@renderer/api/transport/api-error'
import type { Entry, Heard } from './entry'

export type Reply = { answer: unknown } | { refusal: ApiError }

/** Whether the person was waiting for the server as the request left, and whether they still are. */
export interface Waiting {
  atSending: boolean
  atReply: boolean
}

/** What the person hears if the reply comes in time. */
export function heardOf({ route }: Entry, reply: Reply): Heard {
  if ('refusal' in reply) return 'failure'
  return route === 'POST scans' ? (reply.answer as ScanAnswer).result : 'done'
}

/**
 * Should the answer come late, the person hears the station's verdict. If that is a refusal, the server must not
 * have booked the scan, since by then it may be too late to take it back. So a refusal is announced in advance.
 */
export function heardInRequest({ heard }: Entry, isAwaited: boolean): ScanResult | 'nothing' {
  if (heard === 'failure')
    throw new Error('A request that failed in front of the person is never sent again.')
  return isAwaited && !misleads(heard, 'done') ? 'nothing' : heard
}

/**
 * `tell` the person; `file` a failure that they have not heard of as a conflict; `repeat` the scan with what they
 * were told meanwhile, which makes it a conflict; or `pass` on, as the server knew all that it needed.
 */
export function sequelOf(entry: Entry, reply: Reply, waiting: Waiting): 'tell' | 'file' | 'repeat' | 'pass' {
  if (waiting.atReply) return 'tell'
  const truth = heardOf(entry, reply)
  if (truth === 'failure' || entry.heard === 'failure') return 'file'
  return waiting.atSending && misleads(entry.heard, truth) ? 'repeat' : 'pass'
}
