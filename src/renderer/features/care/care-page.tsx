import './care.css'
import { ScanOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { CARE_MODES } from '@renderer/desk/core/job'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { Page } from '@renderer/ui/page/page'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { DueList } from './due-list'
import { LoanList } from './loan-list'
import { MissingList } from './missing-list'
import { StocktakeList } from './stocktake-list'
import { WorkshopList } from './workshop-list'

const LISTS = {
  workshop: WorkshopList,
  inspections: DueList,
  missing: MissingList,
  loans: LoanList,
  stocktakes: StocktakeList,
}

export default function CarePage(): ReactNode {
  const { t } = useTranslation('care')
  const actions = CARE_MODES.map((mode) => (
    <LinkButton key={mode} to={`/staff/${mode}`} icon={<ScanOutlined aria-hidden />}>
      {t(`desk:mode.${mode}`)}
    </LinkButton>
  ))
  const items = Object.entries(LISTS).map(([key, List]) => ({
    key,
    label: t(`tab.${key}`),
    children: <List />,
  }))
  return (
    <Page title={t('title')} actions={actions}>
      <PageTabs items={items} destroyOnHidden />
    </Page>
  )
}
