import { MoneyPanels } from './money-panels'
import './overview.css'
import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Overview } from '@shared/api/overview'
import { useApiQuery } from '@renderer/api/use-api'
import { useFailedMails } from '@renderer/api/use-failed-mails'
import { useDates } from '@renderer/text/dates'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { QueryState } from '@renderer/ui/basics/query-state'
import { Slot } from '@renderer/ui/basics/slot'
import { useWarehouseFilter, WarehouseFilter } from '@renderer/ui/list/warehouse-filter'
import { Page } from '@renderer/ui/page/page'
import { BackupWarning } from './backup-warning'
import { SetupChecklist } from './setup-checklist'
import { UsageChart } from './usage-chart'
import { REFRESH_MS } from './work-panel'
import { WorkPanels } from './work-panels'

function FailedMails(): ReactNode {
  const { t } = useTranslation('overview')
  const mails = useFailedMails()
  const [newest] = mails
  if (!newest) return null
  return (
    <Alert
      type="error"
      showIcon
      title={t('failedMails', { count: mails.length })}
      description={`${newest.recipient}, ${newest.subject}: ${newest.last_error}`}
      action={<LinkButton to="/admin/settings?tab=mail">{t('showMails')}</LinkButton>}
    />
  )
}

function FailingWebhooks(): ReactNode {
  const { t } = useTranslation('webhooks')
  const webhooks = useApiQuery('GET webhooks', { quiet: true }).data?.data
  const failing = webhooks?.find(({ failed, has_secret }) => failed > 0 || !has_secret)
  if (!failing) return null
  return (
    <Alert
      type="error"
      showIcon
      title={t('troubled')}
      description={failing.url}
      action={<LinkButton to="/admin/settings?tab=keys">{t('show')}</LinkButton>}
    />
  )
}

function Dashboard({ overview }: { overview: Overview }): ReactNode {
  const { t } = useTranslation('overview')
  const { most_used, least_used } = overview
  const most = most_used[0]?.events ?? 1
  return (
    <>
      <BackupWarning backup={overview.backup} />
      <FailedMails />
      <FailingWebhooks />
      <SetupChecklist setup={overview.setup} />
      <Slot name="ownWork" />
      <WorkPanels work={overview} />
      <MoneyPanels />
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
  const query = useApiQuery('GET overview', {
    query: { warehouse_id: useWarehouseFilter() },
    refetchInterval: REFRESH_MS,
    keepPrevious: true,
  })
  const today = query.data && dates.inZone(query.dataUpdatedAt).toLocaleString({ dateStyle: 'full' })
  return (
    <Page title={t('shell:menu.adminDashboard')} subtitle={today} actions={<WarehouseFilter />}>
      <QueryState query={query}>{(overview) => <Dashboard overview={overview} />}</QueryState>
    </Page>
  )
}
