import type { ARTICLE_MEASURES } from '@shared/imports/fields'
import type { InspectionResult } from '@shared/stock/inspection-results'

/** What a file says about an article. What it leaves out stays as it is. */
export type ArticleValues = Partial<
  Record<(typeof ARTICLE_MEASURES)[number] | 'inspection_months', number> &
    Record<'day_rate' | 'sale_price' | 'replacement' | 'purchase', number> &
    Record<'code' | 'name' | 'description' | 'group' | 'ean' | 'purchased_on', string> &
    Record<'hidden' | 'sellable', boolean>
>

export interface Whereabouts {
  row: number
  warehouse?: string
  shelf?: string
  case?: string
  caseType?: string
  note?: string
}

export interface CountDraft extends Whereabouts {
  amount: number
}

/** At least one of the two days is given. */
export interface InspectionDraft {
  inspected_on?: string
  next_due_on?: string
  inspector?: string
  result: InspectionResult
}

export interface PieceDraft extends Whereabouts {
  /** The first is its own code. With none, it gets a new one. */
  codes: string[]
  serial?: string
  inspection?: InspectionDraft
}

/** One entry of a cell of accessories, such as `2 × Safety`. */
export interface AccessoryDraft {
  text: string
  is_optional: boolean
}

/** All rows of one article. */
export interface ArticleDraft {
  row: number
  rows: number
  values: ArticleValues
  /** Its name without maker and model, under which the firm may know it already. */
  plainName?: string
  tags: string[]
  otherCodes: string[]
  accessories: AccessoryDraft[]
  counts: CountDraft[]
  pieces: PieceDraft[]
}
