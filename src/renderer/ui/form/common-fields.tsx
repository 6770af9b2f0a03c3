import { Checkbox, Form, Input, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { PictureInput } from './picture-input'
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

/** Free words: Enter or a comma ends each. */
export function WordsField({
  name,
  label,
  hint,
  suggestions = [],
}: FieldProps & { suggestions?: string[] }): ReactNode {
  return (
    <Form.Item name={name} label={label} extra={hint}>
      <Select
        mode="tags"
        tokenSeparators={[',']}
        notFoundContent={null}
        options={suggestions.map((value) => ({ value }))}
      />
    </Form.Item>
  )
}

export function PictureField({ name, label, hint }: FieldProps): ReactNode {
  return (
    <Form.Item name={name} label={label} extra={hint}>
      <PictureInput />
    </Form.Item>
  )
}

export function DescriptionField(): ReactNode {
  const { t } = useTranslation()
  return <LongTextField name="description" label={t('description')} />
}
