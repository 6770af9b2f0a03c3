import fc from 'fast-check'
import { expect, test } from 'vitest'
import { codeCandidates } from '@shared/codes/candidates'
import { foldCode, generateCode } from '@shared/codes/code-text'
import { COMMAND_CODES, commandOf } from '@shared/codes/commands'

test.for([
  ['  led-0042 ', 'LED-0042'],
  ['00009', '00009'],
  [']Q1LED-0042', 'LED-0042'],
  ['XZß012', 'XY-012'],
  ['XZ/012', 'XY-012'],
  ['036000291452', '00036000291452'],
  [']E04006381333931', '04006381333931'],
  ['(01)04006381333931(10)7', '04006381333931'],
  ['kübel', 'KüBEL'],
])('%s may stand for %s', ([scanned, key]) => {
  expect(codeCandidates(scanned)).toContain(key)
})

test('a number with a wrong check digit is no GTIN, and nothing stands for nothing', () => {
  expect(codeCandidates('4006381333932')).toEqual(['4006381333932'])
  expect(codeCandidates(' ')).toEqual([])
})

test('the text as it came is tried first, and no key twice', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }).filter((text) => text.trim() !== '' && !text.includes('\0')),
      (text) => {
        const keys = codeCandidates(text)
        expect(keys[0]).toBe(foldCode(text))
        expect(new Set(keys).size).toBe(keys.length)
      },
    ),
    { seed: 1 },
  )
})

test('no layout garbles a command or a code that Rampe makes', () => {
  for (const code of [
    ...Object.values(COMMAND_CODES),
    ...Array.from({ length: 200 }, () => generateCode('P')),
  ])
    expect(codeCandidates(code.toLowerCase())).toEqual([code])
  expect(commandOf(']Q1rpcmdpack')).toEqual({ name: 'pack' })
})
