import type { StationReport } from '@shared/api/stations'
import { MINUTE_MS } from '@shared/durations'
import { LIMITS } from '@shared/limits'
import { api } from '@renderer/api/api'
import { platform } from '@renderer/platform/platform'
import { useSession } from '@renderer/session/session'
import { version } from '../../../../package.json'
import { loadStation } from './load-later'

const LOOK_INTERVAL_MS = 30_000
const UNCHANGED_INTERVAL_MS = 5 * MINUTE_MS

async function describeStation(): Promise<StationReport> {
  const [{ outbox }, list] = await Promise.all([loadStation(), platform.desktop?.scanners()])
  return {
    version,
    unsent: outbox.unsent,
    scanners:
      list?.scanners
        .slice(0, LIMITS.scannersPerStation)
        .map(({ name, status }) => ({ name: name.slice(0, LIMITS.scannerNameLength), status })) ?? null,
  }
}

/** Keeps the admin's list of stations current, whether or not anyone is signed in. Returns how to stop that. */
export function reportStation(secret: string): () => void {
  let last = { text: '', at: 0 }
  async function send(): Promise<void> {
    const report = await describeStation()
    const text = JSON.stringify(report)
    if (!useSession.getState().isOnline) return
    if (text === last.text && Date.now() - last.at < UNCHANGED_INTERVAL_MS) return
    await api('POST stations/report', {
      body: { ...report, station_secret: secret },
      token: null,
      quiet: true,
    })
    last = { text, at: Date.now() }
  }
  // The next look makes up for one that fails.
  const look = (): void => void send().catch(() => undefined)
  look()
  const timer = setInterval(look, LOOK_INTERVAL_MS)
  const stopListening = platform.desktop?.onScanners(look)
  return () => {
    clearInterval(timer)
    stopListening?.()
  }
}
