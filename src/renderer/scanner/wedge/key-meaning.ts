import type { Stroke } from '@renderer/device/keyboard-layouts'

export type KeyMeaning =
  | { kind: 'character'; stroke: Stroke }
  /** One digit of a character's number, typed on the keypad while Alt is held. */
  | { kind: 'alt-digit'; digit: string }
  | { kind: 'enter' }
  /** Tab and line feed: they end a scan, but never what a person typed. */
  | { kind: 'suffix' }
  | { kind: 'modifier' }
  /** Function keys and shortcuts, which is how scanners type control characters. */
  | { kind: 'control' }
  | { kind: 'editing' }

export const GROUP_SEPARATOR = '\x1d'

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'NumLock', 'Unidentified']

/** A character that no layout changes. */
export function literalStroke(key: string): Stroke {
  return { key, code: '', shift: false, altGraph: false, capsLock: false }
}

export function meaningOf(event: KeyboardEvent): KeyMeaning {
  const { key, code } = event
  // Windows reports AltGr as Ctrl and Alt.
  const altGraph = event.getModifierState('AltGraph') || (event.ctrlKey && event.altKey)
  const keypadDigit = /^Numpad(\d)$/.exec(code)?.[1]

  if (MODIFIERS.includes(key)) return { kind: 'modifier' }
  if (keypadDigit && event.altKey) return { kind: 'alt-digit', digit: keypadDigit }
  if (keypadDigit) return { kind: 'character', stroke: literalStroke(keypadDigit) }
  if (event.ctrlKey && !altGraph) {
    if (code === 'BracketRight') return { kind: 'character', stroke: literalStroke(GROUP_SEPARATOR) }
    return { kind: code === 'KeyJ' || code === 'KeyM' ? 'suffix' : 'control' }
  }
  if (event.metaKey || /^F\d+$/.test(key)) return { kind: 'control' }
  if (key === 'Enter') return { kind: 'enter' }
  if (key === 'Tab') return { kind: 'suffix' }
  if (key !== 'Dead' && [...key].length !== 1) return { kind: 'editing' }
  const capsLock = event.getModifierState('CapsLock')
  return { kind: 'character', stroke: { key, code, shift: event.shiftKey, altGraph, capsLock } }
}
