import type { PlaceState } from '@shared/api/replica'
import type { Subject } from '@shared/scans/plan'
import type { Desk, DeskStep } from './desk'
import type { Question } from './desk-state'
import { text } from './wording'

/** Asks for one kind of code, and goes on asking until `stepFor` has a step for what was scanned. */
export function askForScan(
  desk: Desk,
  title: string,
  stepFor: NonNullable<Question['onScan']>,
  subject?: string,
): void {
  const question: Question = {
    onScan: (scanned, code) =>
      stepFor(scanned, code) ??
      (() => desk.tell({ tone: 'error', title, subject: text('ask.notThat', { code }), question })),
  }
  desk.tell({ tone: 'ask', title, subject, question })
}

export function askForPlace(
  desk: Desk,
  title: string,
  fits: (place: PlaceState) => boolean,
  use: (desk: Desk, place: PlaceState, code: string) => void | Promise<void>,
  subject?: string,
): void {
  const stepFor = (scanned: Subject | null, code: string): DeskStep | undefined =>
    scanned?.kind === 'place' && fits(scanned.place) ? (desk) => use(desk, scanned.place, code) : undefined
  askForScan(desk, title, stepFor, subject)
}
