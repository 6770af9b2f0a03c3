// A scanner sends key positions. These tables say what it meant, whatever layout the computer has.

/** `system` takes the characters as the computer reads them. */
export const KEYBOARD_LAYOUTS = ['us', 'de', 'system'] as const
export type KeyboardLayout = (typeof KEYBOARD_LAYOUTS)[number]

export interface Stroke {
  key: string
  code: string
  shift: boolean
  altGraph: boolean
  capsLock: boolean
}

/** The same text as read with each layout. */
export type Readings = Record<KeyboardLayout, string>

/** Reads differently in every pairing of US and German layouts. */
export const CALIBRATION_CODE = 'Yz-/:1'

const POSITIONS = [
  ...[...'1234567890'].map((digit) => `Digit${digit}`),
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...['Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash', 'Semicolon', 'Quote', 'Backquote'],
  ...['Comma', 'Period', 'Slash', 'IntlBackslash'],
]

const TABLES = {
  us: {
    plain: "1234567890abcdefghijklmnopqrstuvwxyz-=[]\\;'`,./\\",
    shifted: '!@#$%^&*()ABCDEFGHIJKLMNOPQRSTUVWXYZ_+{}|:"~<>?|',
  },
  de: {
    plain: '1234567890abcdefghijklmnopqrstuvwxzyß´ü+#öä^,.-<',
    shifted: '!"§$%&/()=ABCDEFGHIJKLMNOPQRSTUVWXZY?`Ü*\'ÖÄ°;:_>',
  },
}

function asTyped({ key, shift }: Stroke, capsLock: boolean): string {
  if (key === 'Dead') return ''
  if (!capsLock || !/^[a-z]$/i.test(key)) return key
  return shift ? key.toUpperCase() : key.toLowerCase()
}

export function readStrokes(strokes: Stroke[]): Readings {
  // Remote desktops do not always report Caps Lock, but a small letter with Shift gives it away.
  const capsLock = strokes.some((stroke) => stroke.capsLock || (stroke.shift && /^[a-z]$/.test(stroke.key)))
  const read = (layout: KeyboardLayout): string =>
    strokes
      .map((stroke) => {
        if (layout === 'system' || stroke.altGraph) return asTyped(stroke, capsLock)
        const row = TABLES[layout][stroke.shift ? 'shifted' : 'plain']
        return row[POSITIONS.indexOf(stroke.code)] ?? asTyped(stroke, capsLock)
      })
      .join('')
  return { us: read('us'), de: read('de'), system: read('system') }
}

/** The layout in which a scan of the calibration code reads right, with or without an AIM prefix. */
export function calibrate(readings: Readings): KeyboardLayout | undefined {
  return KEYBOARD_LAYOUTS.find((layout) => readings[layout].endsWith(CALIBRATION_CODE))
}
