import { InputNumber, type InputNumberProps } from 'antd'
import type { ReactNode } from 'react'
import { LIMITS } from '@shared/limits'
import { usePreferences } from '@renderer/session/preferences'

/** Centimetres or kilograms. It takes a comma as well as a point, where antd would read 1,5 as 15. */
export function MeasureInput({
  unit,
  ...input
}: InputNumberProps<number> & { unit: 'cm' | 'kg' }): ReactNode {
  const separator = usePreferences(({ language }) => (language === 'de' ? ',' : '.'))
  return (
    <InputNumber<number>
      controls={false}
      suffix={unit}
      decimalSeparator={separator}
      parser={(text = '') => text.replace(',', '.').trim() as unknown as number}
      {...input}
    />
  )
}

export function AmountInput(input: InputNumberProps<number>): ReactNode {
  return <InputNumber<number> min={1} max={LIMITS.amount} precision={0} {...input} />
}
