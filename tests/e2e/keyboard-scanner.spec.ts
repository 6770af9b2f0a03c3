// What scanners that act as keyboards really send, as key events in Chromium, read on the station page's live test.
import { expect, test } from '../support/browser'
import { ENTER, keysFor, MODIFIER, pressKeys, scan, TAB } from '../support/scanner'

test.use({ data: 'demo' })

const { alt, ctrl, shift } = MODIFIER
const key = (key, code, modifiers = 0, more = {}) => ({ key, code, modifiers, ...more })
const held = (name, code, modifiers, keys) => [
  key(name, code, modifiers, { only: 'keyDown' }),
  ...keys,
  key(name, code, 0, { only: 'keyUp' }),
]
const altCode = (digits) =>
  held(
    'Alt',
    'AltLeft',
    alt,
    [...digits].map((digit) => key(digit, `Numpad${digit}`, alt)),
  )

const GERMAN_READING = { y: 'z', z: 'y', Y: 'Z', Z: 'Y', '-': 'ß', '/': '-', ':': 'Ö', '[': 'ü', ']': '+' }
/** A scanner set to the US layout, on a German computer. */
const garbled = (text) =>
  keysFor(text).map((sent) => ({ ...sent, key: GERMAN_READING[sent.key] ?? sent.key }))

const AS_IT_COMES = [
  [
    'AltGr as Ctrl and Alt',
    [
      ...keysFor('a'),
      key('Control', 'ControlLeft', ctrl),
      key('AltGraph', 'AltRight', ctrl | alt),
      key('@', 'KeyQ', ctrl | alt),
      ...keysFor('b'),
      ENTER,
    ],
    'a@b',
  ],
  [
    'AltGr by itself',
    [...keysFor('a'), ...held('AltGraph', 'AltRight', 0, [key('@', 'KeyQ')]), ...keysFor('b'), ENTER],
    'a@b',
  ],
  ['Caps Lock', [key('a', 'KeyA', shift), key('B', 'KeyB'), ...keysFor('1'), ENTER], 'Ab1'],
  [
    'Shift as a key of its own',
    [
      ...[...'ABC'].flatMap((letter) => held('Shift', 'ShiftLeft', shift, keysFor(letter))),
      ...keysFor('1234'),
      ENTER,
    ],
    'ABC1234',
  ],
  [
    'a hyphen with key code 189',
    [...keysFor('QC'), key('-', 'Minus', 0, { keyCode: 189 }), ...keysFor('157'), ENTER],
    'QC-157',
  ],
  ['Alt and the keypad', [...altCode('065'), ENTER], 'A'],
  [
    'the keypad with Num Lock',
    [...[...'123'].map((digit) => key(digit, `Numpad${digit}`)), key('Enter', 'NumpadEnter')],
    '123',
  ],
  [
    'the keypad without Num Lock',
    [
      key('End', 'Numpad1'),
      key('ArrowDown', 'Numpad2'),
      key('PageDown', 'Numpad3'),
      key('Enter', 'NumpadEnter'),
    ],
    '123',
  ],
  [
    'a line feed as Ctrl+J',
    [...keysFor('A100'), ENTER, key('j', 'KeyJ', ctrl), ...keysFor('B200'), ENTER],
    'A100',
    'B200',
  ],
  ['two Enters', [...keysFor('A101'), ENTER, ENTER], 'A101'],
  [
    'a group separator as Alt+029',
    [...keysFor('011111111111111310xyz'), ...altCode('029'), ...keysFor('3040'), ENTER],
    '011111111111111310xyz<GS>3040',
  ],
  [
    'a group separator as Ctrl and +',
    [...keysFor('1'), key('+', 'BracketRight', ctrl), ...keysFor('3'), ENTER],
    '1<GS>3',
  ],
  ['a stray F8', [...keysFor('1'), key('F8', 'F8'), ...keysFor('3'), ENTER], '13'],
  [
    '80 ms between keys',
    [...keysFor('6957842208856'), ENTER].map((sent) => ({ ...sent, after: 80 })),
    '6957842208856',
  ],
  [
    "a person's key before it",
    [...keysFor('x'), { ...keysFor('A')[0], after: 2000 }, ...keysFor('102'), ENTER],
    'A102',
  ],
]

async function openLiveTest(page) {
  await page.goto('/station')
  const log = page.getByRole('log')
  await expect(log).toBeVisible()
  const heard = []
  /** The newest scans come first, and nothing else may have come between. */
  return async (...codes) => {
    heard.unshift(...codes.reverse())
    await expect(log.locator('code')).toHaveText(heard.slice(0, 5))
  }
}

