import { z } from 'zod'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { platform } from '@renderer/platform/platform'
import { KEYBOARD_LAYOUTS } from './wedge/keyboard-layouts'

function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** A missing or unreadable value falls back by itself, so a newer or damaged record never loses the rest. */
const stationSettings = z.object({
  id: z.string().min(1).catch(randomId),
  name: z.string().catch(''),
  warehouseId: z.int().nullable().catch(null),
  /** The layout that the scanner types in. */
  keyboardLayout: z.enum(KEYBOARD_LAYOUTS).catch('system'),
  /** For scanners that send neither Enter nor Tab after a code. */
  scanWithoutSuffix: z.boolean().catch(false),
  sounds: z.boolean().catch(true),
  scannerBeep: z.boolean().catch(true),
  printer: z.string().nullable().catch(null),
  /** On the desktop, a copy of what the main process decides. */
  kiosk: z.boolean().catch(false),
  /** Applies to enrolled stations; 0 never locks. */
  idleLockMinutes: z.number().min(0).catch(15),
})
export type StationSettings = z.output<typeof stationSettings>

/** This device's own settings. Change them with `useStationSettings.setState`. */
export const useStationSettings = create<StationSettings>()(
  persist(() => stationSettings.parse({}), {
    name: 'station_settings',
    version: 1,
    migrate: (stored) => stored,
    merge: (stored, defaults) => stationSettings.safeParse(stored).data ?? defaults,
  }),
)

useStationSettings.subscribe((settings) => {
  platform.setPreferences(settings)
  void platform.desktop?.flushStorage()
})
// Stores the id that was just made, and tells the platform the preferences.
useStationSettings.setState({})
void platform.desktop?.state().then(({ kiosk }) => useStationSettings.setState({ kiosk }))
