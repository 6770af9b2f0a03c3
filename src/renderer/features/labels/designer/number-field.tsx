import { Form, InputNumber } from 'antd'
import { useId, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LABEL_LIMITS } from '@shared/labels/geometry'

interface NumberFieldProps {
  label: string
  value: number
  onChange: (value: number) => void
  min?: number
  max?: number
  /** Without a unit it counts, in whole numbers. */
  unit?: 'mm' | 'pt'
}

export function NumberField({
  label,
  value,
  onChange,
  min = 0,
  max = LABEL_LIMITS.largest,
  unit,
}: NumberFieldProps): ReactNode {
  const { i18n } = useTranslation()
  const id = useId()
  return (
    <Form.Item label={label} htmlFor={id}>
      <InputNumber
        {...{ id, value, min, max }}
        suffix={unit}
        precision={unit ? undefined : 0}
        decimalSeparator={i18n.language === 'de' ? ',' : '.'}
        onChange={(typed) => typed !== null && onChange(unit ? typed : Math.round(typed))}
      />
    </Form.Item>
  )
}
