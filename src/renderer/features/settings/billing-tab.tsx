import { Alert, Form, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { CURRENCIES } from '@shared/money/pricing'
import { useApiQuery } from '@renderer/api/use-api'
import { useSeesMoney } from '@renderer/api/use-billing'
import { figureText } from '@renderer/text/money-text'
import { FormSection } from '@renderer/ui/form/common-fields'
import { ServiceList } from './service-list'
import { Setting, SwitchSetting } from './setting-fields'
import { SettingsForm } from './settings-form'

const USUAL = {
  'billing.taxRates': '19; 7',
  'billing.factors': '1',
  'billing.furtherDay': 0.5,
  'billing.quoteDays': '14',
  'billing.paymentDays': '14',
}
const SELLER = [
  ['company.name', 'company.vatId', 'billing.taxNumber'],
  ['company.street', 'company.postalCode', 'company.city', 'company.country'],
  ['billing.iban', 'billing.bic'],
  ['contact.email', 'company.phone'],
]

/** What is still to do before the first invoice. */
function NextSteps(): ReactNode {
  const { t } = useTranslation('settings')
  const setup = useApiQuery('GET billing/setup').data
  if (!setup) return null
  const { lacking_settings, unpriced_articles } = setup
  const isReady = lacking_settings.length + unpriced_articles === 0
  const steps = (
    <ul>
      {lacking_settings.length > 0 && (
        <li>
          {t('billing.lacking', { names: lacking_settings.map((key) => t(`label.${key}`)).join(', ') })}
        </li>
      )}
      {unpriced_articles > 0 && (
        <li>
          {t('billing.unpriced', { count: unpriced_articles })}{' '}
          <Link to="/admin/articles">{t('shell:menu.articles')}</Link> ·{' '}
          <Link to="/admin/import">{t('imports:import')}</Link>
        </li>
      )}
      <li>
        {t('billing.right')} <Link to="/admin/users">{t('shell:menu.users')}</Link>
      </li>
      <li>
        {t('billing.numbers')} <Link to="/admin/settings?tab=documents">{t('tab.documents')}</Link>
      </li>
    </ul>
  )
  return (
    <Alert
      showIcon
      className="form-alert"
      type={isReady ? 'success' : 'warning'}
      title={t(isReady ? 'billing.ready' : 'billing.toDo')}
      description={steps}
    />
  )
}

function Fields(): ReactNode {
  const { t } = useTranslation('settings')
  if (Form.useWatch('billing.enabled') !== '1') return null
  return (
    <>
      <NextSteps />
      <FormSection title={t('billing.seller')}>
        {SELLER.map((names) => (
          <div key={names[0]} className="form-grid">
            {names.map((name) => (
              <Setting key={name} name={name} />
            ))}
          </div>
        ))}
        <SwitchSetting name="billing.smallBusiness" />
      </FormSection>
      <FormSection title={t('billing.prices')}>
        <div className="form-grid">
          {Object.entries(USUAL).map(([name, usual]) => (
            <Setting
              key={name}
              name={name}
              placeholder={typeof usual === 'number' ? figureText(usual) : usual}
            />
          ))}
          <Setting name="billing.currency">
            <Select placeholder={CURRENCIES[0]} options={CURRENCIES.map((value) => ({ value }))} />
          </Setting>
        </div>
        <SwitchSetting name="billing.showPrices" />
      </FormSection>
    </>
  )
}

export function BillingTab(): ReactNode {
  const isOn = useSeesMoney()
  return (
    <div className="stack">
      <SettingsForm>
        <SwitchSetting name="billing.enabled" />
        <Fields />
      </SettingsForm>
      {isOn && <ServiceList />}
    </div>
  )
}
