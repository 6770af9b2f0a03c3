import i18next from 'i18next'
import { loadEnrolment } from '@renderer/api/enrolment'
import { platform } from '@renderer/platform/platform'
import type { Desktop } from '@renderer/platform/platform-types'
import { useSession } from '@renderer/session/session'
import { navigateTo } from '@renderer/shell/navigation'
import { toast } from '@renderer/shell/toast'
import { updateWhenIdle } from './update-when-idle'

function askToScanAgain(): void {
  platform.playSound('error')
  toast.error(i18next.t('station:scanner.incomplete'))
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
    desktop.onIncompleteScan(askToScanAgain),
    desktop.onKeychainOpened(readSecretsAgain),
    updateWhenIdle(desktop),
  ]
  return () => stops.forEach((stop) => stop())
}
