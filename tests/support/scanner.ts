// A scanner that acts as a keyboard: real key events, sent through Chromium's debugging protocol.
import type { CDPSession, Page } from '@playwright/test'

export const MODIFIER = { alt: 1, ctrl: 2, shift: 8 }

export interface Key {
  key: string
  code: string
  modifiers?: number
  keyCode?: number
  /** Sends only the press or only the release. */
  only?: 'keyDown' | 'keyUp'
  /** Milliseconds since the key before, in place of the scan's own pace. */
  after?: number
}

export const ENTER: Key = { key: 'Enter', code: 'Enter', keyCode: 13 }
export const TAB: Key = { key: 'Tab', code: 'Tab', keyCode: 9 }

const US_SIGNS = {
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: '\'"',
  Backquote: '`~',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Space: ' ',
}
const US_KEYS = [
  ...Object.entries(US_SIGNS),
  ...[...')!@#$%^&*('].map((sign, digit) => [`Digit${digit}`, `${digit}${sign}`]),
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => [`Key${letter}`, letter.toLowerCase() + letter]),
]

/** The keys of a US scanner on a US computer. */
export function keysFor(text: string): Key[] {
  return [...text].map((key) => {
    const [code = '', signs = ''] = US_KEYS.find(([, signs]) => signs.includes(key)) ?? []
    const keyCode = /[a-z\d ]/i.test(key) ? key.toUpperCase().charCodeAt(0) : undefined
    return { key, code, keyCode, modifiers: signs[1] === key ? MODIFIER.shift : 0 }
  })
}

const keyboards = new WeakMap<Page, { session: CDPSession; clock: number }>()

/** Each key carries its own time, as from a real keyboard, so a busy machine cannot change the pace. */
export async function pressKeys(page: Page, keys: Key[], gapMs = 4) {
  const keyboard = keyboards.get(page) ?? { session: await page.context().newCDPSession(page), clock: 0 }
  keyboards.set(page, keyboard)
  keyboard.clock = Math.max(keyboard.clock, Date.now())
  const sent = keys.flatMap(({ key, code, modifiers = 0, keyCode, only, after = gapMs }) => {
    keyboard.clock += after
    const types = key.length === 1 && [0, MODIFIER.shift, MODIFIER.ctrl | MODIFIER.alt].includes(modifiers)
    const text = key === 'Enter' ? '\r' : types ? key : undefined
    const event = {
      key,
      code,
      modifiers,
      text,
      windowsVirtualKeyCode: keyCode,
      timestamp: keyboard.clock / 1000,
    }
    return (only ? [only] : (['keyDown', 'keyUp'] as const)).map((type) =>
      keyboard.session.send('Input.dispatchKeyEvent', { type, ...event }),
    )
  })
  await Promise.all(sent)
}

export async function scan(page: Page, code: string) {
  await pressKeys(page, [...keysFor(code), ENTER])
}
