import { createRequire } from 'node:module'
import { buffer } from 'node:stream/consumers'
import type { Box, CodeMark } from '@shared/api/label-design'
import { distinct, sum } from '@shared/iterables'
import { BASELINE, darkBoxes, MM_PER_POINT } from '@shared/labels/geometry'

export interface TextStyle {
  /** In points. */
  size: number
  bold?: boolean
  color?: string
  align?: 'left' | 'center' | 'right'
}

const { resolve } = createRequire(import.meta.url)
/** Always named by their paths: under a second name, pdfkit would parse the first font anew for each line. */
const FONT_FILES = {
  regular: resolve('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf'),
  bold: resolve('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf'),
}
/** For the signs that Inter lacks, such as ⌀, ♂ and ♀. */
const SPARE_FONT_FILES = {
  regular: resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
  bold: resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'),
}
const BEYOND_LATIN = /[^\t-\u017f]/u
/** Inter would turn "4x4" into "4×4" and "->" into an arrow. */
const PLAIN_GLYPHS = { calt: false } as unknown as PDFKit.Mixins.OpenTypeFeatures[]
/** Naming features bypasses pdfkit's cache of words, so it is done only for text that needs it. */
const WOULD_BE_RESHAPED = /\d ?x ?\d|[<>=-]{2}/i
const LINES_PER_WORD_CACHE = 300

/** A PDF with an embedded font, drawn on in millimetres. */
export class Canvas {
  private readonly letterWidths = { regular: new Map<string, number>(), bold: new Map<string, number>() }
  private readonly written: Buffer[] = []
  private lineCount = 0
  private logo: { source: Uint8Array; image: PDFKit.Mixins.ImageSrc | null } | undefined

  private constructor(private readonly document: PDFKit.PDFDocument) {}

  /** Without `keepsPages`, each page is written out when the next begins, and cannot be revisited. */
  static async open(title: string, { keepsPages = true } = {}): Promise<Canvas> {
    // Only `import()` loads pdfkit on every runtime that we support.
    const { default: PdfDocument } = await import('pdfkit')
    const document = new PdfDocument({
      autoFirstPage: false,
      bufferPages: keepsPages,
      font: FONT_FILES.regular,
      info: { Title: title, Creator: 'Rampe' },
    })
    return new Canvas(document)
  }

  /** A turned page is drawn on like any other, and comes out with its right edge on top. */
  addPage(width: number, height: number, { isTurned = false } = {}): void {
    const size = (isTurned ? [height, width] : [width, height]).map((mm) => mm / MM_PER_POINT)
    this.document.addPage({ size, margin: 0 })
    this.document.scale(1 / MM_PER_POINT)
    if (isTurned) this.document.transform(0, -1, 1, 0, 0, width)
    // Left in the stream, each page would be dozens of small buffers.
    for (let chunk; (chunk = this.document.read());) this.written.push(chunk as Buffer)
  }

  /** `page` counts those pages from 1. */
  revisitLastPages(pages: number, draw: (page: number) => void): void {
    const { count } = this.document.bufferedPageRange()
    for (let page = 1; page <= pages; page++) {
      this.document.switchToPage(count - pages + page - 1)
      draw(page)
    }
  }

  /** Adds up the letters, since shaping every trial line of thousands of labels would take minutes. */
  widthOf(text: string, { size, bold }: TextStyle): number {
    const widths = this.letterWidths[bold ? 'bold' : 'regular']
    let total = 0
    for (const letter of text) {
      if (!widths.has(letter))
        widths.set(letter, this.use({ size: 1, bold }, !this.has(letter)).widthOfString(letter))
      total += widths.get(letter) ?? 0
    }
    return total * size
  }

