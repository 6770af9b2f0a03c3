import { MINUTE_MS } from '@shared/durations'

/** The server's time at its last answer, and how far the device's clock was from it. */
export interface ClockReading {
  /** Release 0.1.0 stored none. */
  serverTime?: number
  /** The server's clock less this device's. */
  clockOffset: number
}

/**
 * The server's time, as far as a station can know it. The device's clock may be set at any moment, and its timer stops
 * while it sleeps; so the clock counts, but never for less than the timer has measured.
 */
export class StationClock {
  #offset = 0
  #last = { time: -Infinity, timer: 0, isFromThisRun: false }

  constructor(private readonly deviceTime: () => number) {}

  get now(): number {
    const byClock = this.deviceTime() + this.#offset
    return this.#hasGoneBack ? Math.round(this.#byTimer) : byClock
  }

  /** False after a start with a clock that has gone back: nobody knows for how long the device was off. */
  get isKnown(): boolean {
    return this.#last.isFromThisRun || !this.#hasGoneBack
  }

  restore({ serverTime = -Infinity, clockOffset }: ClockReading): void {
    this.#offset = clockOffset
    this.#last = { time: serverTime, timer: performance.now(), isFromThisRun: false }
  }

  set(serverTime: number): ClockReading {
    this.#offset = serverTime - this.deviceTime()
    this.#last = { time: serverTime, timer: performance.now(), isFromThisRun: true }
    return { serverTime, clockOffset: this.#offset }
  }

  get #byTimer(): number {
    return this.#last.time + performance.now() - this.#last.timer
  }

  get #hasGoneBack(): boolean {
    return this.deviceTime() + this.#offset < this.#byTimer - MINUTE_MS
  }
}
