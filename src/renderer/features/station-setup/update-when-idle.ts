import { MINUTE_MS } from '@shared/durations'
import { platform } from '@renderer/platform/platform'
import type { Desktop } from '@renderer/platform/platform-types'
import { onActivity } from './activity'
import { loadDesk, loadStation } from './load-later'

/** Longer than a coffee break, after which people expect their screen as they left it. */
const IDLE_MS = 30 * MINUTE_MS

/** Forms object to this event for as long as they hold what was typed and not saved. */
const hasUnsavedForm = (): boolean => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }))

/** Installs a downloaded update once nobody would lose anything by the restart. Returns how to stop waiting. */
export function updateWhenIdle(desktop: Desktop): () => void {
  let activeAt = Date.now()
  async function tryNow(): Promise<void> {
    const update = await desktop.update()
    if (update.status !== 'ready' || update.needsPassword) return
    const [{ outbox }, { isAsking }] = await Promise.all([loadStation(), loadDesk()])
    const isIdle = Date.now() - activeAt >= IDLE_MS && !isAsking()
    if (isIdle && outbox.unsent === 0 && !hasUnsavedForm()) await desktop.installUpdate()
  }
  const timer = setInterval(() => tryNow().catch(console.error), MINUTE_MS)
  const noteActivity = (): void => void (activeAt = Date.now())
  const stops = [onActivity(noteActivity), platform.onWake(noteActivity), () => clearInterval(timer)]
  return () => stops.forEach((stop) => stop())
}
