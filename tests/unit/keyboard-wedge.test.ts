// The wedge's judgement of keys and their pace. What it does to real fields and buttons is tested in the browser.
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { KeyboardWedge } from '@renderer/scanner/wedge/keyboard-wedge'

class Field {
  type = 'text'
  value = ''
  matches = () => false
}

const KEY_CODES = { '-': 'Minus', ß: 'Minus', '[': 'BracketLeft', ü: 'BracketLeft' }

/** The scans that come of these keys; a number among them is a pause in milliseconds. */
function scansOf(keys: (string | number)[], { pace = 5, inField = false, keyboardLayout = 'system' } = {}) {
  const listeners = {}
  vi.stubGlobal('window', { addEventListener: (type, listener) => (listeners[type] = listener) })
  vi.stubGlobal('document', { activeElement: null })
  for (const name of ['HTMLInputElement', 'HTMLTextAreaElement', 'HTMLElement']) vi.stubGlobal(name, Field)
  const scans: string[] = []
  new KeyboardWedge({
    settings: () => ({ keyboardLayout, scanWithoutSuffix: false }),
    onScan: ({ code }) => scans.push(code) > 0,
  }).listen()

  const target = inField ? new Field() : null
  let timeStamp = 0
  for (const key of keys) {
    timeStamp += typeof key === 'number' ? key : pace
    if (typeof key === 'number') continue
    const code =
      KEY_CODES[key] ??
      (/^\d$/.test(key) ? `Digit${key}` : key.length === 1 ? `Key${key.toUpperCase()}` : key)
    const inert = { preventDefault() {}, stopImmediatePropagation() {}, getModifierState: () => false }
    listeners.keydown({
      ...inert,
      key,
      code,
      target,
      timeStamp,
      isTrusted: true,
      shiftKey: /^[A-Z]$/.test(key),
    })
  }
  vi.unstubAllGlobals()
  return scans
}

test.for([
  ['a scan', [...'L17', 'Enter'], {}, ['L17']],
  ['two Enters', [...'L17', 'Enter', 'Enter'], {}, ['L17']],
  ['Tab as the suffix', [...'L17', 'Tab'], {}, ['L17']],
  ['Shift in between', ['Shift', 'L', ...'17', 'Enter'], {}, ['L17']],
  ['a bracket, which clears', [...'xx[L17', 'Enter'], {}, ['L17']],
  ["a US scanner's bracket on a German PC", [...'xxüL17', 'Enter'], {}, ['L17']],
  ['a US scanner on a German PC', [...'Aß1', 'Enter'], { keyboardLayout: 'us' }, ['A-1']],
  ['a stray key long before', ['x', 2_000, ...'L17', 'Enter'], {}, ['L17']],
  ['a person outside a field', [...'L17', 'Enter'], { pace: 400 }, ['L17']],
  ["a person's Tab outside a field", [...'L17', 'Tab'], { pace: 400 }, []],
  ['a person in a field', [...'lamp', 'Enter'], { pace: 80, inField: true }, []],
  ['a scanner in a field', [...'L17', 'Enter'], { inField: true }, ['L17']],
  ['a short code in a field', [...'A1', 'Enter'], { inField: true }, ['A1']],
  ['a scan after typing in a field', ['l', 90, 'a', 300, ...'L17', 'Enter'], { inField: true }, ['L17']],
  ['a correction', [...'L1', 'Backspace', 'Enter'], { pace: 400 }, []],
])('%s', ([, keys, options, scans]) => {
  expect(scansOf(keys, options)).toEqual(scans)
})

test("any codes at any scanner's pace come out whole and in order", () => {
  const codes = fc.array(fc.stringMatching(/^[A-Za-z0-9-]{3,30}$/), { minLength: 1, maxLength: 8 })
  fc.assert(
    fc.property(
      codes,
      fc.integer({ min: 0, max: 35 }),
      fc.boolean(),
      fc.constantFrom(['Enter'], ['Tab'], ['Enter', 'Enter']),
      (all, pace, inField, suffix) => {
        expect(
          scansOf(
            all.flatMap((code) => [...code, ...suffix]),
            { pace, inField },
          ),
        ).toEqual(all)
      },
    ),
    { seed: 1 },
  )
})
