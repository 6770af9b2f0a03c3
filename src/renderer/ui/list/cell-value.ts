function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? ''
  if (node.getAttribute('aria-hidden') === 'true') return ''
  const text = Array.from(node.childNodes, textOf).join('')
  // An icon that stands for a word has that word as its label.
  return ` ${text.trim() || (node.matches('[role=img]') && node.getAttribute('aria-label')) || ''} `
}

/** What a cell on screen says. In a column of figures, a figure becomes a number again. */
export function cellValue(cell: Element, isFigure: boolean, language: string): string | number | null {
  const text = textOf(cell).replace(/\s+/g, ' ').trim()
  if (!text || /^[–—]$/.test(text)) return null
  const plain =
    language === 'de' ? text.replace(/\.(?=\d{3})/g, '').replace(',', '.') : text.replace(/,(?=\d{3})/g, '')
  return isFigure && /^-?(0|[1-9]\d{0,10})(\.\d+)?$/.test(plain) ? Number(plain) : text
}
