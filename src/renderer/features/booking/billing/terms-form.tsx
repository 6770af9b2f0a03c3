import { Form, Input, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { EventBilling, TermsInput } from '@shared/api/billing'
import { TAX_CASES } from '@shared/money/pricing'
import { refreshQueries, useApiMutation } from '@renderer/api/use-api'
import { figureText } from '@renderer/text/money-text'
import { CheckField, FormSection } from '@renderer/ui/form/common-fields'
import { DayField, DecimalField } from '@renderer/ui/form/decimal-fields'
import { PageForm } from '@renderer/ui/form/page-form'

export function TermsForm({ eventId: id, billing }: { eventId: number; billing: EventBilling }): ReactNode {
  const { t } = useTranslation('money')
  const save = useApiMutation('PUT events/{id}/billing', { params: { id } })
  return (
    <PageForm<TermsInput, EventBilling>
      style={{ maxWidth: 'none' }}
      initialValues={billing.terms}
      onSubmit={(values) => save.mutateAsync({ body: { ...values, tax_case: values.tax_case ?? null } })}
      onSavedAside={refreshQueries}
    >
      <FormSection title={t('terms.title')}>
        <div className="form-grid">
          <DecimalField
            kind="factor"
            name="factor"
            label={t('terms.factor')}
            extra={t('terms.factorHint', { count: billing.days })}
            input={{ placeholder: figureText(billing.factor) }}
          />
          <Form.Item name="order_number" label={t('terms.order_number')}>
            <Input autoComplete="off" />
          </Form.Item>
          <DecimalField
            kind="money"
            name="deposit_cents"
            label={t('terms.deposit')}
            extra={t('terms.depositHint')}
          />
          <DayField name="quote_until" label={t('terms.quote_until')} extra={t('terms.untilHint')} />
        </div>
        <div className="form-grid">
          <Form.Item name="tax_case" label={t('taxCase.title')}>
            <Select
              allowClear
              placeholder={t('taxCase.asCustomer')}
              options={TAX_CASES.map((value) => ({ value, label: t(`taxCase.${value}`) }))}
            />
          </Form.Item>
          <Form.Item name="exempt_reason" label={t('terms.exempt_reason')} extra={t('terms.exemptHint')}>
            <Input autoComplete="off" />
          </Form.Item>
        </div>
        <div className="form-grid">
          <CheckField name="shows_pictures" label={t('terms.shows_pictures')} />
          <CheckField name="needs_no_invoice" label={t('terms.needs_no_invoice')} />
        </div>
      </FormSection>
    </PageForm>
  )
}
