import { expect, test } from 'vitest'
import { plainNumber } from '../../src/renderer/text/number-text'

test.each([
  ['1.200', 'de', 1200],
  ['1.200,5', 'de', 1200.5],
  ['1,200', 'de', 1.2],
  ['1.5', 'de', 1.5],
  ['0.250', 'de', 0.25],
  ['1,200', 'en', 1200],
  ['1.200', 'en', 1.2],
  ['1,5', 'en', 1.5],
])('%s in %s is %d', (typed, language, value) => {
  expect(Number(plainNumber(typed, language))).toBe(value)
})
