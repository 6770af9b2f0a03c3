import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const LANGUAGES = ['de', 'en'] as const
export type Language = (typeof LANGUAGES)[number]
export const APPEARANCES = ['system', 'light', 'dark'] as const

interface Preferences {
  language: Language
  appearance: (typeof APPEARANCES)[number]
  /** The desk's list follows an event's sections rather than the shelves. */
  listsBySection: boolean
  /** The parts of the sidebar that someone has opened or folded. */
  openInMenu: Record<string, boolean>
}

/** How this device shows the app. Change it with `usePreferences.setState`. */
export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({ language: 'de', appearance: 'system', listsBySection: false, openInMenu: {} }),
    { name: 'preferences' },
  ),
)
