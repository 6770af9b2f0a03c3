import type { Count, StocktakeReview } from '@shared/api/stocktakes'
import type { Readings } from '@shared/care/inspections'
import type { Subject } from '@shared/scans/plan'
import type { PlaceKey } from '@shared/stock/places'
import type { Booking } from '@renderer/station/station'
import type { Sightings } from '@renderer/station/station-store'
import type { DeskStep } from './desk'
import type { Job } from './job'

export type Gear = Exclude<Subject, { kind: 'place' }>

export interface Option {
  label: string
  run: DeskStep
}

/** It stands until the next notice. Every question can be answered by scanning, and by a button. */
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

/** What the verdict panel shows: a verdict in words, a question, or the echo of a command. */
export interface Notice {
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
  /** A stocktake's differences, which are on screen for as long as the question about them stands. */
  review?: StocktakeReview
}

export interface PastScan extends Notice {
  id: number
  at: number
  booking: Booking | null
  /** Undoes what the scan did beside the ledger. */
  takeBack?: DeskStep
  isUndone?: boolean
}

/** What has been counted in one place: by all stations as last heard, and by this one since. */
export interface CountSheet {
  heard: Count[]
  own: Count[]
  withdrawn: string[]
}

export interface InspectionForm {
  /** Empty for whoever is signed in. */
  inspector: string
  /** Empty for today. */
  day: string
  /** These two are for the next piece only. */
  readings: Readings
  note: string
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
  notice: (Notice & { id: number }) | null
  /** Newest first. */
  history: PastScan[]
  stepsInLine: number
  /** What has been seen in the cases that are being checked; null until it has been read from the disk. */
  sightings: Sightings | null
  sheets: Partial<Record<PlaceKey, CountSheet>>
  /** In a stocktake: where each opened case was opened. */
  openedAt: Partial<Record<PlaceKey, PlaceKey>>
  inspection: InspectionForm
  /** The defect whose note and photo are being entered. */
  describing: { scanKey: string; subject: string } | null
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
export const CLOSED_DESK = { job: null, ...NO_CONTEXT, notice: null, history: [] }
export const EMPTY_INSPECTION: InspectionForm = { inspector: '', day: '', readings: {}, note: '' }

export const NEW_DESK: DeskState = {
  ...CLOSED_DESK,
  stepsInLine: 0,
  sightings: null,
  sheets: {},
  openedAt: {},
  inspection: EMPTY_INSPECTION,
  describing: null,
}
