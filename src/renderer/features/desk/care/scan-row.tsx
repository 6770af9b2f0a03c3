import { RightOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { enterCode } from '@renderer/station/desk/desk'
import { Picture } from '@renderer/ui/picture'

interface ScanRowProps {
  title: string
  note?: string
  warning?: string
  icon?: string | null
  /** With it, the row has a button that does what scanning this code does. */
  code?: string
}

export function ScanRow({ title, note, warning, icon, code }: ScanRowProps): ReactNode {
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
      {code && (
        <button
          type="button"
          className="desk-row-button"
          aria-label={t('choose', { title })}
          onClick={() => enterCode(code)}
        >
          <RightOutlined aria-hidden />
        </button>
      )}
    </li>
  )
}
