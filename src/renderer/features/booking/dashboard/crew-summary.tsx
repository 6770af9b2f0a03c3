import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { Figures } from '@renderer/ui/basics/figures'
import { LinkButton } from '@renderer/ui/basics/link-button'
import OwnJobs from './own-jobs'

const PANELS = {
  leaving: 'leaving',
  returning: 'returning',
  overdue: 'overdue',
  requested: 'requested',
  to_pack: 'toPack',
  shortages: 'shortages',
} as const

/** Staff land on the customers' dashboard, and see their own work first. */
export function CrewSummary(): ReactNode {
  const { t } = useTranslation('crew')
  const work = useApiQuery('GET overview/work').data
  const names = Object.keys(PANELS) as (keyof typeof PANELS)[]
  return (
    <>
      <div className="row">
        <h2>{t('work')}</h2>
        <LinkButton type="primary" className="push-right" to="/staff/dashboard">
          {t('toDashboard')}
        </LinkButton>
      </div>
      {work && (
        <Figures
          figures={names.map((name) => ({
            label: t(`overview:${PANELS[name]}.title`),
            value: work[name].total,
          }))}
        />
      )}
      <OwnJobs />
    </>
  )
}
