import type { StoreApi } from 'zustand'
import type { Vehicle } from '@shared/api/trips'
import type { Sound } from '@shared/bridge/types'
import { ApiError } from '@renderer/api/transport/api-error'
import type { Transport } from '@renderer/station/entry'
import type { Replica } from '@renderer/station/replica'
import type { Station } from '@renderer/station/station'
import type { Dates } from '@renderer/text/dates'
import type { DeskState, Notice, PastScan, Tone } from './desk-state'
import type { Job } from './job'
import { correctLate } from './late-replies'
import { askWhoIsScanning } from './who-is-scanning'
import { text } from './wording'

/** All that a desk knows of the world. The app hands it the real one, a test what it likes. */
export interface Surroundings {
  store: StoreApi<DeskState>
  openStation(): Promise<Station>
  /** For questions whose answer only the server has. */
  transport: Transport
  isOnline(): boolean
  /** Null while nobody is signed in. */
  userName(): string | null
  signOut(): Promise<void>
  warehouseId(): number | null
  loanDays(): number
  /** As they were last heard of. */
  vehicles(): Vehicle[]
  dates(): Dates
  playSound(sound: Sound): void
  /** Waits for a screen that is loading. False if a verdict would not be seen. */
  canShowVerdict(): Promise<boolean>
  /** Brings up the job's screen. False if none has come up. */
  showJob(job: Job, options: { replace: boolean }): Promise<boolean>
}

export type DeskStep = (desk: Desk) => void | Promise<void>

const HISTORY_LENGTH = 20
const SECOND_SOUND_MS = 220
const CORRECTION_PAUSE_MS = 1_000
const REPLICA_POLL_MS = 50
const SOUNDS: Record<Tone, Sound> = {
  done: 'done',
  warn: 'done',
  info: 'selected',
  ask: 'selected',
  error: 'error',
}

/** Takes scans and button presses through one queue, strictly in order, and tells the person what came of each. */
export class Desk {
  #station: Station | undefined
  #lastInLine: Promise<void> = Promise.resolve()
  #lastNoticeId = 0
  #correctedAt = 0

  constructor(readonly around: Surroundings) {}

  get state(): DeskState {
    return this.around.store.getState()
  }

  /** Only for steps, which run once it is open. */
  get station(): Station {
    if (!this.#station) throw new Error('The station is not open yet.')
    return this.#station
  }

  get stock(): Replica {
    const { stock } = this.station
    if (!stock) throw new Error('The station has no replica yet.')
    return stock
  }

  get now(): number {
    return this.station.clock.now
  }

  set(change: Partial<DeskState> | ((state: DeskState) => Partial<DeskState>)): void {
    this.around.store.setState(change)
  }

  /**
   * Resolves once the step has had its turn. A failure is told to the person, and never thrown.
   * While it is unclear who is scanning, only answers to that get their turn, and a step that `takesAnswers`.
   */
  run(step: DeskStep, { takesAnswers = false } = {}): Promise<void> {
    this.set(({ stepsInLine }) => ({ stepsInLine: stepsInLine + 1 }))
    return (this.#lastInLine = this.#lastInLine.then(async () => {
      try {
        await this.#prepare()
        const { isOnBadge, choices } = this.state.notice?.question ?? {}
        const isAnswer = takesAnswers || (isOnBadge && choices?.some(({ run }) => run === step))
        await (this.state.refusedBadge === null || isAnswer ? step(this) : askWhoIsScanning(this))
      } catch (error) {
        const reason = error instanceof ApiError ? error.text : text('notStored', { error: String(error) })
        this.tell({ tone: 'error', title: text('notBooked'), details: [reason] })
      } finally {
        this.set(({ stepsInLine }) => ({ stepsInLine: stepsInLine - 1 }))
      }
    }))
  }

  /** Resolves once all that is in line now has had its turn. */
  idle(): Promise<void> {
    return this.#lastInLine
  }

  /** A scan that waits for an answer is lost if the person scans on without giving one, so they must hear of it. */
  dropQuestion(): void {
    const waiting = this.state.history.find(({ tone }) => tone === 'ask')
    if (!waiting) return
    const dropped = { ...waiting, tone: 'error' as const, title: text('unanswered'), question: undefined }
    this.set(({ history }) => ({ history: history.map((past) => (past === waiting ? dropped : past)) }))
    this.sound('error')
  }

  /** Sounds and shows a notice. With `scan`, it also joins the last scans, in place of one that waited for an answer. */
  tell(notice: Notice, scan?: Pick<PastScan, 'booking' | 'alsoBooked' | 'takeBack'>): void {
    this.sound(notice.tone)
    const shown = { ...notice, id: ++this.#lastNoticeId }
    const keys = scan ? this.station.takeKeys() : []
    this.set(({ history }) => ({
      notice: shown,
      history: scan
        ? [{ ...shown, ...scan, keys, at: this.now }, ...history.filter(({ tone }) => tone !== 'ask')].slice(
            0,
            HISTORY_LENGTH,
          )
        : history,
    }))
  }

  /** A notice on a scan that changed nothing. It joins the last scans all the same. */
  tellUnbooked(notice: Notice): void {
    this.tell(notice, { booking: null })
  }

  /** Changes a scan among the last ones, and its notice if that still stands. One that is no longer there is added. */
  correct(key: string, change: Notice): void {
    const scan = this.state.history.find(({ keys }) => keys.includes(key))
    const added = { ...change, id: ++this.#lastNoticeId, at: this.now, booking: null, keys: [key] }
    const changed = { ...change, subject: scan?.subject, question: undefined, progress: undefined }
    this.set(({ notice, history }) => ({
      notice: notice && notice.id === scan?.id ? { ...notice, ...changed } : notice,
      history: scan
        ? history.map((past) => (past === scan ? { ...past, ...changed } : past))
        : [added, ...history].slice(0, HISTORY_LENGTH),
    }))
    // A long queue may end in dozens of these at once.
    if (Date.now() - this.#correctedAt > CORRECTION_PAUSE_MS) this.sound(change.tone)
    this.#correctedAt = Date.now()
  }

  /** Adds to the notice that has just been told, and to its entry among the last scans. */
  amend(change: Partial<Notice> & Pick<PastScan, 'takeBack'>): void {
    this.set(({ notice, history }) => ({
      notice: notice && { ...notice, ...change },
      history: history.map((past) => (past.id === notice?.id ? { ...past, ...change } : past)),
    }))
  }

  sound(tone: Tone): void {
    this.around.playSound(SOUNDS[tone])
    // The person is looking at the gear, so a warning must be heard too.
    if (tone === 'warn') setTimeout(() => this.around.playSound('selected'), SECOND_SOUND_MS)
  }

  /** The first replica has to come from the server. Scans wait for it, unless the server is away. */
  async #prepare(): Promise<void> {
    if (this.around.userName() === null) throw new ApiError(text('signedOut'), 401, undefined)
    const station = (this.#station ??= await this.around.openStation())
    station.onLateReply = (entry, reply) => correctLate(this, entry, reply)
    station.takeKeys()
    if (this.state.job && !(await this.around.canShowVerdict()))
      throw new ApiError(text('unseen'), null, undefined)
    if (!this.state.sightings) this.set({ sightings: await station.store.sightings() })
    if (!station.stock) station.keepReplica()
    while (!station.stock) {
      await Promise.all([station.update(), new Promise((resolve) => setTimeout(resolve, REPLICA_POLL_MS))])
      if (!station.stock && !this.around.isOnline()) throw new ApiError(text('noCopy'), null, undefined)
    }
  }
}
