import { Form } from 'antd'
import { useId, type ReactNode } from 'react'
import { LABEL_LIMITS } from '@shared/label-options'
import { MeasureInput } from '@renderer/ui/form/number-input'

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
  const id = useId()
  return (
    <Form.Item label={label} htmlFor={id}>
      <MeasureInput
        {...{ id, value, min, max }}
        controls
        unit={unit}
        precision={unit ? undefined : 0}
        onChange={(typed) => typed !== null && onChange(unit ? typed : Math.round(typed))}
      />
    </Form.Item>
  )
}
