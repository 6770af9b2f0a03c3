import { ApiError } from '@renderer/api/transport/api-error'
import type { Entry, NewEntry, Transport } from './entry'
import { heardInRequest, heardOf, sequelOf, type Reply } from './heard'
import { resendMissing } from './resend-missing'
import type { StationStore } from './station-store'

export interface OutboxOptions {
  store: StationStore
  transport: Transport
  /** The server's epoch, as last heard. */
  epoch: number
  retryMs: number
  onChange(): void
  /** For a reply that came after the person was told something. */
  onLateReply(entry: Entry, reply: Reply): void
}

/** The statuses with which Rampe itself says that a request will never succeed. */
const REFUSALS = [400, 404, 409, 413, 422]
const REQUEST_TIMEOUT_MS = 10_000

function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.code !== undefined && REFUSALS.includes(error.status ?? 0)
}

/** Keeps every request on the disk, and sends them one at a time, in order, until the server has answered. */
export class Outbox {
  /** Why sending has paused, if it has. */
  failure: unknown = null
  /** The last answer took longer than a person should wait. */
  isSlow = false
  #queue: Entry[] = []
  #waiting: { key: string; resolve(reply: Reply | null): void } | null = null
  #epoch: number
  #mustResend = false
  #isSending = false
  #isStopped = false
  #retry: ReturnType<typeof setTimeout> | undefined

  private constructor(private readonly options: OutboxOptions) {
    this.#epoch = options.epoch
  }

  static async open(options: OutboxOptions): Promise<Outbox> {
    const outbox = new Outbox(options)
    const stored = await options.store.epoch()
    if (stored === undefined) await options.store.setEpoch(options.epoch)
    outbox.#mustResend = stored !== undefined && stored !== options.epoch
    outbox.#queue = await options.store.entries('unsent')
    return outbox
  }

  get unsent(): number {
    return this.#queue.length
  }

  get isEmpty(): boolean {
    return this.#queue.length === 0 && !this.#mustResend
  }

  /**
   * Stores the request, and then waits up to `patienceMs` for the server, unless that is hopeless. Null means
   * that the person is to be told `entry.heard`. Throws if the request could not be stored.
   */
  async add(draft: NewEntry, patienceMs: number): Promise<Reply | null> {
    const entry = await this.options.store.add(draft)
    const isHopeful = patienceMs > 0 && this.isEmpty && !this.isSlow && !this.failure
    this.#queue.push(entry)
    const reply = isHopeful ? this.#awaitReply(entry, patienceMs) : null
    // Screens would be redrawn for a request that is answered a moment later, and so delay it.
    if (!isHopeful) this.options.onChange()
    // While paused, the retry timer is the one to try again.
    if (!this.failure) this.resume()
    return reply
  }

