import { Form, Input, type FormItemProps, type InputProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '@shared/limits'
import { readDecimal } from '@shared/money/read-decimal'
import { useBillingRules } from '@renderer/api/use-billing'
import { figureText, moneyText } from '@renderer/text/money-text'
import { isDay } from '@renderer/text/day-and-time-text'
import { DayInput } from './day-and-time-input'

/** Money is held in cents, the others as they are written. */
export type DecimalKind = 'money' | 'percent' | 'factor'

const MOST_HUNDREDTHS: Record<DecimalKind, number> = {
  money: LIMITS.cents,
  percent: 10_000,
  factor: LIMITS.factor * 100,
}

/** Null for an empty text, and undefined for one that is no such value. */
export function readValue(kind: DecimalKind, typed: string, language: string): number | null | undefined {
  if (!typed.trim()) return null
  const hundredths = readDecimal(typed, language)
  if (hundredths === undefined || hundredths < 0 || hundredths > MOST_HUNDREDTHS[kind]) return undefined
  return kind === 'money' ? hundredths : hundredths / 100
}

interface DecimalInputProps extends Omit<InputProps, 'value' | 'onChange'> {
  kind: DecimalKind
  /** Text that cannot be read is passed on as it is, so that the form refuses it. */
  value?: number | string | null
  onChange?(value: number | string | null): void
}

function DecimalInput({ kind, value, onChange, ...input }: DecimalInputProps): ReactNode {
  const { i18n } = useTranslation()
  const { currency } = useBillingRules()
  const [typed, setTyped] = useState<string>()
  const shown = typeof value === 'number' ? (kind === 'money' ? moneyText : figureText)(value) : value
  return (
    <Input
      {...input}
      autoComplete="off"
      inputMode="decimal"
      suffix={<span className="muted">{{ money: currency, percent: '%', factor: '×' }[kind]}</span>}
      value={typed ?? shown ?? ''}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value)
        const read = readValue(kind, target.value, i18n.language)
        onChange?.(read === undefined ? target.value : read)
      }}
    />
  )
}

interface DecimalFieldProps extends FormItemProps {
  kind: DecimalKind
  input?: Omit<DecimalInputProps, 'kind'>
}

export function DecimalField({ kind, input, required, ...item }: DecimalFieldProps): ReactNode {
  const { t } = useTranslation('money')
  function validator(_: unknown, value?: number | string | null): Promise<void> {
    if (typeof value === 'string') return Promise.reject(new Error(t(`wrong.${kind}`)))
    return required && typeof value !== 'number'
      ? Promise.reject(new Error(t('common:form.required')))
      : Promise.resolve()
  }
  return (
    <Form.Item {...item} required={required} validateTrigger="onBlur" rules={[{ validator }]}>
      <DecimalInput kind={kind} {...input} />
    </Form.Item>
  )
}

/** Null while it is empty. */
export function DayField(item: FormItemProps): ReactNode {
  const { t } = useTranslation()
  const validator = (_: unknown, day?: string | null): Promise<void> =>
    day && !isDay(day) ? Promise.reject(new Error(t('form.wrongDay'))) : Promise.resolve()
  return (
    <Form.Item
      {...item}
      validateTrigger="onSubmit"
      rules={[{ validator }]}
      getValueProps={(day) => ({ value: day ?? '' })}
      normalize={(day) => day || null}
    >
      <DayInput />
    </Form.Item>
  )
}
