import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSetting } from '@renderer/session/settings'
import { LegalCard, Section } from './legal-card'
import { useCompany } from './use-company'

const TOPICS = ['account', 'papers', 'logs', 'device', 'others', 'rights']

export default function PrivacyPage(): ReactNode {
  const { t } = useTranslation('legal')
  const further = useSetting('legal.privacy', '')
  return (
    <LegalCard title={t('privacy.title')}>
      <Section title={t('privacy.controller')}>{useCompany()}</Section>
      {TOPICS.map((topic) => (
        <Section key={topic} title={t(`privacy.${topic}.title`)}>
          {t(`privacy.${topic}.text`)}
        </Section>
      ))}
      <Section title={t('further')}>{further}</Section>
    </LegalCard>
  )
}
