import i18next from 'i18next'
import { create } from 'zustand'
import type { Sound } from '@shared/bridge/types'
import type { Subject } from '@shared/scans/plan'
import type { PlaceKey } from '@shared/stock/places'
import { platform } from '@renderer/platform/platform'
import type { Replica } from '@renderer/station/replica'
import type { Booking, Station } from '@renderer/station/station'
import type { Job } from './job'

/** What each step at the desk works with. */
export interface Desk {
  station: Station
  stock: Replica
}

export type DeskStep = (desk: Desk) => void | Promise<void>

export type Gear = Exclude<Subject, { kind: 'place' }>

export interface Option {
  label: string
  run: DeskStep
}

/** It stands until the next answer. Every question can be answered by scanning, and by a button. */
export interface Question {
  confirm?: Option
  /** Picked by their number, from 1. */
  choices?: Option[]
  /** Gets the next scan. Returning no step passes it on, to be handled as usual. */
  onScan?(subject: Subject | null, code: string): DeskStep | undefined
  /** What the command "replace" and the dialog for unknown codes are about. */
  scanned?: { code: string; amount: number; isUnknown: boolean }
}

/** `warn` is booked but needs a look; `ask` waits for the person; `info` has booked nothing and is no mistake. */
export type Tone = 'done' | 'warn' | 'info' | 'ask' | 'error'

export interface Answer {
  tone: Tone
  title: string
  /** The thing that it is about. */
  subject?: string
  details?: string[]
  picture?: string | null
  progress?: string
  /** The article, or the case, whose lines a list brings into view. */
  articleId?: number | null
  box?: PlaceKey | null
  question?: Question
}

export interface PastScan extends Answer {
  id: number
  at: number
  booking: Booking | null
  /** Undoes what the scan did beside the ledger. */
  takeBack?: DeskStep
  isUndone?: boolean
}

export interface DeskState {
  /** Null while no desk is open. */
  job: Job | null
  from: PlaceKey | null
  to: PlaceKey | null
  /** The case that is being checked. */
  caseKey: PlaceKey | null
  /** The next scan is of something defective. */
  isDefect: boolean
  /** When what is lent next is due back, unless the firm's usual term applies. */
  dueOn: string | null
  /** For labelling. */
  articleId: number | null
  /** For the next scan. */
  amount: number | null
  answer: (Answer & { id: number }) | null
  /** Newest first. */
  history: PastScan[]
}

export function canUndo({ booking, takeBack, isUndone }: PastScan): boolean {
  return Boolean(booking ?? takeBack) && !isUndone
}

export const NO_CONTEXT = {
  isDefect: false,
  caseKey: null,
  dueOn: null,
  from: null,
  to: null,
  articleId: null,
  amount: null,
}
export const CLOSED_DESK: DeskState = { job: null, ...NO_CONTEXT, answer: null, history: [] }

export const useDesk = create<DeskState>(() => CLOSED_DESK)

const HISTORY_LENGTH = 20
const SECOND_SOUND_MS = 220
const SOUNDS: Record<Tone, Sound> = {
  done: 'done',
  warn: 'done',
  info: 'selected',
  ask: 'selected',
  error: 'error',
}
let lastId = 0

export function text(key: string, params?: Record<string, unknown>): string {
  return i18next.t(`desk:${key}`, params ?? {})
}

export function careText(key: string, params?: Record<string, unknown>): string {
  return i18next.t(`care:${key}`, params ?? {})
}

/** Sounds and shows an answer. With `scan`, it also joins the last scans. */
export function tell(answer: Answer, scan?: Pick<PastScan, 'at' | 'booking' | 'takeBack'>): void {
  platform.playSound(SOUNDS[answer.tone])
  // The person is looking at the gear, so a warning must be heard too.
  if (answer.tone === 'warn') setTimeout(() => platform.playSound('selected'), SECOND_SOUND_MS)
  const shown = { ...answer, id: ++lastId }
  useDesk.setState(({ history }) => ({
    answer: shown,
    history: scan ? [{ ...shown, ...scan }, ...history].slice(0, HISTORY_LENGTH) : history,
  }))
}

/** An answer to a scan that changed nothing. It joins the last scans all the same. */
export function tellUnbooked({ station }: Desk, answer: Answer): void {
  tell(answer, { at: station.clock.now, booking: null })
}

/** Adds to the answer that has just been told, and to its entry among the last scans. */
export function amendAnswer(change: Partial<Answer> & Pick<PastScan, 'takeBack'>): void {
  useDesk.setState(({ answer, history }) => ({
    answer: answer && { ...answer, ...change },
    history: history.map((past) => (past.id === answer?.id ? { ...past, ...change } : past)),
  }))
}

/** Asks for one kind of code, and goes on asking until `stepFor` has a step for what was scanned. */
export function askForScan(title: string, stepFor: NonNullable<Question['onScan']>, subject?: string): void {
  const question: Question = {
    onScan: (scanned, code) =>
      stepFor(scanned, code) ??
      (() => tell({ tone: 'error', title, subject: text('ask.notThat', { code }), question })),
  }
  tell({ tone: 'ask', title, subject, question })
}
