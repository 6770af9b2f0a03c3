import { expect, test } from 'vitest'
import { serialReader } from '../../src/main/scanners/serial-lines'
import { assemble, INCOMPLETE } from '../support/assemble'

const read = (...steps) =>
  assemble(
    serialReader,
    steps.map((step) => (typeof step === 'string' ? Buffer.from(step) : step)),
  )

test('CR, LF or both end a code, wherever the bytes are cut', () => {
  const umlaut = Buffer.from('ö\n')
  expect(read('A1\r\nB', '2\r', '\nC', umlaut.subarray(0, 1), umlaut.subarray(1))).toEqual(['A1', 'B2', 'Cö'])
})

test('from a scanner that sends no line end, a pause ends a code, and a busy process does not', () => {
  expect(read('A', { busyMs: 1200 }, '1', { pauseMs: 300 }, 'B2', { pauseMs: 300 })).toEqual(['A1', 'B2'])
})

test('from one that does, neither half of a broken code is a scan', () => {
  expect(read('A1\r', 'B', { pauseMs: 300 }, '2\r', 'C', { pauseMs: 2000 }, '3\r', 'D4\r')).toEqual([
    'A1',
    'B2',
    INCOMPLETE,
    'D4',
  ])
})
