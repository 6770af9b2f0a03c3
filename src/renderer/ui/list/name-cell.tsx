import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'

interface NameCellProps {
  to: string
  name: string
  picture?: ReactNode
  note?: ReactNode
}

/** A row's first cell: it leads to the record. */
export function NameCell({ to, name, picture, note }: NameCellProps): ReactNode {
  return (
    <div className="name-cell">
      {picture}
      <div>
        <Link to={to}>{name}</Link>
        {note && (
          <div data-note className="muted">
            {note}
          </div>
        )}
      </div>
    </div>
  )
}
