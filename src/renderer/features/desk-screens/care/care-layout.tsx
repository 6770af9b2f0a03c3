import './care.css'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { CARE_MODES, type CareMode } from '@renderer/desk/core/job'
import { DeskLayout, ModeTabs } from '../frame/desk-layout'

export function CareLayout({ mode, children }: { mode: CareMode; children: ReactNode }): ReactNode {
  const { t } = useTranslation('care')
  return (
    <DeskLayout
      backTo="/staff/care"
      title={t(`desk:mode.${mode}`)}
      subtitle={t(`${mode}.subtitle`)}
      actions={<ModeTabs modes={CARE_MODES} />}
    >
      {children}
    </DeskLayout>
  )
}
