import { Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSeesMoney } from '@renderer/api/use-billing'
import { FormSection } from '@renderer/ui/form/common-fields'
import { DayField, DecimalField } from '@renderer/ui/form/decimal-fields'

export function PriceFields(): ReactNode {
  const { t } = useTranslation('money')
  const isSellable = Form.useWatch<boolean | undefined>('sellable')
  if (!useSeesMoney()) return null
  const prices = [isSellable ? 'sale_price_cents' : 'day_rate_cents', 'replacement_cents', 'purchase_cents']
  return (
    <FormSection title={t('article.title')}>
      <div className="form-grid">
        {prices.map((name) => (
          <DecimalField key={name} kind="money" name={name} label={t(`article.${name}`)} />
        ))}
        <DayField name="purchased_on" label={t('article.purchased_on')} />
      </div>
    </FormSection>
  )
}
