interface Amount {
  article_id: number
  amount: number
}

/** Stands for the lines that are in no section. They come first. */
export const NO_SECTION = 0

export interface SectionNeeds {
  id: number
  name: string
  needs: Amount[]
}

/** Gear on an event. It has a section if its case was given one. */
export interface Holding extends Amount {
  section_id?: number | null
}

/**
 * By section and article, how much of an event's gear counts for each. A scanned cable cannot say which line it serves:
 * what is in a section's case counts for that section first, and the rest fills the sections in order. A surplus goes
 * to the last section that needs the article, or to none.
 */
export function shareOut(sections: SectionNeeds[], holdings: Holding[]): Map<number, Map<number, number>> {
  const shares = new Map(
    [NO_SECTION, ...sections.map(({ id }) => id)].map((id) => [id, new Map<number, number>()]),
  )
  const wants = new Map<number, { sectionId: number; open: number }[]>()
  for (const { id, needs } of sections) {
    for (const { article_id, amount } of needs)
      wants.set(article_id, [...(wants.get(article_id) ?? []), { sectionId: id, open: amount }])
  }

  function credit(sectionId: number, articleId: number, amount: number): void {
    const share = shares.get(sectionId)
    if (amount > 0) share?.set(articleId, (share.get(articleId) ?? 0) + amount)
  }
  /** Returns what is left over. */
  function fill({ article_id, amount }: Amount, only?: number): number {
    let rest = amount
    for (const want of wants.get(article_id) ?? []) {
      const taken = only === undefined || want.sectionId === only ? Math.min(rest, want.open) : 0
      credit(want.sectionId, article_id, taken)
      want.open -= taken
      rest -= taken
    }
    return rest
  }

  const rests = holdings.map((it) => ({ ...it, amount: it.section_id ? fill(it, it.section_id) : it.amount }))
  for (const rest of rests)
    credit(wants.get(rest.article_id)?.at(-1)?.sectionId ?? NO_SECTION, rest.article_id, fill(rest))
  return shares
}