  /** A restored backup starts a new epoch, and may lack requests that were already answered. */
  noteEpoch(epoch: number): void {
    if (epoch === this.#epoch) return
    this.#mustResend = true
    this.resume()
  }

  /** Takes on what a closed tab left behind. Should that tab still be sending, the keys make it harmless. */
  async adoptOlderThan(instant: number): Promise<void> {
    const unsent = await this.options.store.entries('unsent')
    if (this.#queue.length > 0) return
    this.#queue = unsent.filter((entry) => entry.at < instant)
    this.resume()
  }

  resume(): void {
    if (!this.#isSending && !this.#isStopped && !this.isEmpty) void this.#drain()
  }

  stop(): void {
    this.#isStopped = true
    clearTimeout(this.#retry)
    this.#takeWaiting()?.(null)
  }

  #awaitReply({ key }: Entry, patienceMs: number): Promise<Reply | null> {
    return new Promise((resolve) => {
      this.#waiting = { key, resolve }
      setTimeout(() => {
        if (this.#waiting?.key !== key) return
        this.isSlow = true
        this.#takeWaiting()?.(null)
      }, patienceMs)
    })
  }

  #takeWaiting(): ((reply: Reply | null) => void) | undefined {
    const resolve = this.#waiting?.resolve
    this.#waiting = null
    return resolve
  }

  async #drain(): Promise<void> {
    this.#isSending = true
    clearTimeout(this.#retry)
    try {
      while (!this.isEmpty && !this.#isStopped) {
        await (this.#mustResend ? this.#requeue() : this.#sendFirst())
        this.failure = null
        this.options.onChange()
      }
    } catch (error) {
      this.failure = error
      this.#takeWaiting()?.(null)
      if (!this.#isStopped) this.#retry = setTimeout(() => this.resume(), this.options.retryMs)
      this.options.onChange()
    } finally {
      this.#isSending = false
    }
  }

  async #requeue(): Promise<void> {
    this.#takeWaiting()?.(null)
    const { epoch, entries } = await resendMissing(this.options.store, this.options.transport)
    const queued = new Set(this.#queue.map((entry) => entry.key))
    this.#queue = [...entries.filter(({ key }) => !queued.has(key)), ...this.#queue].sort(
      (a, b) => a.seq - b.seq,
    )
    this.#epoch = epoch
    this.#mustResend = false
  }

  async #sendFirst(): Promise<void> {
    const entry = this.#queue[0] as Entry
    const wasAwaited = this.#waiting?.key === entry.key
    const reply = await this.#request(entry, wasAwaited)
    if ('refusal' in reply && reply.refusal.code === 'new_epoch') return void (this.#mustResend = true)

    const sequel = sequelOf(entry, reply, {
      atSending: wasAwaited,
      atReply: this.#waiting?.key === entry.key,
    })
    if (sequel === 'repeat') return
    if (sequel === 'file' && 'refusal' in reply) await this.#fileConflict(entry, reply.refusal)
    const tell = sequel === 'tell' ? this.#takeWaiting() : undefined

    this.#queue.shift()
    const heard = tell ? heardOf(entry, reply) : entry.heard
    const isCorrected = heard !== entry.heard
    const sent: Entry = { ...entry, state: 'sent', ...(isCorrected && { heard, effect: null }) }
    // If this write is lost, the request is only sent once more.
    const stored = this.options.store.update([sent], { durable: isCorrected }).catch(() => undefined)
    if (isCorrected) await stored
    if (tell) tell(reply)
    else this.options.onLateReply(entry, reply)
  }

  async #request(entry: Entry, isAwaited: boolean): Promise<Reply> {
    const { route, params, body } = entry
    try {
      const heard = heardInRequest(entry, isAwaited)
      const request = { params, body: route === 'POST scans' ? { ...body, heard } : body }
      const answer = await this.options.transport(route, {
        ...(request as object),
        ...this.#sending(entry, entry.key),
      })
      // A hotel's sign-in page also answers 200.
      if (typeof answer !== 'object' || answer === null)
        throw new Error('The answer did not come from Rampe.')
      return { answer }
    } catch (error) {
      if (isRefusal(error)) return { refusal: error }
      throw error
    }
  }

  async #fileConflict(entry: Entry, refusal: ApiError): Promise<void> {
    const { key, route, params, body, at } = entry
    const request = { request_key: key, route, params: { ...params }, body: { ...body } }
    try {
      await this.options.transport('POST conflicts', {
        body: { ...request, happened_at: new Date(at).toISOString(), msg: refusal.text.slice(0, 1_000) },
        ...this.#sending(entry),
      })
    } catch (error) {
      if (isRefusal(error) && error.code === 'new_epoch') this.#mustResend = true
      throw error
    }
  }

  #sending(
    entry: Entry,
    idempotencyKey?: string,
  ): { headers: Record<string, string>; timeout: number; idempotencyKey?: string } {
    const headers = { 'X-Scanned-By': String(entry.userId), 'X-Epoch': String(this.#epoch) }
    return { headers, timeout: REQUEST_TIMEOUT_MS, idempotencyKey }
  }
}
