import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const LANGUAGES = ['de', 'en'] as const
export type Language = (typeof LANGUAGES)[number]
export const APPEARANCES = ['system', 'light', 'dark'] as const

interface Preferences {
  language: Language
  appearance: (typeof APPEARANCES)[number]
}

/** How this device shows the app. Change it with `usePreferences.setState`. */
export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ language: 'de', appearance: 'system' }), { name: 'preferences' }),
)
