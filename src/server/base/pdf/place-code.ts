import { createRequire } from 'node:module'
import type Bwip from 'bwip-js/node'
import { correction, generate, mode } from 'lean-qr'
import type { Box, CodeMark, Resolution } from '@shared/api/label-design'
import type { Symbology } from '@shared/label-options'
import { refuse } from '../errors'

/** The blank border in modules, and the smallest module that hand scanners read reliably from a label. */
const RULES: Record<Symbology, { quietModules: number; minDots: number; minMm: number }> = {
  qrcode: { quietModules: 4, minDots: 4, minMm: 0.33 },
  datamatrix: { quietModules: 2, minDots: 4, minMm: 0.33 },
  code128: { quietModules: 10, minDots: 2, minMm: 0.25 },
}
const MIN_BAR_HEIGHT_MM = 4

/** Not with bwip-js, which takes seven times as long. Other text than ASCII is plain UTF-8, as scanners expect. */
function encodeQr(code: string): string[] {
  const content = /[^ -~]/.test(code) ? mode.bytes(Buffer.from(code)) : code
  const symbol = generate(content, { minCorrectionLevel: correction.M })
  const indexes = [...Array(symbol.size).keys()]
  return indexes.map((y) => indexes.map((x) => Number(symbol.get(x, y))).join(''))
}

/** Rows of modules, in which 1 is dark. */
function encode(symbology: Symbology, code: string): string[] {
  if (symbology === 'qrcode') return encodeQr(code)
  if (symbology === 'code128' && /[^ -~]/.test(code)) throw refuse('labels:not_encodable', { code })
  // It is large, and most labels have no other code than a QR code.
  const bwip: typeof Bwip = createRequire(import.meta.url)('bwip-js/node')
  const [symbol] = bwip.raw(symbology, code, '')
  if (!symbol) return []
  if ('sbs' in symbol)
    return [symbol.sbs.map((width, index) => (index % 2 ? '0' : '1').repeat(width)).join('')]
  return symbol.pixs.join('').match(new RegExp(`.{${symbol.pixx}}`, 'g')) ?? []
}

/** Centres a code in its box, as large as whole printer dots allow. */
export function placeCode(symbology: Symbology, code: string, box: Box, dpi: Resolution): CodeMark {
  const rows = encode(symbology, code)
  const { quietModules, minDots, minMm } = RULES[symbology]
  const dotMm = 25.4 / dpi
  const isLinear = symbology === 'code128'
  const columns = rows[0]?.length ?? 0
  const across = columns + 2 * quietModules
  const down = rows.length + 2 * quietModules
  const dots = Math.floor(Math.min(box.width / across, isLinear ? Infinity : box.height / down) / dotMm)
  const leastDots = Math.max(minDots, Math.ceil(minMm / dotMm))
  if (dots < leastDots || (isLinear && box.height < MIN_BAR_HEIGHT_MM)) {
    const needed = (modules: number): number => Math.ceil(modules * leastDots * dotMm)
    const values = { code, dpi, width: needed(across), height: isLinear ? MIN_BAR_HEIGHT_MM : needed(down) }
    throw refuse('labels:too_dense', values)
  }
  const snap = (mm: number): number => Math.round(mm / dotMm) * dotMm
  const width = columns * dots * dotMm
  const height = isLinear ? snap(box.height) : rows.length * dots * dotMm
  const x = snap(box.x + (box.width - width) / 2)
  return { type: 'code', rows, x, y: snap(box.y + (box.height - height) / 2), width, height }
}
