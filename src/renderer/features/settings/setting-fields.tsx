import { Checkbox, Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'

/** A setting's label and hint are found by its key. */
function useSettingTexts(name: string): { label: string; hint?: string } {
  const { t, i18n } = useTranslation('settings')
  return {
    label: t(`label.${name}`),
    hint: i18n.exists(`settings:hint.${name}`) ? t(`hint.${name}`) : undefined,
  }
}

/** A line of text, unless it is given another input. */
export function Setting({
  name,
  placeholder,
  children,
}: {
  name: string
  placeholder?: string
  children?: ReactNode
}): ReactNode {
  const { label, hint } = useSettingTexts(name)
  return (
    <Form.Item name={name} label={label} extra={hint}>
      {children ?? <Input autoComplete="off" placeholder={placeholder} />}
    </Form.Item>
  )
}

/** Stored as 1 or 0. */
export function SwitchSetting({ name }: { name: string }): ReactNode {
  const { label, hint } = useSettingTexts(name)
  return (
    <Form.Item
      name={name}
      extra={hint}
      className="check-field"
      valuePropName="checked"
      getValueProps={(value) => ({ checked: value === '1' })}
      normalize={(checked) => (checked ? '1' : '0')}
    >
      <Checkbox>{label}</Checkbox>
    </Form.Item>
  )
}

export function TextSetting({ name }: { name: string }): ReactNode {
  return (
    <Setting name={name}>
      <Input.TextArea autoSize={{ minRows: 3, maxRows: 20 }} />
    </Setting>
  )
}
