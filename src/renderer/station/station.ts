import type { ApiBody, ApiParams, RouteKey } from '@shared/api/api'
import type { QueuedRoute } from '@shared/api/queued'
import { misleads, type ScanResult } from '@shared/api/scan-results'
import type { Scan, ScanAnswer, Verdict } from '@shared/api/scans'
import type { Clock } from '@shared/availability/demand'
import { DAY_MS } from '@shared/durations'
import { judgeScan, type JudgedScan } from '@shared/scans/judge-scan'
import { randomKey } from '@renderer/device/random-key'
import { applyEffect, type Effect } from './effects'
import { ENTRY_FORMAT, type Entry, type NewEntry, type Transport } from './entry'
import { ReplicaKeeper } from './replica-keeper'
import type { Reply } from './heard'
import { Outbox } from './outbox'
import type { Replica } from './replica'
import { StationClock } from './station-clock'
import { StationStore } from './station-store'

export interface StationOptions {
  instanceId: string
  stationId: string
  epoch: number
  transport: Transport
  userId(): number
  isOnline(): boolean
  overdueDays(): number
  onChange(): void
  /** How long a scan waits for the server's verdict before the station gives its own. */
  patienceMs?: number
  retryMs?: number
  deviceTime?(): number
  /** How far a whole new replica has arrived. */
  onLoading?(percent: number): void
}

/** What it takes to undo a scan. */
export interface Booking {
  key: string
  reverse: Effect | null
}

const PATIENCE_MS = 250
/** Nobody departs an event five times a second, so these may wait longer for the server's word. */
const REQUEST_PATIENCE_FACTOR = 6
/** More than one scan at the desk ever causes. */
const RECENT_KEYS = 200
const RETRY_MS = 1_000
/** Lets the verdict be painted first, and a burst of changes be fetched as one. */
const UPDATE_DELAY_MS = 100

function effectOf({ code, event_id }: Scan, { steps, reason, truck, mark }: JudgedScan): Effect | null {
  if (mark && event_id) return { kind: 'mark', eventId: event_id, mark, sign: 1 }
  const [step] = steps
  if (!step) return null
  return reason === 'label' && 'article_id' in step
    ? { kind: 'label', code: code.trim(), step, sign: 1 }
    : { kind: 'steps', steps, reason, ...(truck.length > 1 && { truck }) }
}

/** Answers scans at once and loses none, with or without the server. Call it for one request at a time. */
export class Station {
  /** Called with a reply that came after the person was told something. */
  onLateReply: ((entry: Entry, reply: Reply) => void) | undefined
  #keepsReplica: boolean
  #recentKeys: string[] = []
  /** Goes up whenever the station begins or ends a request of its own. */
  #activity = 0
  #isBusy = false
  #isStale = true
  #updating: Promise<void> | null = null
  #updateTimer: ReturnType<typeof setTimeout> | undefined
  #isClosed = false

  private constructor(
    private readonly options: Required<StationOptions>,
    readonly store: StationStore,
    private readonly keeper: ReplicaKeeper,
    private readonly time: StationClock,
    readonly outbox: Outbox,
  ) {
    this.#keepsReplica = keeper.stock !== null
  }

  static async open(given: StationOptions): Promise<Station> {
    const options = {
      patienceMs: PATIENCE_MS,
      retryMs: RETRY_MS,
      deviceTime: () => Date.now(),
      onLoading: () => {},
      ...given,
    }
    const store = await StationStore.open(options.instanceId)
    const time = new StationClock(options.deviceTime)
    const keeper = new ReplicaKeeper(store, options.transport, time, options.onLoading)
    await keeper.restore()
    const onChange = (): void => {
      options.onChange()
      if (outbox.isEmpty) station.noteChange()
    }
    const outbox: Outbox = await Outbox.open({
      ...options,
      store,
      onChange,
      onLateReply: (...late) => station.onLateReply?.(...late),
    })
    const station: Station = new Station(options, store, keeper, time, outbox)
    station.resume()
    return station
  }

  /** Null until it has been loaded once. */
  get stock(): Replica | null {
    return this.keeper.stock
  }

  get clock(): Clock {
    return {
      now: this.time.now,
      overdueMs: this.options.overdueDays() * DAY_MS,
    }
  }

  /** The station's own verdict. It books nothing. */
  judge(scan: Scan): JudgedScan {
    const { stock } = this
    if (!stock) throw new Error('The station has no replica yet.')
    return judgeScan(stock, scan, stock.ownerOf(scan.code), this.clock)
  }

