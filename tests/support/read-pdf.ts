// Reads PDFs with tools that share no code with ours: Poppler renders them, and ZXing reads the codes.
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'

const wasm = createRequire(path.resolve('package.json')).resolve('zxing-wasm/reader/zxing_reader.wasm')
prepareZXingModule({ overrides: { wasmBinary: readFileSync(wasm) } })

export const hasPoppler = !spawnSync('pdfinfo', ['-v']).error

const poppler = (tool: string, args: string[], pdf: Uint8Array) =>
  execFileSync(tool, args, { input: pdf, maxBuffer: 2 ** 28 })

/** The text of each page, with single spaces. */
export function pagesOf(pdf: Uint8Array) {
  const text = poppler('pdftotext', ['-layout', '-', '-'], pdf).toString()
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').trim())
}

/** Each page's width and height in millimetres. */
export function pageSizesOf(pdf: Uint8Array) {
  const info = poppler('pdfinfo', ['-l', '9999', '-'], pdf).toString()
  return [...info.matchAll(/size: +([\d.]+) x ([\d.]+)/g)].map((size) =>
    size.slice(1).map((points) => Math.round((+points * 2540) / 72) / 100),
  )
}

export async function codesInPicture(png: Uint8Array) {
  const found = await readBarcodes(png, { formats: ['QRCode', 'Code128', 'DataMatrix'] })
  return found.map(({ text, position }) => ({ text, ...position.topLeft }))
}

/** The codes on a page that is printed in black and white dots, with where each begins in millimetres. */
export async function codesOn(pdf: Uint8Array, dpi: number, page = 1) {
  const png = poppler(
    'pdftoppm',
    ['-png', '-aa', 'no', '-aaVector', 'no', '-r', `${dpi}`, '-f', `${page}`, '-singlefile', '-'],
    pdf,
  )
  return (await codesInPicture(png)).map(({ text, x, y }) => ({
    text,
    x: (x * 25.4) / dpi,
    y: (y * 25.4) / dpi,
  }))
}
