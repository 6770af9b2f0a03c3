import { Checkbox, Form, Input, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { LabelElement } from '@shared/api/label-design'
import { SYMBOLOGIES, TEXT_FIELDS } from '@shared/label-options'
import { useSetting } from '@renderer/session/settings'
import { NumberField } from './number-field'

const ALIGNMENTS = ['left', 'center', 'right'] as const
const BOX_FIELDS = [
  ['x', 0],
  ['y', 0],
  ['width', 1],
  ['height', 1],
] as const

interface ChoiceProps<Value> {
  /** The key of its label; those of its values lie under `<name>s`. */
  name: string
  values: readonly Value[]
  value: Value
  onChange: (value: Value) => void
  className?: string
}

function Choice<Value extends string>({ name, values, className, ...select }: ChoiceProps<Value>): ReactNode {
  const { t } = useTranslation('labels')
  return (
    <Form.Item className={className} label={t(name)} htmlFor={`element-${name}`}>
      <Select
        id={`element-${name}`}
        options={values.map((value) => ({ value, label: t(`${name}s.${value}`) }))}
        {...select}
      />
    </Form.Item>
  )
}

export function ElementFields({
  element,
  onChange,
}: {
  element: LabelElement
  onChange: (element: LabelElement) => void
}): ReactNode {
  const { t } = useTranslation('labels')
  const hasLogo = useSetting('layout.brand.logo', '') !== ''
  return (
    <div className="designer-fields">
      {element.type === 'code' && (
        <Choice
          className="double"
          name="codeKind"
          values={SYMBOLOGIES}
          value={element.symbology}
          onChange={(symbology) => onChange({ ...element, symbology })}
        />
      )}
      {element.type === 'logo' && !hasLogo && <p className="double muted">{t('noLogo')}</p>}
      {element.type === 'text' && (
        <>
          <Choice
            className="double"
            name="content"
            values={TEXT_FIELDS}
            value={element.field}
            onChange={(field) => onChange({ ...element, field })}
          />
          {element.field === 'fixed' && (
            <Form.Item className="double" label={t('contents.fixed')} htmlFor="element-text">
              <Input
                id="element-text"
                maxLength={200}
                value={element.text}
                onChange={({ target }) => onChange({ ...element, text: target.value })}
              />
            </Form.Item>
          )}
          <NumberField
            label={t('fontSize')}
            unit="pt"
            min={4}
            max={120}
            value={element.size}
            onChange={(size) => onChange({ ...element, size })}
          />
          <Choice
            name="alignment"
            values={ALIGNMENTS}
            value={element.align}
            onChange={(align) => onChange({ ...element, align })}
          />
          <Form.Item className="double">
            <Checkbox
              checked={element.bold}
              onChange={({ target }) => onChange({ ...element, bold: target.checked })}
            >
              {t('bold')}
            </Checkbox>
          </Form.Item>
        </>
      )}
      {BOX_FIELDS.map(([field, min]) => (
        <NumberField
          key={field}
          label={t(field)}
          unit="mm"
          min={min}
          value={element[field]}
          onChange={(value) => onChange({ ...element, [field]: value })}
        />
      ))}
    </div>
  )
}