  /** One line, with its top at `y`. */
  text(text: string, x: number, y: number, width: number, style: TextStyle): void {
    if (++this.lineCount % LINES_PER_WORD_CACHE === 0) this.forgetWords()
    const features = WOULD_BE_RESHAPED.test(text) ? PLAIN_GLYPHS : undefined
    const runs = this.runsOf(text).map((run) => {
      return { ...run, width: this.use(style, run.isSpare).widthOfString(run.text, { features }) }
    })
    const free = width - sum(runs, (run) => run.width)
    let left = x + { left: 0, center: free / 2, right: free }[style.align ?? 'left']
    for (const run of runs) {
      this.use(style, run.isSpare)
        .fillColor(style.color ?? 'black')
        .text(run.text, left, y + style.size * MM_PER_POINT * BASELINE, {
          lineBreak: false,
          baseline: 'alphabetic',
          features,
        })
      left += run.width
    }
  }

  /** The letters that no font has, which would print as boxes. */
  unprintable(text: string): string[] {
    return distinct(text.replace(/[\p{C}\p{Variation_Selector}]/gu, '')).filter(
      (letter) => !this.has(letter) && !this.has(letter, true),
    )
  }

  fill({ x, y, width, height }: Box, color: string): void {
    this.document.rect(x, y, width, height).fill(color)
  }

  outline({ x, y, width, height }: Box, color: string): void {
    this.document.lineWidth(0.25).rect(x, y, width, height).stroke(color)
  }

  /** As a pen draws it. A single point is a dot. */
  polyline(points: [x: number, y: number][], color: string): void {
    const [start = [0, 0]] = points
    this.document
      .lineWidth(0.4)
      .lineCap('round')
      .lineJoin('round')
      .moveTo(...start)
    for (const point of points) this.document.lineTo(...point)
    this.document.stroke(color)
  }

  code(mark: CodeMark): void {
    // One path, so that no hairline shows between rows.
    // Written as one text, since pdfkit would keep a buffer for each of its hundreds of boxes.
    const boxes = darkBoxes(mark).map(({ x, y, width, height }) =>
      [x, y, width, height].map((mm) => mm.toFixed(6)).join(' '),
    )
    this.document.fillColor('black').addContent(`${boxes.join(' re ')} re f`)
  }

  /** A PNG or JPEG, embedded once however often it is drawn. One that cannot be read must not stop the print. */
  image(source: Uint8Array, { x, y, width, height }: Box, align?: 'center' | 'right'): void {
    if (this.logo?.source !== source) this.logo = { source, image: this.openImage(source) }
    if (this.logo.image)
      this.document.image(this.logo.image, x, y, { fit: [width, height], align, valign: 'center' })
  }

  async finish(): Promise<Uint8Array> {
    this.document.end()
    return Buffer.concat([...this.written, await buffer(this.document)])
  }

  /** pdfkit keeps the shape of every word, some kilobytes each, and every label brings new ones. */
  private forgetWords(): void {
    const { _fontFamilies = {} } = this.document as {
      _fontFamilies?: Record<string, { layoutCache?: object }>
    }
    for (const font of Object.values(_fontFamilies)) font.layoutCache &&= Object.create(null)
  }

  private openImage(source: Uint8Array): PDFKit.Mixins.ImageSrc | null {
    const document = this.document as unknown as { openImage(bytes: Buffer): PDFKit.Mixins.ImageSrc }
    try {
      return document.openImage(Buffer.from(source))
    } catch {
      return null
    }
  }

  private has(letter: string, isSpare = false): boolean {
    if (!BEYOND_LATIN.test(letter)) return true
    const { _font } = this.use({ size: 1 }, isSpare) as unknown as {
      _font: { font: { hasGlyphForCodePoint(point: number): boolean } }
    }
    return _font.font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)
  }

  /** The stretches of a text that are set in one font. */
  private runsOf(text: string): { text: string; isSpare: boolean }[] {
    if (!BEYOND_LATIN.test(text)) return [{ text, isSpare: false }]
    const runs: { text: string; isSpare: boolean }[] = []
    for (const letter of text) {
      const [isSpare, last] = [!this.has(letter), runs.at(-1)]
      if (last?.isSpare === isSpare) last.text += letter
      else runs.push({ text: letter, isSpare })
    }
    return runs
  }

  private use({ size, bold }: TextStyle, isSpare = false): PDFKit.PDFDocument {
    const files = isSpare ? SPARE_FONT_FILES : FONT_FILES
    return this.document.font(bold ? files.bold : files.regular).fontSize(size * MM_PER_POINT)
  }
}
