import type { ReactNode } from 'react'
import { describeDefect } from '@renderer/desk/care/mark-defect'
import { atDesk, useDesk } from '@renderer/desk/use-desk'
import { DefectDialog } from '@renderer/ui/dialogs/defect-dialog'

/** Scans go on being booked while it is open, and the next defect waits its turn. */
export function DefectDescription(): ReactNode {
  const defect = useDesk(({ describing }) => describing[0])
  if (!defect) return null
  return (
    <DefectDialog
      key={defect.scanKey}
      subject={defect.subject}
      onSubmit={async (description) => atDesk((desk) => describeDefect(desk, defect.scanKey, description))}
      onClose={() =>
        useDesk.setState(({ describing }) => ({ describing: describing.filter((other) => other !== defect) }))
      }
    />
  )
}