test('every way of typing a code gives that code, once', async ({ page }) => {
  const expectScans = await openLiveTest(page)
  for (const [name, keys, ...codes] of AS_IT_COMES) {
    await test.step(name, async () => {
      await pressKeys(page, keys)
      await expectScans(...codes)
    })
  }

  await test.step('Tab ends a scan and leaves the focus where it is', async () => {
    const button = page.getByRole('button', { name: 'Fehler' })
    await button.focus()
    await pressKeys(page, [...keysFor('A103'), TAB])
    await expectScans('A103')
    await expect(button).toBeFocused()
  })

  const name = page.getByLabel('Name der Station')
  await test.step('a scan leaves a text field as it was, and a person can type there', async () => {
    await name.fill('2')
    await scan(page, 'A104')
    await expectScans('A104')
    await expect(name).toHaveValue('2')
    await pressKeys(page, [key('ü', 'BracketLeft'), ...keysFor('bung'), ENTER], 120)
    await expect(name).toHaveValue('2übung')
  })

  await test.step('a field that takes the focus in the middle of a scan does not split it', async () => {
    await name.fill('2')
    await name.evaluate((input) => {
      input.blur()
      window.addEventListener('keyup', () => input.focus(), { once: true })
    })
    await scan(page, 'A106')
    await expectScans('A106')
    await expect(name).toHaveValue('2')
  })

  for (const [sent, keys] of Object.entries({ '[': keysFor('x[A105'), ü: garbled('[A105') })) {
    await test.step(`the prefix, arriving as ${sent}, starts afresh and leaves the field`, async () => {
      await name.focus()
      await pressKeys(
        page,
        [...keys, ENTER].map((pressed, index) => (index ? pressed : { ...pressed, after: 2000 })),
      )
      await expectScans('A105')
      await expect(name).not.toBeFocused()
    })
  }

  await test.step('a scanner without a suffix', async () => {
    await page.getByRole('switch', { name: 'Scanner sendet kein Enter' }).click()
    await pressKeys(page, keysFor('4006381333931'))
    await expectScans('4006381333931')
  })
})

test('one scan of the calibration code sets the layout @long', async ({ page }) => {
  const expectScans = await openLiveTest(page)
  await pressKeys(page, [...garbled('Yz-/:1'), ENTER])
  await expectScans('Yz-/:1')
  await pressKeys(page, [...garbled('KY-0042/Z'), ENTER])
  await expectScans('KY-0042/Z')
  await pressKeys(page, [...keysFor('d'), key('Dead', 'Equal'), key('é', 'KeyE'), ENTER])
  await expectScans('d=e')

  const german = [
    key('Y', 'KeyZ', shift),
    key('z', 'KeyY'),
    key('-', 'Slash'),
    key('/', 'Digit7', shift),
    key(':', 'Period', shift),
  ]
  await pressKeys(page, [...german, ...keysFor('1'), ENTER])
  await expectScans('Yz-/:1')
  await pressKeys(page, [key('Z', 'KeyY', shift), key('-', 'Slash'), ...keysFor('1'), ENTER])
  await expectScans('Z-1')
})

test('one article answers to its EAN in every spelling, and a code that begins like an AIM id stays whole', async ({
  page,
  api,
  signIn,
}) => {
  await api('POST articles', { name: 'Artikel mit UPC', ean: '725272730706' })
  await api('POST articles', { name: 'Artikel mit GTIN', ean: '11111111111113' })
  await api('POST articles', { name: 'Artikel mit C1', code: 'C1IEFRA05N6' })
  await signIn('staff')
  await page.goto('/staff/stock')
  await expect(page.getByRole('table')).toBeVisible()

  for (const [keys, name] of [
    [keysFor('725272730706'), 'Artikel mit UPC'],
    [keysFor(']C10111111111111113'), 'Artikel mit GTIN'],
    [keysFor('0725272730706'), 'Artikel mit UPC'],
    [garbled(']C10111111111111113'), 'Artikel mit GTIN'],
    [keysFor('00725272730706'), 'Artikel mit UPC'],
    [[...keysFor('011111111111111310xyz'), ...altCode('029'), ...keysFor('3040')], 'Artikel mit GTIN'],
    [keysFor('C1IEFRA05N6'), 'Artikel mit C1'],
  ]) {
    await pressKeys(page, [...keys, ENTER])
    await expect(page.getByRole('dialog', { name })).toBeVisible()
  }
})
