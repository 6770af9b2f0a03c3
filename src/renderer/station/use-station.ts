// This device's one station, and what screens show of it.
import i18next from 'i18next'
import { create } from 'zustand'
import { hasRole } from '@shared/roles'
import { api } from '@renderer/api/api'
import { ApiError } from '@renderer/api/transport/api-error'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { useSession } from '@renderer/session/session'
import { readSetting } from '@renderer/session/settings'
import type { Transport } from './entry'
import type { Replica } from './replica'
import { Station } from './station'

interface StationStatus {
  /** It is changed in place; `version` tells when. */
  stock: Replica | null
  version: number
  /** While the first replica arrives. */
  loadedPercent: number | null
  unsent: number
  isSlow: boolean
  /** Why the server takes no scans although it answers. */
  failure: string | null
  /** Why this device cannot store scans at all. */
  storageFailure: string | null
  /** The browser has not promised to keep the outbox. */
  mayBeCleared: boolean
}

export const useStation = create<StationStatus>(() => ({
  stock: null,
  version: 0,
  loadedPercent: null,
  unsent: 0,
  isSlow: false,
  failure: null,
  storageFailure: null,
  mayBeCleared: false,
}))

const OPEN_PATIENCE_MS = 15_000
const ADOPT_INTERVAL_MS = 30_000
let opening: Promise<Station> | undefined

const transport: Transport = async (key, options) => {
  if (!hasRole(useSession.getState().user?.role, 'staff'))
    throw new ApiError('Nobody of the crew is signed in.', 401, undefined)
  return api(key, { ...options, quiet: true })
}

function publish({ stock, outbox }: Station): void {
  const { failure, unsent, isSlow } = outbox
  const isAnswer = failure instanceof ApiError && failure.code !== undefined
  useStation.setState({
    stock,
    unsent,
    isSlow,
    version: stock?.version ?? 0,
    failure: isAnswer ? failure.text : null,
  })
}

/** Else a browser may clear the outbox when space runs low. On plain http it cannot even be asked. */
async function askToKeepStorage(): Promise<void> {
  useStation.setState({ mayBeCleared: !platform.isDesktop })
  if (await navigator.storage?.persist?.().catch(() => false)) useStation.setState({ mayBeCleared: false })
}

async function open(): Promise<Station> {
  const { meta } = useSession.getState()
  if (!meta) throw new Error('The server is not known yet.')
  const station: Station = await Station.open({
    instanceId: meta.instance_id,
    stationId: useStationSettings.getState().id,
    epoch: meta.epoch,
    transport,
    userId: () => useSession.getState().user?.id ?? 0,
    isOnline: () => useSession.getState().isOnline,
    overdueDays: () => Number(readSetting('general.overdueDays', '7')),
    onLoading: (loadedPercent) => useStation.setState({ loadedPercent }),
    onChange: () => void opening?.then(publish),
  })
  publish(station)
  useStation.setState({ storageFailure: null })
  void askToKeepStorage()
  useSession.subscribe((session, before) => {
    if (session.meta && session.meta.epoch !== before.meta?.epoch)
      station.outbox.noteEpoch(session.meta.epoch)
    if (session.user !== before.user || (session.isOnline && !before.isOnline)) station.resume()
  })
  setInterval(
    () => void station.outbox.adoptOlderThan(station.clock.now - ADOPT_INTERVAL_MS),
    ADOPT_INTERVAL_MS,
  )
  return station
}

/** Opens it on first use. From then on it sends its outbox whenever someone of the crew is signed in. */
export function getStation(): Promise<Station> {
  if (opening) return opening
  // In WebKit a page that was left while it created the database holds it, frozen in the tab's history.
  const sayBlocked = (): void => useStation.setState({ storageFailure: i18next.t('station:storageBlocked') })
  const patience = setTimeout(sayBlocked, OPEN_PATIENCE_MS)
  return (opening = open()
    .finally(() => clearTimeout(patience))
    .catch((error: unknown) => {
      opening = undefined
      useStation.setState({ storageFailure: String(error) })
      throw error
    }))
}

/** The replica, for a component that is to follow its changes. */
export function useStock(): Replica | null {
  useStation(({ version }) => version)
  return useStation(({ stock }) => stock)
}
