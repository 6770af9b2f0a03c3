import { Checkbox, Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { requiredText } from './rules'

export function NameField(): ReactNode {
  const { t } = useTranslation()
  return (
    <Form.Item name="name" label={t('name')} rules={requiredText}>
      <Input autoFocus autoComplete="off" />
    </Form.Item>
  )
}

interface FieldProps {
  name: string
  label: string
  hint?: string
}

export function LongTextField({ name, label, hint, rows = 2 }: FieldProps & { rows?: number }): ReactNode {
  return (
    <Form.Item name={name} label={label} extra={hint}>
      <Input.TextArea autoSize={{ minRows: rows, maxRows: 20 }} />
    </Form.Item>
  )
}

/** A scan fills it while it has the focus. */
export function CodeField({ name, label, hint }: FieldProps): ReactNode {
  return (
    <Form.Item name={name} label={label} extra={hint}>
      <Input data-code-field autoComplete="off" spellCheck={false} />
    </Form.Item>
  )
}

export function CheckField({ name, label, hint }: FieldProps): ReactNode {
  return (
    <Form.Item name={name} valuePropName="checked" extra={hint} className="check-field">
      <Checkbox>{label}</Checkbox>
    </Form.Item>
  )
}

export function FormSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="form-section">
      <h2>{title}</h2>
      {children}
    </section>
  )
}
