// Dymo's and Brother's CUPS drivers, from Debian's printer-driver-dymo and printer-driver-ptouch, without a printer.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { PNG } from 'pngjs'
import { describe, inject } from 'vitest'
import { LABEL_PRESETS } from '@shared/labels/presets'
import { rollOf } from '@shared/labels/rolls'
import { hasLabelDrivers } from '../../scripts/lib/programs.mjs'
import { expect, test } from '../support/firm'
import { codesInPicture, pageSizesOf } from '../support/read-pdf'

const DRIVERS = {
  Dymo: ['dymo', 'dymo:0/cups/model/lw450.ppd'],
  Brother: ['ptouch', 'ptouch:0/ppd/ptouch-driver/Brother-QL-570-ptouch-ql.ppd'],
}
const run = (program, args) => execFileSync(program, args, { stdio: 'pipe', maxBuffer: 2 ** 26 })

/** The first page of a CUPS raster: the driver's name for the paper, and the printable part of it. */
function readRaster(raster) {
  const field = (offset) => raster.readUInt32LE(4 + offset)
  const [width, height, bits, rowBytes] = [372, 376, 388, 392].map(field)
  const isDark = (x, y) => {
    const byte = raster[1800 + y * rowBytes + Math.floor((x * bits) / 8)]
    const isLit = (bits === 1 ? byte << (x % 8) : byte) & 0x80
    const countsInk = field(400) === 3
    return countsInk === Boolean(isLit)
  }
  const png = new PNG({ width: width + 80, height: height + 80 })
  png.data.fill(255)
  let reachesEdge = false
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isDark(x, y)) continue
      const at = ((y + 40) * png.width + x + 40) * 4
      png.data.fill(0, at, at + 3)
      reachesEdge ||= x === 0 || y === 0 || x === width - 1 || y === height - 1
    }
  }
  return { paperMm: [352, 356].map((at) => (field(at) * 25.4) / 72), reachesEdge, png: PNG.sync.write(png) }
}

// The database plays no part in this, so once is enough.
describe.skipIf(!hasLabelDrivers() || inject('postgresUrl')).each(Object.keys(DRIVERS))(
  "%s's driver",
  (maker) => {
    test("has each preset's paper, and prints all of the label on it", async ({ firm }) => {
      const [ppd, pdf] = ['printer.ppd', 'label.pdf'].map((name) => path.join(firm.options.dataDir, name))
      writeFileSync(ppd, run(`/usr/lib/cups/driver/${DRIVERS[maker][0]}`, ['cat', DRIVERS[maker][1]]))
      const papers = [
        ...readFileSync(ppd, 'latin1').matchAll(/^\*PaperDimension .*: "([\d.]+) ([\d.]+)"/gm),
      ].map((size) => size.slice(1).map((points) => (points * 25.4) / 72))
      const isAbout = (size) => (other) => size.every((mm, side) => Math.abs(mm - other[side]) < 0.6)

      for (const design of LABEL_PRESETS.filter(({ name }) => name.startsWith(maker))) {
        const texts = [{ code: 'PK7M2XQ4', name: 'Hilfslicht illi lili '.repeat(6) }]
        const response = await firm.raw('POST labels/pdf', {
          design,
          texts,
          turned: rollOf(design)?.isTurned,
        })
        writeFileSync(pdf, Buffer.from(await response.arrayBuffer()))
        const [page] = pageSizesOf(readFileSync(pdf))
        // The driver knows the 11353 only as a pair of labels, one after the other.
        const paper = design.name.includes('11353') ? [page[0], 2 * 12.7] : page
        expect.soft(papers.some(isAbout(paper)), `${design.name} is no paper of the driver's`).toBe(true)

        const options = ['-o', `media=Custom.${page[0]}x${page[1]}mm`, '-o', 'print-scaling=none']
        const { paperMm, reachesEdge, png } = readRaster(
          run('/usr/sbin/cupsfilter', ['-p', ppd, '-m', 'application/vnd.cups-raster', ...options, pdf]),
        )
        const codes = (await codesInPicture(png)).map(({ text }) => text)
        expect
          .soft({ fits: isAbout(page)(paperMm), reachesEdge, codes }, design.name)
          .toEqual({ fits: true, reachesEdge: false, codes: ['PK7M2XQ4'] })
      }
    })
  },
)
