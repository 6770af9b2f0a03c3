import { EnterOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Alert, AutoComplete, Button, Input, type InputRef, type RefSelectProps } from 'antd'
import { useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import { lineKey } from '@shared/events/line-key'
import { LIMITS } from '@shared/limits'
import { errorText } from '@renderer/api/transport/api-error'
import { platform } from '@renderer/platform/platform'
import { useScanner } from '@renderer/scanner/use-scanner'
import { useDebounced } from '@renderer/ui/basics/use-debounced'
import { readAmount } from '../lines/read-amount'
import type { CartEditor } from '../lines/use-cart'
import { findByCode, findOffers, type FoundOffer } from './find-offers'

/** The crew's way to fill a cart: name, Enter, amount, Enter; or one scan per piece. Neither waits for the server. */
export function QuickAdd({ event, cart }: { event: Event; cart: CartEditor }): ReactNode {
  const { t } = useTranslation('booking')
  const searchField = useRef<RefSelectProps>(null)
  const amountField = useRef<InputRef>(null)
  const scannedPieces = useRef(new Set<number>())
  const [text, setText] = useState('')
  const [chosen, setChosen] = useState<FoundOffer>()
  const [amountText, setAmountText] = useState('1')
  const [news, setNews] = useState('')
  const [problems, setProblems] = useState<string[]>([])
  const q = useDebounced(text.trim())
  const found = useQuery({
    queryKey: ['offers', q, event.id],
    queryFn: () => findOffers(q, event),
    enabled: q !== '' && !chosen,
  })
  // The matches for what was typed a moment ago must not be taken by Enter.
  const offers = (q === text.trim() && !chosen && found.data) || []
  const amount = readAmount(amountText)

  function complain(problem: string): false {
    setProblems((earlier) => [...earlier.filter((other) => other !== problem), problem])
    return false
  }
  async function add(offer: FoundOffer, count: number): Promise<boolean> {
    const isAdded = await cart.change(offer, { action: 'add', amount: count })
    // A refusal has a note of its own, which goes when it is settled.
    setNews(isAdded ? t('quick.added', { amount: count, name: offer.name }) : '')
    return isAdded
  }
  const fail = (subject: string) => (error: unknown) => complain(`${subject}: ${errorText(error)}`)

  async function addTyped(): Promise<void> {
    const typed = text.trim()
    if (amount === null) return
    searchField.current?.focus()
    if (!typed) return
    setText('')
    setChosen(undefined)
    setAmountText('1')
    const offer = chosen ?? (await findOffers(typed, event))[0]
    if (offer) await add(offer, amount)
    else complain(t('quick.noMatch', { q: typed }))
  }

  async function addScanned(code: string): Promise<boolean> {
    const { offer, pieceId } = (await findByCode(code)) ?? {}
    if (!offer) return complain(t('quick.unknownCode', { code }))
    if (pieceId === undefined) return add(offer, 1)
    if (scannedPieces.current.has(pieceId)) {
      setNews(t('quick.counted', { code }))
      return true
    }
    scannedPieces.current.add(pieceId)
    const isAdded = await add(offer, 1)
    if (!isAdded) scannedPieces.current.delete(pieceId)
    return isAdded
  }
  useScanner((code) => {
    void addScanned(code)
      .catch(fail(code))
      .then((isAdded) => platform.playSound(isAdded ? 'done' : 'error'))
  })

  const toAmount = (): void => amountField.current?.focus({ cursor: 'all' })
  return (
    <div className="quick-add">
      <AutoComplete
        ref={searchField}
        autoFocus
        defaultActiveFirstOption
        aria-label={t('quick.search')}
        placeholder={t('quick.search')}
        maxLength={LIMITS.nameLength}
        popupMatchSelectWidth={420}
        value={text}
        showSearch={{
          onSearch: (typed) => {
            setText(typed)
            setChosen(undefined)
          },
        }}
        options={offers.map((offer) => ({
          value: lineKey(offer),
          label: (
            <div className="quick-option">
              <span>{offer.name}</span>
              <span className="muted">
                {offer.available === undefined
                  ? t('catalogue.bundle')
                  : t('free', { count: Math.max(0, offer.available) })}
              </span>
            </div>
          ),
        }))}
        onSelect={(key) => {
          const offer = offers.find((each) => lineKey(each) === key)
          setChosen(offer)
          setText(offer?.name ?? text)
          toAmount()
        }}
        onKeyDown={({ key }) => key === 'Enter' && text.trim() && offers.length === 0 && toAmount()}
      />
      <Input
        ref={amountField}
        inputMode="numeric"
        autoComplete="off"
        aria-label={t('common:amount')}
        status={amount === null ? 'error' : undefined}
        value={amountText}
        onChange={({ target }) => setAmountText(target.value)}
        onPressEnter={() => void addTyped().catch(fail(text))}
      />
      <Button
        icon={<EnterOutlined aria-hidden />}
        aria-label={t('common:add')}
        onClick={() => void addTyped().catch(fail(text))}
      />
      <div role="status" className={amount === null ? 'is-short' : 'muted'}>
        {amount === null ? t('cart.wrongAmount', { max: LIMITS.amount }) : news || t('quick.hint')}
      </div>
      {problems.length > 0 && (
        <Alert
          type="error"
          title={<span className="plain-text">{problems.join('\n')}</span>}
          closable={{ onClose: () => setProblems([]), 'aria-label': t('common:close'), closeIcon: true }}
        />
      )}
    </div>
  )
}
