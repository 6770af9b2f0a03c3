import type { ReplicaRecords } from '@shared/api/replica'
import { LIMITS } from '@shared/limits'
import { applyEffect } from './effects'
import type { Transport } from './entry'
import type { Position, StationStore } from './station-store'
import { StockCopy } from './stock-copy'

interface Copy {
  stock: StockCopy
  position: Position
  /** Set until it has been stored. */
  pages?: ReplicaRecords[]
}

const CHANGES_TIMEOUT_MS = 10_000

/** Keeps the station's copy of the stock, on the disk and in step with the server. */
export class Replica {
  #current: Copy | null = null
  /** Loaded anew, and waiting for a quiet moment to replace the current one. */
  #next: Copy | null = null
  /** Closed events are not copied unless a screen asks. */
  readonly wantedEvents = new Set<number>()

  constructor(
    private readonly store: StationStore,
    private readonly transport: Transport,
  ) {}

  get stock(): StockCopy | null {
    return this.#current?.stock ?? null
  }

  get position(): Position | null {
    return this.#current?.position ?? null
  }

  /** The stored copy, with what this station has done since. */
  async restore(): Promise<void> {
    const stored = await this.store.readCopy()
    if (!stored) return
    const stock = new StockCopy()
    for (const part of stored.parts) stock.receive(part)
    for (const { effect, at } of await this.store.entries('sent', 'unsent'))
      if (effect) applyEffect(stock, effect, at)
    this.#current = { stock, position: stored.position }
  }

  /**
   * Fetches what has changed, and takes it over if `isStill` says that the station has done nothing meanwhile:
   * only then does the answer include all of its own work. Returns whether the copy is now current.
   */
  async update(isStill: () => boolean, onAnswer: (epoch: number, ms: number) => void): Promise<boolean> {
    const copy = this.#next ?? this.#current ?? (this.#next = await this.#loadAnew())
    const also = copy.stock.guessedIds()
    also.events.push(...[...this.wantedEvents].filter((id) => !copy.stock.events.has(id)))
    if (Object.values(also).flat().length > LIMITS.changedRecords) {
      this.#next = await this.#loadAnew()
      return false
    }

    const asked = Date.now()
    const body = { epoch: copy.position.epoch, revision: copy.position.revision, also }
    const { epoch, revision, now, records } = await this.transport('POST replica/changes', {
      body,
      timeout: CHANGES_TIMEOUT_MS,
    })
    const answered = Date.now()
    onAnswer(epoch, answered - asked)
    if (!records) this.#next = await this.#loadAnew()
    if (!records || !isStill()) return false

    copy.stock.receive(records)
    copy.stock.forgetGuesses()
    const position = { epoch, revision, clockOffset: Math.round(now - (asked + answered) / 2) }
    this.#current = { stock: copy.stock, position }
    this.#next = null
    // Without this write the copy is only older at the next start.
    this.store.writeCopy(position, body.revision, records, copy.pages).catch(() => undefined)
    return true
  }

  async #loadAnew(): Promise<Copy> {
    const stock = new StockCopy()
    const first = await this.transport('GET replica', {})
    const pages = [first.records]
    for (let cursor = first.next; cursor;) {
      const page = await this.transport('GET replica', { query: { cursor } })
      pages.push(page.records)
      cursor = page.next
    }
    for (const page of pages) stock.receive(page)
    return { stock, pages, position: { epoch: first.epoch, revision: first.revision, clockOffset: 0 } }
  }
}
