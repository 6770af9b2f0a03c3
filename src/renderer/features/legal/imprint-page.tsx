import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSetting } from '@renderer/session/settings'
import { LegalCard, Section } from './legal-card'
import { useCompany } from './use-company'

export default function ImprintPage(): ReactNode {
  const { t } = useTranslation('legal')
  const representative = useSetting('company.representative', '')
  const register = useSetting('company.register', '')
  const vatId = useSetting('company.vatId', '')
  const notice = useSetting('legal.imprint', t('imprint.noticeText'))
  return (
    <LegalCard title={t('imprint.title')}>
      <Section title={t('imprint.provider')}>{useCompany()}</Section>
      <Section title={t('imprint.representative')}>{representative}</Section>
      <Section title={t('imprint.register')}>{register}</Section>
      <Section title={t('imprint.vatId')}>{vatId}</Section>
      <Section title={t('imprint.notice')}>{notice}</Section>
      <Section title={t('imprint.credits')}>{t('imprint.creditsText')}</Section>
    </LegalCard>
  )
}
