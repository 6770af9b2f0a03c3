import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { HidPosDecoder, isScanReport } from '../../src/main/scanners/hid-pos'
import { findScanners, SCANNER_VENDORS } from '../../src/main/scanners/known-devices'
import { assemble, INCOMPLETE } from '../support/assemble'
import { RECORDED } from '../support/recorded-reports'
import { DEVICES, reportsFor } from '../support/usb-devices'

function decode(make, steps, { layout = 'auto', ...options } = {}) {
  const makeReader = (assembler, told) => {
    const decoder = new HidPosDecoder(DEVICES[make].vendorId, assembler)
    return (report) => isScanReport(report) && (decoder.push(report, layout) || told.push('unknown_layout'))
  }
  return assemble(makeReader, steps, options)
}

describe.each(['zebra', 'honeywell'])('reports recorded from a %s', (make) => {
  test('a barcode in one report', () => {
    expect(decode(make, RECORDED[make].barcode)).toEqual(['306030209223'])
  })

  test('a QR code in eight reports', () => {
    expect(RECORDED[make].qr).toHaveLength(8)
    const codes = decode(make, RECORDED[make].qr)
    expect(codes).toEqual([expect.stringMatching(/^Lorem ipsum dolor sit amet, [\w ,.]+ id est laborum\.$/)])
    expect(codes[0]).toHaveLength(445)
  })
})

describe.each(['zebra', 'honeywell', 'newland'])('the %s layout', (make) => {
  test.each([
    ['exactly one full report', 'A'.repeat(56)],
    ['a character that is cut between two reports', `${'A'.repeat(55)}ü`],
    ['a NUL', 'A\0B'],
    ['data that begins like an AIM id', ']C1ABC'],
  ])('carries %s', (_name, code) => {
    expect(decode(make, reportsFor(code, make))).toEqual([code])
  })
})

test('a trailing CR LF is not part of the code', () => {
  expect(decode('zebra', reportsFor('A100\r\n', 'zebra'))).toEqual(['A100'])
})

test('half a message is not put in front of a later one', () => {
  const reports = [RECORDED.zebra.qr[0], ...RECORDED.zebra.barcode]
  expect(decode('zebra', reports)).toEqual([INCOMPLETE, '306030209223'])
})

describe('a long code', () => {
  const [head, ...tail] = reportsFor('A'.repeat(200), 'honeywell')
  const next = reportsFor('B', 'honeywell')

  test('arrives whole although the process was busy in its middle', () => {
    expect(decode('honeywell', [head, { busyMs: 1200 }, ...tail])).toEqual(['A'.repeat(200)])
  })

  test.each([
    ['the scanner paused in its middle', [head, { pauseMs: 1200 }, ...tail], {}],
    [
      'it began before the device was opened',
      [tail[0], { pauseMs: 500 }, ...tail.slice(1)],
      { sinceOpeningMs: 60 },
    ],
    ['only its last part came after the opening', [tail.at(-1), { pauseMs: 500 }], { sinceOpeningMs: 60 }],
  ])('is no scan if %s, and the next one is', (_name, steps, options) => {
    expect(decode('honeywell', [...steps, ...next], options)).toEqual([INCOMPLETE, 'B'])
  })

  test('is no scan if a part of it could not be read', () => {
    expect(decode('honeywell', [head, tail[0].subarray(0, 20), ...tail.slice(1)])).toEqual([
      'unknown_layout',
      INCOMPLETE,
    ])
  })
})

test('an endless message is dropped whole, and the next is read', () => {
  const reports = [...reportsFor('A'.repeat(9000), 'zebra'), ...reportsFor('B', 'zebra')]
  expect(decode('zebra', reports)).toEqual([INCOMPLETE, 'B'])
})

test('a short, overlong or foreign report is never a code', () => {
  const [good] = reportsFor('A100', 'honeywell')
  const overlong = Buffer.from(good).fill(57, 1, 2)
  const otherId = Buffer.from(good).fill(3, 0, 1)
  expect(decode('honeywell', [good.subarray(0, 20), overlong, otherId])).toEqual([
    'unknown_layout',
    'unknown_layout',
  ])
})

test('a layout that cannot be recognised can be chosen', () => {
  const reports = reportsFor('A100', 'newland')
  expect(decode('honeywell', reports)).toEqual(['unknown_layout'])
  expect(decode('honeywell', reports, { layout: 'newland' })).toEqual(['A100'])
})

test('a scanner is listed once, in its best mode, and an ordinary keyboard not at all', () => {
  const keyboard = { usagePage: 1, usage: 6 }
  const found = findScanners([
    { ...DEVICES.honeywell, ...keyboard, path: 'its keyboard' },
    DEVICES.honeywell,
    DEVICES.honeywell,
    { ...DEVICES.zebra, usagePage: 0xff45, productId: 0x1900 },
    { ...DEVICES.newland, ...keyboard },
    { ...keyboard, path: 'desk keyboard', vendorId: 0x046d, productId: 1 },
  ])
  expect([...found].map(([path, { mode }]) => [path, mode])).toEqual([
    ['hid/honeywell', 'hid_pos'],
    ['hid/newland', 'keyboard'],
    ['hid/zebra', 'unsupported_mode'],
  ])
})

test('the udev rule names every known vendor', () => {
  const rule = readFileSync('resources/linux/70-rampe-scanners.rules', 'utf8')
  const vendors = [...rule.matchAll(/idVendor}=="([0-9a-f]{4})"/g)].map(([, hex]) => parseInt(hex, 16))
  expect(vendors).toEqual(SCANNER_VENDORS)
})
