import { RightOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Picture } from '@renderer/ui/basics/picture'

interface ScanRowProps {
  title: string
  note?: string
  warning?: string
  icon?: string | null
  /** With it, the row has a button, for those who have no label at hand. */
  onChoose?: () => void
}

export function ScanRow({ title, note, warning, icon, onChoose }: ScanRowProps): ReactNode {
  const { t } = useTranslation('care')
  return (
    <li className="line-row">
      {icon !== undefined && <Picture name={icon} size={40} />}
      <div className="desk-row-text">
        <div>{title}</div>
        <small>
          {note} {warning && <span className="line-warning">{warning}</span>}
        </small>
      </div>
      {onChoose && (
        <button
          type="button"
          className="desk-row-button"
          aria-label={t('choose', { title })}
          onClick={onChoose}
        >
          <RightOutlined aria-hidden />
        </button>
      )}
    </li>
  )
}
