export interface FaqEntry {
  question: string
  answer: string
}

/** The setting `faq.entries` holds them as JSON. Null if the text is anything else. */
export function parseFaq(text: string): FaqEntry[] | null {
  try {
    const entries: unknown = JSON.parse(text || '[]')
    const isEntry = (entry?: Partial<FaqEntry>): boolean =>
      typeof entry?.question === 'string' && typeof entry.answer === 'string'
    return Array.isArray(entries) && entries.every(isEntry) ? entries : null
  } catch {
    return null
  }
}