  /** Once this resolves the scan is on the disk, and its verdict may sound. If it throws, nothing is booked. */
  async scan(scan: Scan): Promise<{ key: string; verdict: Verdict; booking: Booking | null }> {
    // The server books nothing that the station would refuse, so a refusal must rest on the newest replica.
    if (misleads(this.judge(scan).verdict.result, 'done')) await this.catchUp()
    return this.#work(async () => {
      const own = this.judge(scan)
      const entry = this.#entry('POST scans', {}, scan, own.verdict.result, effectOf(scan, own))
      entry.body = { ...scan, scanned_at: this.#stamp(entry.at) }
      const reply = await this.#enqueue(entry, this.options.patienceMs)
      const verdict = reply ? (reply.answer as ScanAnswer) : own.verdict
      const { key } = entry
      if (verdict.result !== 'done') return { key, verdict, booking: null }
      const effect = entry.effect ?? effectOf(scan, this.judge({ ...scan, force: true }))
      return { key, verdict, booking: { key, reverse: this.#apply(effect, entry.at) } }
    })
  }

  /**
   * Queues any other request that takes an `Idempotency-Key`, and returns the server's answer if it came in time.
   * A refusal in time is thrown; a later one becomes a conflict. One that answers a scan waits no longer than scans do.
   */
  request<Key extends QueuedRoute>(
    route: Key,
    { params, body }: { params?: ApiParams<Key>; body: ApiBody<Key, Blob> },
    effect: Effect | null,
    { isScan = false } = {},
  ): Promise<unknown> {
    return this.#work(async () => {
      const entry = this.#entry(route, params ?? {}, body as object, 'done', effect)
      const reply = await this.#enqueue(
        entry,
        this.options.patienceMs * (isScan ? 1 : REQUEST_PATIENCE_FACTOR),
      )
      this.#apply(effect, entry.at)
      return reply?.answer
    })
  }

  /** Queues a request that books gear as a scan does, and can be undone like one. The desk has judged it. */
  book<Key extends RouteKey>(
    route: Key,
    params: ApiParams<Key>,
    body: ApiBody<Key, Blob>,
    effect: Effect,
  ): Promise<Booking> {
    return this.#work(async () => {
      const entry = this.#entry(route, params, body as object, 'done', effect)
      entry.body = { ...entry.body, scanned_at: this.#stamp(entry.at) }
      await this.#enqueue(entry, this.options.patienceMs)
      return { key: entry.key, reverse: this.#apply(effect, entry.at) }
    })
  }

  /** The keys of the requests made since this was last called. */
  takeKeys(): string[] {
    return this.#recentKeys.splice(0)
  }

  async undo({ key, reverse }: Booking): Promise<void> {
    const body = { scan_key: key, scanned_at: this.#stamp(this.time.now) }
    await this.request('POST scans/undo', { body }, reverse)
  }

  /** From now on this device keeps a replica, and in it that event even if it is closed. */
  keepReplica(eventId?: number | null): void {
    this.#keepsReplica = true
    if (eventId) this.keeper.wantedEvents.add(eventId)
    this.noteChange()
  }

  /** The server has, or may have, something new. */
  noteChange(delayMs = UPDATE_DELAY_MS): void {
    this.#isStale = true
    if (this.#isClosed) return
    this.#updateTimer ??= setTimeout(() => {
      this.#updateTimer = undefined
      void this.update()
    }, delayMs)
  }

  /** The connection or the sign-in is back. */
  resume(): void {
    this.outbox.resume()
    this.noteChange()
  }

  /** Brings the replica up to date, as far as that is possible now. It never throws. */
  update(): Promise<void> {
    return (this.#updating ??= this.#update().finally(() => (this.#updating = null)))
  }

  /** Gives the replica a moment to catch up, for a code that may have been made a second ago. */
  async catchUp(): Promise<void> {
    if (!this.options.isOnline() || this.outbox.isSlow) return
    // An update that is already under way may be older than the change.
    const fresh = Promise.resolve(this.#updating).then(() => this.update())
    await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, this.options.patienceMs))])
  }

  close(): void {
    this.#isClosed = true
    clearTimeout(this.#updateTimer)
    this.outbox.stop()
    this.store.close()
  }

  async #update(): Promise<void> {
    // The outbox and `#work` each ask again when they are through.
    if (!this.#keepsReplica || this.#isClosed || this.#isBusy || !this.outbox.isEmpty) return
    const activity = this.#activity
    this.#isStale = false
    try {
      const isCurrent = await this.keeper.update(
        () => activity === this.#activity && this.outbox.isEmpty && !this.#isClosed,
        (epoch, ms) => {
          this.outbox.isSlow = ms > this.options.patienceMs
          this.outbox.noteEpoch(epoch)
        },
      )
      if (isCurrent) this.store.forgetSent(this.time.now).catch(() => undefined)
      if (!isCurrent || this.#isStale) this.noteChange()
      else if (this.outbox.isSlow) this.noteChange(this.options.retryMs)
      this.options.onChange()
    } catch {
      this.noteChange(this.options.retryMs)
    }
  }

  /** Without a time, the server takes that of its arrival. */
  #stamp(at: number): string | undefined {
    return this.time.isKnown ? new Date(at).toISOString() : undefined
  }

  async #work<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#activity++
    this.#isBusy = true
    try {
      return await work()
    } finally {
      this.#activity++
      this.#isBusy = false
      this.options.onChange()
      this.noteChange()
    }
  }

  #entry(route: RouteKey, params: object, body: object, heard: ScanResult, effect: Effect | null): NewEntry {
    const { stationId, userId } = this.options
    const origin = { key: randomKey(), userId: userId(), stationId, at: this.clock.now }
    return { format: ENTRY_FORMAT, ...origin, route, params, body, heard, effect, state: 'unsent' }
  }

  async #enqueue(entry: NewEntry, patienceMs: number): Promise<Extract<Reply, { answer: unknown }> | null> {
    this.#recentKeys = [...this.#recentKeys.slice(-RECENT_KEYS), entry.key]
    const reply = await this.outbox.add(entry, this.options.isOnline() ? patienceMs : 0)
    if (reply && 'refusal' in reply) throw reply.refusal
    return reply
  }

  #apply(effect: Effect | null, at: number): Effect | null {
    return effect && this.stock && applyEffect(this.stock, effect, at)
  }
}
