import type { Count, StocktakeReview } from '@shared/api/stocktakes'
import type { Circumstance, ReadingName } from '@shared/care/readings'
import type { Subject } from '@shared/scans/plan'
import type { PlaceKey } from '@shared/stock/places'
import type { Things } from '@shared/stock/things'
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
  /** An offer rather than a question: "confirm" does what it would do without it. */
  isOffer?: boolean
  /** It asks who is scanning. */
  isOnBadge?: boolean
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
  /** Set if uncoded pieces were scanned, for the command "rest". */
  articleCode?: string
  question?: Question
  /** A stocktake's differences, which are on screen for as long as the question about them stands. */
  review?: StocktakeReview
}

export interface PastScan extends Notice {
  id: number
  at: number
  booking: Booking | null
  /** What was booked along with it, oldest first. */
  alsoBooked?: Booking[]
  /** Of its requests. */
  keys: string[]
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

export interface InspectionForm extends Record<Circumstance, string> {
  /** Empty for whoever is signed in. */
  inspector: string
  /** Empty for today. */
  day: string
  /** These two are for the next piece only. */
  readings: Partial<Record<ReadingName, string>>
  note: string
}

/** Gear that has come back ahead of the case in which it belongs. */
export interface Ahead {
  code: string
  amount: number
  box: PlaceKey
  /** Where it is booked until then. */
  at: PlaceKey
}

/** What is being taken back together. */
export interface Truck {
  holders: PlaceKey[]
  cases: PlaceKey[]
  ahead: Ahead[]
  /** By article: that its pieces came loose, or how many were said to be out of a case. */
  origins: Partial<Record<number, 'loose' | number>>
  lastScanAt: number
}

/** What was scanned before, and holds for the next scans of the job. It survives a reload. */
export interface Context {
  from: PlaceKey | null
  /** It was named with "take from". A shelf that was merely scanned only comes first. */
  isOnlySource: boolean
  to: PlaceKey | null
  truck: Truck | null
  /** By article: where the pieces for the open case come from. */
  fillings: Partial<Record<number, 'stock' | 'event'>>
  /** In a stocktake: where each opened case was opened. */
  openedAt: Partial<Record<PlaceKey, PlaceKey>>
  /** The case that is being checked. */
  caseKey: PlaceKey | null
  /** The next scan is of something defective. */
  isDefect: boolean
  /** When what is lent next is due back, unless the firm's usual term applies. */
  dueOn: string | null
  /** The code of the trip that is being loaded, or counted on site. */
  trip: string | null
  /** What has been counted on site. */
  onSite: Things
  /** For labelling. */
  articleId: number | null
  /** For the next scan. */
  amount: number | null
}

export interface DeskState extends Context {
  /** Null while no desk is open. */
  job: Job | null
  /** Why the last badge was refused, for as long as it is unclear who is scanning. */
  refusedBadge: string | null
  notice: (Notice & { id: number }) | null
  /** Newest first. */
  history: PastScan[]
  stepsInLine: number
  /** What has been seen in the cases that are being checked; null until it has been read from the disk. */
  sightings: Sightings | null
  sheets: Partial<Record<PlaceKey, CountSheet>>
  inspection: InspectionForm
  /** The defects whose note and photo are to be entered, one after the other. */
  describing: { scanKey: string; subject: string }[]
}

export function canUndo({ booking, takeBack, isUndone }: PastScan): boolean {
  return Boolean(booking ?? takeBack) && !isUndone
}

/** A mere offer, such as to close the event or to book a refused scan after all, may be left standing. */
export function awaitsAnswer({ notice, history, refusedBadge }: DeskState): boolean {
  return refusedBadge !== null || [notice, ...history].some((told) => told?.tone === 'ask')
}

export const NO_CONTEXT: Context = {
  isOnlySource: false,
  truck: null,
  fillings: {},
  openedAt: {},
  isDefect: false,
  caseKey: null,
  dueOn: null,
  trip: null,
  onSite: {},
  from: null,
  to: null,
  articleId: null,
  amount: null,
}
export const CLOSED_DESK = { job: null, ...NO_CONTEXT, notice: null, history: [], describing: [] }
export const EMPTY_INSPECTION: InspectionForm = {
  inspector: '',
  day: '',
  readings: {},
  note: '',
  method: '',
  instrument: '',
  scope: '',
  place_of_use: '',
}

export const NEW_DESK: DeskState = {
  ...CLOSED_DESK,
  stepsInLine: 0,
  sightings: null,
  sheets: {},
  refusedBadge: null,
  inspection: EMPTY_INSPECTION,
}
