import { Form, Input, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { CustomerBilling } from '@shared/api/money-fields'
import { TAX_CASES } from '@shared/money/pricing'
import { readSetting } from '@renderer/session/settings'
import { CheckField } from './common-fields'
import { DecimalField } from './decimal-fields'

const ADDRESS = ['street', 'postal_code', 'city', 'country'] as const

const ownCountry = (): string => readSetting('company.country', '')

/** An address whose fields are all empty is none. */
export function withBillingBody<Values extends CustomerBilling>(values: Values): Values {
  if (!('billing_address' in values)) return values
  const address = values.billing_address
  const isGiven = address && ADDRESS.some((field) => address[field])
  return {
    ...values,
    discount_percent: values.discount_percent ?? 0,
    billing_address: isGiven ? { ...address, country: address.country || ownCountry() } : null,
  }
}

export function CustomerBillingFields(): ReactNode {
  const { t } = useTranslation('money')
  return (
    <>
      <p className="muted">{t('customer.addressHint')}</p>
      <div className="form-grid">
        {ADDRESS.map((field) => (
          <Form.Item key={field} name={['billing_address', field]} label={t(`customer.${field}`)}>
            <Input autoComplete="off" placeholder={field === 'country' ? ownCountry() : undefined} />
          </Form.Item>
        ))}
      </div>
      <div className="form-grid">
        <DecimalField
          kind="percent"
          name="discount_percent"
          label={t('customer.discount')}
          extra={t('customer.discountHint')}
        />
        <Form.Item name="tax_case" label={t('taxCase.title')}>
          <Select
            placeholder={t('taxCase.domestic')}
            options={TAX_CASES.map((value) => ({ value, label: t(`taxCase.${value}`) }))}
          />
        </Form.Item>
        <Form.Item name="vat_id" label={t('customer.vat_id')}>
          <Input autoComplete="off" />
        </Form.Item>
      </div>
      <div className="form-grid">
        <Form.Item name="billing_email" label={t('customer.billing_email')}>
          <Input type="email" autoComplete="off" />
        </Form.Item>
        <Form.Item
          name="buyer_reference"
          label={t('customer.buyer_reference')}
          extra={t('customer.referenceHint')}
        >
          <Input autoComplete="off" />
        </Form.Item>
      </div>
      <CheckField name="is_private" label={t('customer.is_private')} hint={t('customer.privateHint')} />
    </>
  )
}
