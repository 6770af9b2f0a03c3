import i18next from 'i18next'
import { loadEnrolment } from '@renderer/api/enrolment'
import { platform } from '@renderer/platform/platform'
import type { Desktop } from '@renderer/platform/platform-types'
import { holdScans } from '@renderer/scanner/scan-listeners'
import { useSession } from '@renderer/session/session'
import { navigateTo } from '@renderer/shell/navigation'
import { toast } from '@renderer/shell/toast'
import { loadDesk } from './load-later'
import { updateWhenIdle } from './update-when-idle'

async function askToScanAgain(): Promise<void> {
  const { atDesk, useDesk } = await loadDesk()
  const advice = i18next.t('station:scanner.incomplete')
  // The last scan's green must not pass for this one's.
  if (useDesk.getState().job)
    return atDesk((desk) =>
      desk.tellUnbooked({ tone: 'error', title: i18next.t('desk:notBooked'), details: [advice] }),
    )
  platform.playSound('error')
  toast.error(advice)
}

/** Whoever has signed in meanwhile goes on working. Otherwise the page starts again, with the stored sign-in. */
function readSecretsAgain(): void {
  if (useSession.getState().user) void loadEnrolment()
  else window.location.assign('/')
}

/** Answers what the main process reports, on every screen. Returns how to stop that. */
export function startDesktopDuties(desktop: Desktop): () => void {
  const stops = [
    desktop.onLeaveKiosk(() => void navigateTo('/station')),
    desktop.onIncompleteScan(() => void holdScans(askToScanAgain)),
    desktop.onKeychainOpened(readSecretsAgain),
    updateWhenIdle(desktop),
  ]
  return () => stops.forEach((stop) => stop())
}
