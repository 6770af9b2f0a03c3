import type { RouteKey } from '@shared/api/api'
import type { ScanResult } from '@shared/api/scan-results'
import type { Answer, SendOptions } from '@renderer/api/transport/send'
import type { Effect } from './effects'

/** How a station reaches its server. A failure is an `ApiError`. */
export type Transport = <Key extends RouteKey>(key: Key, options: SendOptions<Key>) => Promise<Answer<Key>>

export const ENTRY_FORMAT = 1

/** A scan's result, or `failure` where the server refused the request itself. */
export type Heard = ScanResult | 'failure'

/** One request in the outbox. Stored entries outlive the program that wrote them: only ever add fields. */
export interface Entry {
  format: number
  /** Given by the store; entries are sent in this order. */
  seq: number
  /** The request's `Idempotency-Key`. */
  key: string
  userId: number
  stationId: string
  /** By the server's clock, as far as the station knows it. */
  at: number
  route: RouteKey
  params: object
  body: object
  /** What the person is told: the station's own verdict, unless the server's comes in time. */
  heard: Heard
  /** What it does to the station's replica. */
  effect: Effect | null
  /** `copied` once the stored replica has been updated from the server after it was `sent`. */
  state: 'unsent' | 'sent' | 'copied'
}

export type NewEntry = Omit<Entry, 'seq'>
