import { MoneyPanels } from './money-panels'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { QueryState } from '@renderer/ui/basics/query-state'
import { Slot } from '@renderer/ui/basics/slot'
import { AddButton } from '@renderer/ui/list/add-button'
import { useWarehouseFilter, WarehouseFilter } from '@renderer/ui/list/warehouse-filter'
import { Page } from '@renderer/ui/page/page'
import { REFRESH_MS } from './work-panel'
import { WorkPanels } from './work-panels'

export default function CrewDashboardPage(): ReactNode {
  const { t } = useTranslation()
  const dates = useDates()
  const query = useApiQuery('GET overview/work', {
    query: { warehouse_id: useWarehouseFilter() },
    refetchInterval: REFRESH_MS,
    keepPrevious: true,
  })
  return (
    <Page
      title={t('shell:menu.crewDashboard')}
      subtitle={query.data && dates.inZone(query.dataUpdatedAt).toLocaleString({ dateStyle: 'full' })}
      actions={
        <>
          <WarehouseFilter />
          <AddButton to="/events/add">{t('shell:menu.newEvent')}</AddButton>
        </>
      }
    >
      <Slot name="ownWork" />
      <Slot name="crewDashboard" />
      <QueryState query={query}>{(work) => <WorkPanels work={work} />}</QueryState>
      <MoneyPanels />
    </Page>
  )
}
