import type { ARTICLE_MEASURES } from '@shared/imports/fields'

/** What a file says about an article. What it leaves out stays as it is. */
export type ArticleValues = Partial<
  Record<(typeof ARTICLE_MEASURES)[number], number> &
    Record<'code' | 'name' | 'description' | 'group' | 'ean', string> &
    Record<'hidden' | 'sellable', boolean>
>

export interface Whereabouts {
  row: number
  warehouse?: string
  shelf?: string
  note?: string
}

export interface CountDraft extends Whereabouts {
  amount: number
}

export interface PieceDraft extends Whereabouts {
  /** The first is its own code. With none, it gets a new one. */
  codes: string[]
  serial?: string
}

/** All rows of one article. */
export interface ArticleDraft {
  row: number
  values: ArticleValues
  tags: string[]
  otherCodes: string[]
  counts: CountDraft[]
  pieces: PieceDraft[]
}
