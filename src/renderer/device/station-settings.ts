import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { platform } from '@renderer/platform/platform'
import { readStationSettings, type StationSettings } from './read-station-settings'

/** This device's own settings. Change them with `useStationSettings.setState`. */
export const useStationSettings = create<StationSettings>()(
  persist(() => readStationSettings({}), {
    name: 'station_settings',
    version: 1,
    migrate: (stored) => stored,
    merge: readStationSettings,
  }),
)

useStationSettings.subscribe((settings) => {
  platform.setPreferences(settings)
  void platform.desktop?.flushStorage()
})
// Stores the id that was just made, and tells the platform the preferences.
useStationSettings.setState({})
void platform.desktop?.state().then(({ kiosk }) => useStationSettings.setState({ kiosk }))
