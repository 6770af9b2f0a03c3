import type { ReactNode, Ref } from 'react'

interface DeskListProps {
  label: string
  /** Shows the label as the list's heading. */
  hasHeading?: boolean
  /** What to say while there is nothing to list. */
  empty?: string | false
  ref?: Ref<HTMLDivElement>
  children: ReactNode
}

/** The part of the work at hand that scrolls, by the keyboard too. */
export function DeskList({ label, hasHeading, empty, ref, children }: DeskListProps): ReactNode {
  return (
    <div ref={ref} className="desk-list" role="region" aria-label={label} tabIndex={0}>
      {hasHeading && <h2>{label}</h2>}
      {empty && <p className="desk-empty">{empty}</p>}
      {children}
    </div>
  )
}
