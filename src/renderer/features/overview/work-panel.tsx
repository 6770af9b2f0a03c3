import './overview.css'
import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { NameCell } from '@renderer/ui/list/name-cell'

/** Gear becomes due and overdue by the clock alone. */
export const REFRESH_MS = 5 * 60_000

const MORE_PATHS: Record<string, string> = {
  requested: '/staff/events?phase=requested',
  overdue: '/staff/events?phase=overdue',
  toUnpack: '/staff/events?phase=cancelled',
  lapsing: '/staff/billing?tab=documents',
  unbilled: '/staff/billing?tab=unbilled',
  unpaid: '/staff/billing',
  shortages: '/staff/supply',
  transfers: '/staff/supply?tab=transfers',
  hiresArriving: '/staff/supply?tab=subhires',
  hiresGoingBack: '/staff/supply?tab=subhires',
  hiresLate: '/staff/supply?tab=subhires',
}

export interface Line {
  to: string
  name: string
  note: string
  figure: string
}

interface WorkPanelProps {
  name: string
  total: number
  lines: Line[]
  isAlarm?: boolean
}

export function WorkPanel({ name, total, lines, isAlarm }: WorkPanelProps): ReactNode {
  const { t } = useTranslation('overview')
  return (
    <section className="panel">
      <h2>
        {t(`${name}.title`)}{' '}
        {total > 0 && (
          <Tag color={isAlarm ? 'error' : 'processing'} className="overview-count">
            {total}
          </Tag>
        )}
      </h2>
      {total === 0 ? (
        <p className="muted overview-empty">{t(`${name}.empty`)}</p>
      ) : (
        <ul className="overview-lines">
          {lines.map(({ figure, ...line }, index) => (
            <li key={index}>
              <NameCell {...line} />
              <span className="code">{figure}</span>
            </li>
          ))}
        </ul>
      )}
      {total > lines.length && (
        <Link to={MORE_PATHS[name] ?? '/staff/events'}>{t('more', { count: total - lines.length })}</Link>
      )}
    </section>
  )
}
