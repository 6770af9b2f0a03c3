import { lazy, Suspense, useEffect, type ReactNode } from 'react'
import { describeDefect, useDefectDialog } from '@renderer/desk/care/mark-defect'
import { atDesk } from '@renderer/desk/desk'

const DefectDialog = lazy(async () => ({
  default: (await import('@renderer/ui/dialogs/defect-dialog')).DefectDialog,
}))

const close = (): void => useDefectDialog.setState({ defect: null })

/** Scans go on being booked while it is open. */
export function DefectDescription(): ReactNode {
  const defect = useDefectDialog((dialog) => dialog.defect)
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
