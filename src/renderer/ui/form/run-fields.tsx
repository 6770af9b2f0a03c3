import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { numberedCodes } from '@shared/codes/code-text'
import { AmountInput } from './number-input'
import { required } from './rules'

/** `amount` and `first_code` of things that are numbered in a run. It shows where the run will end. */
export function RunFields({ max }: { max: number }): ReactNode {
  const { t } = useTranslation()
  const amount = Form.useWatch<number | null>('amount')
  const first = Form.useWatch<string | undefined>('first_code')?.trim()
  const last = first && amount && amount > 0 && amount <= max && numberedCodes(first, amount)?.at(-1)
  return (
    <div className="form-grid">
      <Form.Item name="amount" label={t('amount')} rules={required}>
        <AmountInput />
      </Form.Item>
      <Form.Item
        name="first_code"
        label={t('run.first')}
        extra={last ? t('run.range', { first, last }) : t('run.hint')}
      >
        <Input data-code-field autoComplete="off" spellCheck={false} />
      </Form.Item>
    </div>
  )
}
