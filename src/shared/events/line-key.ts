export const LINE_KINDS = ['article', 'bundle', 'part', 'accessory', 'service', 'text'] as const
export type LineKind = (typeof LINE_KINDS)[number]

/** What a cart's line is for: an article or a bundle. */
export interface LineSubject {
  article_id?: number | null
  collection_id?: number | null
}

export function lineKey(line: LineSubject): string {
  return line.article_id ? `article ${line.article_id}` : `bundle ${line.collection_id}`
}
