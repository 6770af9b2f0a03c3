import { ApiError } from '@renderer/api/transport/api-error'
import { sleep } from '../support/station'
import type { Dice } from './dice'

const lost = () => new ApiError('Lost on the way', null, undefined)

export const noFaults = () => ({
  lostRequests: 0,
  lostAnswers: 0,
  delays: 0,
  repeats: 0,
  outages: 0,
  stationCrashes: 0,
  serverKills: 0,
  stationClockJumps: 0,
  serverClockJumps: 0,
})
export type Faults = ReturnType<typeof noFaults>

/** One station's line to the server. */
export class BadNetwork {
  isDown = false
  isCalm = false
  /** Repeats that are still on their way. */
  strays = new Set<Promise<unknown>>()
  private attempts = 0

  constructor(
    private readonly deliver: (route: string, options: object) => Promise<unknown>,
    private readonly dice: Dice,
    private readonly faults: Faults,
    /** False makes every attempt look like a new request, as it would to a server that ignored the keys. */
    private readonly isIdempotent: boolean,
  ) {}

  private strikes(fault: keyof Faults, probability: number) {
    const strikes = !this.isCalm && this.dice.chance(probability)
    if (strikes) this.faults[fault]++
    return strikes
  }

  private send(route: string, options: { idempotencyKey?: string }) {
    const key = options.idempotencyKey
    return this.deliver(
      route,
      key && !this.isIdempotent ? { ...options, idempotencyKey: `${key}#${++this.attempts}` } : options,
    )
  }

  transport = async (route: string, options: object) => {
    if (this.isDown || this.strikes('lostRequests', 0.02)) throw lost()
    if (this.strikes('repeats', 0.02)) {
      const stray = sleep(this.dice.below(300))
        .then(() => this.send(route, options))
        .catch(() => {})
        .finally(() => this.strays.delete(stray))
      this.strays.add(stray)
    }
    if (this.strikes('delays', 0.01)) await sleep(this.dice.below(200))
    const answer = await this.send(route, options)
    if (this.strikes('delays', 0.01)) await sleep(this.dice.below(200))
    if (this.strikes('lostAnswers', 0.02)) throw lost()
    return answer
  }
}
