import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSetting } from '@renderer/session/settings'
import { LegalCard, Section } from './legal-card'

export default function DisclosurePage(): ReactNode {
  const { t } = useTranslation('legal')
  const contact = useSetting('contact.security', useSetting('contact.email', ''))
  const further = useSetting('legal.disclosure', '')
  return (
    <LegalCard title={t('disclosure.title')}>
      <Section title={t('disclosure.report')}>
        {t('disclosure.reportText')}{' '}
        {contact ? <a href={`mailto:${contact}`}>{contact}</a> : t('disclosure.noContact')}
      </Section>
      <Section title={t('disclosure.ask')}>{t('disclosure.askText')}</Section>
      <Section title={t('disclosure.promise')}>{t('disclosure.promiseText')}</Section>
      <Section title={t('further')}>{further}</Section>
    </LegalCard>
  )
}
