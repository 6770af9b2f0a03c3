export type Fits = (line: string) => boolean

/** Breaks text into lines at spaces, and inside a word only if that is too long by itself: after a hyphen, if it has one. */
export function wrapText(text: string, fits: Fits, maxLines = Infinity): string[] {
  const lines = text.split(/\r?\n/).flatMap((paragraph) => wrapParagraph(paragraph, fits))
  if (lines.length <= maxLines) return lines
  const rest = [
    ...lines
      .slice(maxLines - 1)
      .join(' ')
      .replace(/(?<=\S-) /g, ''),
  ]
  const kept = longestFit(rest, (line) => fits(`${line}…`))
  return [...lines.slice(0, maxLines - 1), `${rest.slice(0, kept).join('').trimEnd()}…`]
}

function wrapParagraph(paragraph: string, fits: Fits): string[] {
  const lines: string[] = []
  let line = ''
  for (const word of paragraph.split(/[ \t]+/)) {
    const longer = line ? `${line} ${word}` : word
    if (fits(longer)) {
      line = longer
      continue
    }
    if (line) lines.push(line)
    const letters = [...word]
    for (let taken = longestFit(letters, fits); taken < letters.length; taken = longestFit(letters, fits)) {
      const afterHyphen = letters.lastIndexOf('-', taken - 1) + 1
      lines.push(letters.splice(0, afterHyphen > 1 ? afterHyphen : taken).join(''))
    }
    line = letters.join('')
  }
  return [...lines, line]
}

/** At least one letter, so that wrapping always advances. */
function longestFit(letters: string[], fits: Fits): number {
  let count = 1
  while (count < letters.length && fits(letters.slice(0, count + 1).join(''))) count++
  return count
}
