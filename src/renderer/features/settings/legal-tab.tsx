import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { FormSection } from '@renderer/ui/form/common-fields'
import { Setting, TextSetting } from './setting-fields'
import { SettingsForm } from './settings-form'

export function LegalTab(): ReactNode {
  const { t } = useTranslation('settings')
  return (
    <SettingsForm>
      <FormSection title={t('section.company')}>
        <div className="form-grid">
          <Setting name="company.name" />
          <Setting name="company.representative" />
        </div>
        <TextSetting name="company.address" />
        <div className="form-grid">
          <Setting name="company.phone" />
          <Setting name="company.website" />
        </div>
        <div className="form-grid">
          <Setting name="company.register" />
          <Setting name="company.vatId" />
        </div>
      </FormSection>
      <FormSection title={t('section.legal')}>
        <TextSetting name="legal.imprint" />
        <TextSetting name="legal.privacy" />
        <TextSetting name="legal.disclosure" />
        <Setting name="contact.security" />
      </FormSection>
    </SettingsForm>
  )
}
