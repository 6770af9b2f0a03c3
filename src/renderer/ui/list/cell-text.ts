function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? ''
  if (node.getAttribute('aria-hidden') === 'true') return ''
  const text = Array.from(node.childNodes, textOf).join('')
  // An icon that stands for a word has that word as its label.
  return ` ${text.trim() || (node.matches('[role=img]') && node.getAttribute('aria-label')) || ''} `
}

/** What a cell on screen says. */
export function cellText(cell: Element): string | null {
  const text = textOf(cell).replace(/\s+/g, ' ').trim()
  return !text || /^[–—]$/.test(text) ? null : text
}
