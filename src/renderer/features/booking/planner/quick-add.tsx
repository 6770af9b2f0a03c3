import { EnterOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Alert, AutoComplete, Button, Input, type InputRef, type RefSelectProps } from 'antd'
import {
  useImperativeHandle,
  useRef,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import { lineKey } from '@shared/events/line-key'
import { LIMITS } from '@shared/limits'
import { errorText } from '@renderer/api/transport/api-error'
import { useApiQuery } from '@renderer/api/use-api'
import { platform } from '@renderer/platform/platform'
import { useScanner } from '@renderer/scanner/use-scanner'
import { useDebounced } from '@renderer/ui/basics/use-debounced'
import { isEditable } from '../events/event-rules'
import { readAmount } from '../lines/read-amount'
import { findByCode, findOffers, type FoundOffer } from './find-offers'
import type { Adding } from './use-adding'

/** What a line begins with to be no article. */
export const PREFIXES = { section: '#', service: '+', text: '>' } as const
type Prefixed = keyof typeof PREFIXES

function readPrefixed(text: string): { kind: Prefixed; name: string } | undefined {
  const kind = (Object.keys(PREFIXES) as Prefixed[]).find((it) => text.trimStart().startsWith(PREFIXES[it]))
  return kind && { kind, name: text.trim().slice(1).trim() }
}

export interface QuickAddHandle {
  /** Takes the focus, and with a text starts the line with it. */
  begin(text?: string): void
}

interface QuickAddProps {
  ref: Ref<QuickAddHandle>
  event: Event
  adding: Adding
  onPasteRows(text: string): void
  /** An arrow key in the empty field. */
  onLeave(): void
}

/** The crew's way to add lines: name, Enter, amount, Enter; or one scan per piece. Neither waits for the server. */
export function QuickAdd({ ref, event, adding, onPasteRows, onLeave }: QuickAddProps): ReactNode {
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
    enabled: q !== '' && !chosen && !readPrefixed(q),
  })
  // The matches for what was typed a moment ago must not be taken by Enter.
  const offers = (q === text.trim() && !chosen && found.data) || []
  const amount = readAmount(amountText)
  const prefixed = readPrefixed(text)
  const isGearFixed = !isEditable(event, true)
  const isService = prefixed?.kind === 'service'
  const services = useApiQuery('GET services', {
    query: { q: readPrefixed(q)?.name },
    enabled: isService,
    quiet: true,
  })
  const presets = (isService && q === text.trim() && services.data?.data) || []
  useImperativeHandle(ref, () => ({
    begin(start) {
      if (start) setText(start)
      searchField.current?.focus()
    },
  }))

  function complain(problem: string): false {
    setProblems((earlier) => [...earlier.filter((other) => other !== problem), problem])
    return false
  }
  async function add(offer: FoundOffer | Promise<FoundOffer | undefined>, count: number): Promise<boolean> {
    const added = await adding.addOffer(Promise.resolve(offer), count)
    // A refusal has a note of its own, which goes when it is settled.
    setNews(added ? t('quick.added', { amount: count, name: added.name }) : '')
    return added !== undefined
  }
  const fail = (subject: string) => (error: unknown) => complain(`${subject}: ${errorText(error)}`)

  async function addTyped(): Promise<void> {
    const typed = text.trim()
    if (amount === null) return
    searchField.current?.focus()
    if (!(prefixed?.name ?? typed)) return
    setText('')
    setChosen(undefined)
    setAmountText('1')
    if (prefixed) setNews('')
    if (prefixed?.kind === 'section') return void adding.enterSection(prefixed.name)
    if (prefixed) return void adding.addNamed(prefixed.kind, prefixed.name, amount)
    const best = async (): Promise<FoundOffer | undefined> =>
      (await findOffers(typed, event))[0] ?? (complain(t('quick.noMatch', { q: typed })) || undefined)
    await add(chosen ?? best(), amount)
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
  function onKey(press: KeyboardEvent): void {
    const { key } = press
    if (!text && (key === 'ArrowDown' || key === 'ArrowUp')) {
      // Or the key would also move the caret in the cell that it leads to.
      press.preventDefault()
      onLeave()
    }
    if (key !== 'Enter' || !text.trim() || offers.length + presets.length > 0) return
    if (prefixed && prefixed.kind !== 'service') void addTyped()
    else toAmount()
  }
  function onPaste(paste: ClipboardEvent): void {
    const pasted = paste.clipboardData.getData('text/plain')
    if (!/[\t\n]/.test(pasted.trim())) return
    paste.preventDefault()
    onPasteRows(pasted)
  }
  return (
    <div className="quick-add" onPaste={onPaste}>
      <AutoComplete
        ref={searchField}
        autoFocus
        defaultActiveFirstOption
        aria-label={t('quick.search')}
        placeholder={t(isGearFixed ? 'quick.serviceOrText' : 'quick.search')}
        maxLength={LIMITS.nameLength}
        popupMatchSelectWidth={420}
        value={text}
        showSearch={{
          onSearch: (typed) => {
            setText(typed)
            setChosen(undefined)
          },
        }}
        options={
          isService
            ? presets.map(({ name }) => ({ value: `${PREFIXES.service} ${name}` }))
            : offers.map((offer) => ({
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
              }))
        }
        onSelect={(key) => {
          const offer = offers.find((each) => lineKey(each) === key)
          setChosen(offer)
          setText(offer?.name ?? key)
          toAmount()
        }}
        onKeyDown={onKey}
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
        {amount === null
          ? t('cart.wrongAmount', { max: LIMITS.amount })
          : prefixed
            ? t(`planner:hint.${prefixed.kind}`)
            : news || t(isGearFixed ? 'quick.gearIsFixed' : 'quick.hint')}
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
