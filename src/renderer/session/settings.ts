import { useSession } from './session'

/** A missing or empty setting reads as the fallback, and without one as its own key. */
function lookUpSetting(settings: Record<string, string>, key: string, fallback?: string): string {
  return settings[key] || (fallback ?? key)
}

/** For code outside React. */
export function readSetting(key: string, fallback?: string): string {
  return lookUpSetting(useSession.getState().settings, key, fallback)
}

export function useSetting(key: string, fallback?: string): string {
  return useSession(({ settings }) => lookUpSetting(settings, key, fallback))
}

export function useBrandName(): string {
  return useSetting('layout.brand.name', 'Rampe')
}
