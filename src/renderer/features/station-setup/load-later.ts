// A station's duties begin on the login page, which is to load without the desk and the station.
import type { Station } from '@renderer/station/station'

export const loadDesk = (): Promise<typeof import('@renderer/desk/use-desk')> =>
  import('@renderer/desk/use-desk')

export const loadStation = (): Promise<Station> =>
  import('@renderer/station/use-station').then(({ getStation }) => getStation())
