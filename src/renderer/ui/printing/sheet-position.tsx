import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { LabelSheet } from '@shared/api/label-design'

interface SheetPositionProps {
  sheet: LabelSheet
  value: number
  onChange: (position: number) => void
}

/** Picks the first free label on a sheet that is partly used. */
export function SheetPosition({ sheet: { columns, rows }, value, onChange }: SheetPositionProps): ReactNode {
  const { t } = useTranslation('labels')
  const positions = Array.from({ length: columns * rows }, (_, index) => index + 1)
  return (
    <div
      className="label-sheet"
      role="group"
      aria-label={t('firstFree')}
      style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
    >
      {positions.map((position) => (
        <button
          key={position}
          type="button"
          className={position < value ? 'used' : undefined}
          aria-pressed={position === value}
          onClick={() => onChange(position)}
        >
          {position}
        </button>
      ))}
    </div>
  )
}
