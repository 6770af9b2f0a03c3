import { lazy, Suspense, useEffect, type ReactNode } from 'react'
import { describeDefect } from '@renderer/desk/care/mark-defect'
import { atDesk, useDesk } from '@renderer/desk/use-desk'

const DefectDialog = lazy(async () => ({
  default: (await import('@renderer/ui/dialogs/defect-dialog')).DefectDialog,
}))

const close = (): void => useDesk.setState({ describing: null })

/** Scans go on being booked while it is open. */
export function DefectDescription(): ReactNode {
  const defect = useDesk((desk) => desk.describing)
  useEffect(() => close, [])
  return (
    <Suspense>
      {defect && (
        <DefectDialog
          key={defect.scanKey}
          subject={defect.subject}
          onSubmit={async (description) =>
            atDesk((desk) => describeDefect(desk, defect.scanKey, description))
          }
          onClose={close}
        />
      )}
    </Suspense>
  )
}
