import './cart.css'
import { DeleteOutlined, MinusOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Input, type InputRef, Space } from 'antd'
import { useId, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '@shared/limits'
import { useUnsaved } from '@renderer/shell/unsaved'
import { readAmount } from './read-amount'
import type { CartEditor, Offer } from './use-cart'

/** One line's amount. What is being typed or saved stands in for the server's value, whatever arrives meanwhile. */
export function AmountStepper({ cart, offer }: { cart: CartEditor; offer: Offer }): ReactNode {
  const { t } = useTranslation('booking')
  const errorId = useId()
  const [typed, setTyped] = useState<string>()
  const [saving, setSaving] = useState<number>()
  const [isWrong, setIsWrong] = useState(false)
  const latestSave = useRef(0)
  const amount = saving ?? cart.amountOf(offer)
  const { name } = offer
  const field = useRef<InputRef>(null)
  useUnsaved(async () => {
    if (typed === undefined || readAmount(typed) !== null) return true
    field.current?.focus()
    return false
  })

  async function save(next: number): Promise<void> {
    const turn = ++latestSave.current
    setTyped(undefined)
    setIsWrong(false)
    setSaving(next)
    await cart.change(offer, next > 0 ? { action: 'set', amount: next } : { action: 'remove', amount: 1 })
    if (turn === latestSave.current) setSaving(undefined)
  }
  function saveTyped(): void {
    if (typed === undefined) return
    const next = readAmount(typed)
    if (next === null) setIsWrong(true)
    else void save(next)
  }

  if (amount === 0) {
    return (
      <Button
        className="amount-stepper"
        icon={<PlusOutlined aria-hidden />}
        aria-label={t('cart.addNamed', { name })}
        onClick={() => void save(1)}
      >
        {t('common:add')}
      </Button>
    )
  }
  return (
    <>
      <Space.Compact className="amount-stepper">
        <Button
          icon={amount > 1 ? <MinusOutlined aria-hidden /> : <DeleteOutlined aria-hidden />}
          aria-label={t(amount > 1 ? 'cart.fewer' : 'cart.remove', { name })}
          onClick={() => void save(amount - 1)}
        />
        <Input
          ref={field}
          inputMode="numeric"
          autoComplete="off"
          aria-label={t('cart.amountOf', { name })}
          aria-invalid={isWrong}
          aria-describedby={isWrong ? errorId : undefined}
          status={isWrong ? 'error' : undefined}
          value={typed ?? amount}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => {
            setTyped(target.value)
            // Not on leaving the field: the page would shift under the finger that is pressing the next button.
            setIsWrong(false)
          }}
          onPressEnter={saveTyped}
          onBlur={saveTyped}
        />
        <Button
          icon={<PlusOutlined aria-hidden />}
          aria-label={t('cart.more', { name })}
          onClick={() => void save(amount + 1)}
        />
      </Space.Compact>
      {isWrong && (
        <div id={errorId} role="alert" className="line-note is-short">
          {t('cart.wrongAmount', { max: LIMITS.amount })}
        </div>
      )}
    </>
  )
}
