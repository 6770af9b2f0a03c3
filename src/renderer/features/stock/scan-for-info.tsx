import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react'
import { useLocation } from 'react-router-dom'
import { api } from '@renderer/api/api'
import { openDeskBy } from '@renderer/desk/use-desk'
import { platform } from '@renderer/platform/platform'
import { holdScans, untilListening } from '@renderer/scanner/scan-listeners'
import { useScanner } from '@renderer/scanner/use-scanner'
import { useHasRole } from '@renderer/session/session'
import { closeInfo, useInfoDialog } from '@renderer/shell/info-dialog'
import { openFound } from '@renderer/shell/open-found'
import { bookAsFound } from './book-as-found'

const PATIENCE_MS = 4_000

const InfoDialog = lazy(() => import('./info-dialog'))
const AssignCodeDialog = lazy(async () => ({
  default: (await import('@renderer/ui/dialogs/assign-code-dialog')).AssignCodeDialog,
}))

/** Shows the info dialog, and opens it for any scan that no page or dialog listens to. */
export default function ScanForInfo(): ReactNode {
  const subject = useInfoDialog((dialog) => dialog.subject)
  const [unknownCode, setUnknownCode] = useState<string>()
  const { pathname } = useLocation()
  useEffect(
    () => () => {
      closeInfo()
      setUnknownCode(undefined)
    },
    [pathname],
  )

  async function lookUp(code: string): Promise<void> {
    setUnknownCode(undefined)
    if (openDeskBy(code)) return
    const request = { body: { string: code }, timeout: PATIENCE_MS }
    const answer = await api('POST search', request).catch(() => undefined)
    if (answer?.article_entity?.condition === 'missing') await bookAsFound(code)
    const isKnown = answer && openFound(answer)
    platform.playSound(isKnown ? 'selected' : 'error')
    // An event or a person opens a screen, and the next scans are meant for that.
    if (answer?.packable_type === 'Event' || answer?.packable_type === 'User') await untilListening()
    if (isKnown) return
    // What the scan before showed must not pass for the answer to this one.
    closeInfo()
    if (answer) setUnknownCode(code.trim())
  }
  useScanner((code) => void holdScans(() => lookUp(code)), { fallback: true, enabled: useHasRole('staff') })

  return (
    <Suspense>
      {subject && <InfoDialog subject={subject} />}
      {unknownCode && (
        <AssignCodeDialog
          key={unknownCode}
          code={unknownCode}
          onAssigned={() => void lookUp(unknownCode)}
          onClose={() => setUnknownCode(undefined)}
        />
      )}
    </Suspense>
  )
}
