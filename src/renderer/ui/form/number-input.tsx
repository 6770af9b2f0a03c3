import { InputNumber, type InputNumberProps } from 'antd'
import type { FocusEvent, ReactNode } from 'react'
import { usePreferences } from '@renderer/device/preferences'
import { plainNumber } from '@renderer/text/number-text'

/** A number with its unit. It takes a comma as well as a point, where antd would read 1,5 as 15. */
export function MeasureInput({ unit, ...input }: InputNumberProps<number> & { unit?: string }): ReactNode {
  const language = usePreferences((preferences) => preferences.language)
  return (
    <InputNumber<number>
      controls={false}
      suffix={unit}
      decimalSeparator={language === 'de' ? ',' : '.'}
      parser={(text = '') => plainNumber(text, language) as unknown as number}
      {...input}
    />
  )
}

/** It neither rounds nor caps what was typed, so that a wrong amount is refused rather than booked as another. */
export function AmountInput(input: InputNumberProps<number>): ReactNode {
  return (
    <InputNumber<number>
      controls={false}
      inputMode="numeric"
      parser={parseAmount}
      onFocus={selectAll}
      {...input}
    />
  )
}

/** Typing replaces a suggested amount, where a 5 beside its 1 would book 15. */
function selectAll({ target }: FocusEvent<HTMLInputElement>): void {
  target.select()
}

/** A thousands separator is dropped; any other comma or point makes a fraction. */
function parseAmount(text = ''): number {
  const digits = /^\d{1,3}([., ]\d{3})+$/.test(text.trim())
    ? text.replace(/\D/g, '')
    : text.replace(',', '.').trim()
  return digits as unknown as number
}
