import type { ReplicaRecords } from '@shared/api/replica'
import { LIMITS } from '@shared/limits'
import { applyEffect } from './effects'
import type { Transport } from './entry'
import { Replica } from './replica'
import type { StationClock } from './station-clock'
import { FIRST_FORMAT, type Position, type StationStore } from './station-store'

interface Loaded {
  stock: Replica
  position: Position
  /** Set until it has been stored. */
  pages?: ReplicaRecords[]
}

const CHANGES_TIMEOUT_MS = 10_000

/** Keeps the station's replica, on the disk and in step with the server. */
export class ReplicaKeeper {
  #current: Loaded | null = null
  /** Loaded anew, and waiting for a quiet moment to replace the current one. */
  #next: Loaded | null = null
  /** Closed events are not copied unless a screen asks. */
  readonly wantedEvents = new Set<number>()

  constructor(
    private readonly store: StationStore,
    private readonly transport: Transport,
    private readonly clock: StationClock,
    private readonly onProgress: (percent: number) => void,
  ) {}

  get stock(): Replica | null {
    return this.#current?.stock ?? null
  }

  /** The stored replica, with what this station has done since. */
  async restore(): Promise<void> {
    const stored = await this.store.readReplica()
    if (!stored) return
    this.clock.restore(stored.position)
    const stock = new Replica()
    for (const part of stored.parts) stock.receive(part)
    for (const { effect, at } of await this.store.entries('sent', 'unsent'))
      if (effect) applyEffect(stock, effect, at)
    this.#current = { stock, position: stored.position }
  }

  /**
   * Fetches what has changed, and takes it over if `isStill` says that the station has done nothing meanwhile:
   * only then does the answer include all of its own work. Returns whether the replica is now current.
   */
  async update(isStill: () => boolean, onAnswer: (epoch: number, ms: number) => void): Promise<boolean> {
    const loaded = this.#next ?? this.#current ?? (this.#next = await this.#loadAnew())
    const also = loaded.stock.guessedIds()
    also.events.push(...[...this.wantedEvents].filter((id) => !loaded.stock.events.has(id)))
    if (Object.values(also).flat().length > LIMITS.changedRecords) {
      this.#next = await this.#loadAnew()
      return false
    }

    const asked = performance.now()
    const body = { epoch: loaded.position.epoch, revision: loaded.position.revision, also }
    const answer = await this.transport('POST replica/changes', {
      body,
      timeout: CHANGES_TIMEOUT_MS,
    })
    const ms = performance.now() - asked
    const { epoch, revision, now, format = FIRST_FORMAT } = answer
    const records = format === loaded.position.format ? answer.records : null
    const reading = this.clock.set(Math.round(now + ms / 2))
    onAnswer(epoch, ms)
    if (!records) this.#next = await this.#loadAnew()
    if (!records || !isStill()) return false

    loaded.stock.receive(records)
    loaded.stock.forgetGuesses()
    const position = { epoch, revision, format, ...reading }
    this.#current = { stock: loaded.stock, position }
    this.#next = null
    // Without this write the replica is only older at the next start.
    this.store.writeReplica(position, body.revision, records, loaded.pages).catch(() => undefined)
    return true
  }

  async #loadAnew(): Promise<Loaded> {
    const stock = new Replica()
    const first = await this.transport('GET replica', {})
    const pages = [first.records]
    let count = 0
    for (let cursor = first.next; cursor;) {
      count += Object.values(pages.at(-1) ?? {}).flat().length
      if (first.total) this.onProgress(Math.min(99, Math.floor((100 * count) / first.total)))
      const page = await this.transport('GET replica', { query: { cursor } })
      pages.push(page.records)
      cursor = page.next
    }
    for (const page of pages) stock.receive(page)
    const { epoch, revision, format = FIRST_FORMAT } = first
    return { stock, pages, position: { epoch, revision, format, clockOffset: 0 } }
  }
}
