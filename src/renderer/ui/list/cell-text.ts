function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? ''
  if (node.matches('[aria-hidden=true], [data-note], [data-unexported]')) return ''
  const text = Array.from(node.childNodes, textOf).join('')
  // An icon that stands for a word has that word as its label.
  return ` ${text.trim() || (node.matches('[role=img]') && node.getAttribute('aria-label')) || ''} `
}

export interface CellText {
  text: string | null
  /** The second line under a name. */
  note?: string
}

/** What a cell on screen says. */
export function cellText(cell: Element): CellText {
  const text = textOf(cell).replace(/\s+/g, ' ').trim()
  const note = cell.querySelector('[data-note]')?.textContent ?? undefined
  return { text: !text || /^[–—]$/.test(text) ? null : text, note }
}
