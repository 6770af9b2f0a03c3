import './settings.css'
import { Suspense, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Loading } from '@renderer/ui/basics/query-state'
import { useSlots } from '@renderer/ui/basics/slot'
import { Page } from '@renderer/ui/page/page'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { ApiTab } from './api-tab'
import { BillingTab } from './billing-tab'
import { DocumentsTab } from './documents-tab'
import { FaqTab } from './faq-tab'
import { GeneralTab } from './general-tab'
import { LegalTab } from './legal-tab'
import { MailTab } from './mail-tab'

const OWN_TABS = Object.entries({
  general: GeneralTab,
  legal: LegalTab,
  documents: DocumentsTab,
  billing: BillingTab,
  faq: FaqTab,
  mail: MailTab,
  keys: ApiTab,
}).map(([key, Tab]) => ({ key, label: `settings:tab.${key}`, Tab }))

export default function SettingsPage(): ReactNode {
  const { t } = useTranslation('settings')
  const { settingsTabs } = useSlots()
  return (
    <Page title={t('shell:menu.settings')}>
      <PageTabs
        destroyOnHidden
        rootClassName="settings-tabs"
        items={[...OWN_TABS, ...settingsTabs].map(({ key, label, Tab }) => ({
          key,
          label: t(label),
          children: (
            <Suspense fallback={<Loading />}>
              <Tab />
            </Suspense>
          ),
        }))}
      />
    </Page>
  )
}
