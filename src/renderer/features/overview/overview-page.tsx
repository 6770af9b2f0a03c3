import './overview.css'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Overview } from '@shared/api/overview'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { QueryState } from '@renderer/ui/basics/query-state'
import { Page } from '@renderer/ui/page/page'
import { BackupWarning } from './backup-warning'
import { SetupChecklist } from './setup-checklist'
import { UsageChart } from './usage-chart'
import { REFRESH_MS, WorkPanels } from './work-panels'

function Dashboard({ overview }: { overview: Overview }): ReactNode {
  const { t } = useTranslation('overview')
  const { most_used, least_used } = overview
  const most = most_used[0]?.events ?? 1
  return (
    <>
      <BackupWarning backup={overview.backup} />
      <SetupChecklist setup={overview.setup} />
      <WorkPanels work={overview} />
      <div className="overview-grid">
        <UsageChart title={t('usage.most')} usage={most_used} most={most} />
        <UsageChart title={t('usage.least')} usage={least_used} most={most} />
      </div>
    </>
  )
}

export default function OverviewPage(): ReactNode {
  const { t } = useTranslation('overview')
  const dates = useDates()
  const query = useApiQuery('GET overview', { refetchInterval: REFRESH_MS })
  const today = query.data && dates.inZone(query.dataUpdatedAt).toLocaleString({ dateStyle: 'full' })
  return (
    <Page title={t('shell:menu.dashboard')} subtitle={today}>
      <QueryState query={query}>{(overview) => <Dashboard overview={overview} />}</QueryState>
    </Page>
  )
}
