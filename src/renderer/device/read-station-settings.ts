import { KEYBOARD_LAYOUTS, type KeyboardLayout } from './keyboard-layouts'
import { randomKey } from './random-key'

export interface StationSettings {
  id: string
  name: string
  warehouseId: number | null
  /** The layout that the scanner types in. */
  keyboardLayout: KeyboardLayout
  /** For scanners that send neither Enter nor Tab after a code. */
  scanWithoutSuffix: boolean
  sounds: boolean
  scannerBeep: boolean
  printer: string | null
  /** On the desktop, a copy of what the main process decides. */
  kiosk: boolean
  /** Applies to enrolled stations; 0 never locks. */
  idleLockMinutes: number
}

/** A missing or unreadable value falls back by itself, so a newer or damaged record never loses the rest. */
export function readStationSettings(record: unknown): StationSettings {
  const stored: Partial<Record<keyof StationSettings, unknown>> = Object(record)
  const text = (value: unknown): string | null => (typeof value === 'string' && value ? value : null)
  const count = (value: unknown): number | null => (typeof value === 'number' && value >= 0 ? value : null)
  return {
    id: text(stored.id) ?? randomKey(),
    name: text(stored.name) ?? '',
    warehouseId: count(stored.warehouseId),
    keyboardLayout: KEYBOARD_LAYOUTS.find((layout) => layout === stored.keyboardLayout) ?? 'system',
    scanWithoutSuffix: stored.scanWithoutSuffix === true,
    sounds: stored.sounds !== false,
    scannerBeep: stored.scannerBeep !== false,
    printer: text(stored.printer),
    kiosk: stored.kiosk === true,
    idleLockMinutes: count(stored.idleLockMinutes) ?? 15,
  }
}
