import type { Strokes } from '@shared/api/handovers'
import type { FirmHead } from '@server/base/settings/firm-identity'
import type { Pictures } from '@server/base/uploads/uploads'

/** A paper's whole content, in words already. It is plain data, so it can go to the worker and be stored. */
export interface Paper {
  /** Left and right above the title, large enough to read across a truck. */
  banner?: [string, string]
  title: string
  subtitle: string
  /** Printed as a QR code beside the title. */
  code: string | null
  facts: [label: string, value: string][]
  tables: PaperTable[]
  /** Small print between the tables and the signatures. */
  terms?: { title: string; text: string }
  /** One line to sign on for each caption. */
  signatures: string[]
  /** A signature from the screen, on the first of those lines. */
  strokes?: Strokes
}

export interface PaperTable {
  title?: string
  /** `width` is in millimetres; columns without one share the rest. */
  columns: { heading: string; width?: number; align?: 'right' }[]
  rows: PaperRow[]
  /** Shown when there are no rows. */
  empty?: string
}

export interface PaperRow {
  cells: string[]
  /** A `group` heads the rows after it. A `check` has a box to tick in its first column. */
  kind?: 'group' | 'total' | 'check'
  /** Small print under the first column without a width, such as piece codes. */
  note?: string
  /** The name of an upload, shown below the note. */
  photo?: string
  /** In millimetres, where it is only there to recognise a thing by. */
  photoHeight?: number
}

export function photosOf(papers: Paper[]): string[] {
  return papers.flatMap(({ tables }) => tables.flatMap(({ rows }) => rows.flatMap((row) => row.photo ?? [])))
}

export interface Letterhead extends FirmHead {
  /** The logo, and the papers' photos. */
  pictures: Pictures
  /** With `{page}` and `{pages}` to fill in. */
  pageLabel: string
  printedAt: string
}
