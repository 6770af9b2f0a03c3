import { Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { USUAL_LOAN_DAYS } from '@shared/limits'
import { USUAL_TIME_ZONE } from '@shared/limits'
import { FormSection } from '@renderer/ui/form/common-fields'
import { PictureInput } from '@renderer/ui/form/picture-input'
import { Setting, SwitchSetting } from './setting-fields'
import { SettingsForm } from './settings-form'

const TIME_ZONES = Intl.supportedValuesOf('timeZone').map((value) => ({ value }))

export function GeneralTab(): ReactNode {
  const { t } = useTranslation('settings')
  return (
    <SettingsForm>
      <FormSection title={t('section.brand')}>
        <div className="form-grid">
          <Setting name="layout.brand.name" placeholder={t('productName')} />
          <Setting name="layout.login.name" />
        </div>
        <Setting name="layout.brand.logo">
          <PictureInput />
        </Setting>
      </FormSection>
      <FormSection title={t('section.operation')}>
        <div className="form-grid">
          <Setting name="contact.email" />
          <Setting name="general.publicUrl" />
        </div>
        <div className="form-grid">
          <Setting name="general.timeZone">
            <Select showSearch allowClear placeholder={USUAL_TIME_ZONE} options={TIME_ZONES} />
          </Setting>
          <Setting name="general.overdueDays" placeholder="7" />
          <Setting name="general.loanDays" placeholder={String(USUAL_LOAN_DAYS)} />
        </div>
        <SwitchSetting name="general.disableCustomers" />
        <SwitchSetting name="general.enableQuickMoving" />
        <SwitchSetting name="general.disableQuickMoveConfirmation" />
        <SwitchSetting name="general.refuseDueInspections" />
        <SwitchSetting name="security.requireTwoStep" />
      </FormSection>
    </SettingsForm>
  )
}
