import { AutoComplete, Input, type InputRef } from 'antd'
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { foldCode } from '@shared/codes/code-text'
import { commandOf } from '@shared/codes/commands'
import { searchKey } from '@shared/search-key'
import { enterCode, useDesk } from '@renderer/desk/use-desk'
import type { Replica } from '@renderer/station/replica'
import { useStation } from '@renderer/station/use-station'
import { useDebounced } from '@renderer/ui/basics/use-debounced'
import { AmountInput } from '@renderer/ui/form/number-input'

const MAX_SUGGESTIONS = 30

/** Articles by name, with their pieces; pieces by what is left of their code; places by either. */
function* suggest(stock: Replica, typed: string): Generator<{ code: string; name: string }> {
  const words = searchKey(typed).split(' ')
  const matches = ({ name, code }: { name: string; code: string }): boolean => {
    const key = searchKey(name, code)
    return code !== '' && words.every((word) => key.includes(word))
  }
  for (const place of stock.places.values()) if (!place.archived && matches(place)) yield place
  for (const article of stock.articles.values()) {
    if (!matches(article)) continue
    if (article.lots.length > 0 || !article.has_pieces) yield article
    for (const { code, place } of stock.piecesOf(article.id)) if (place) yield { code, name: article.name }
  }
  const fragment = foldCode(typed)
  for (const { code, place, article_id } of stock.pieces.values()) {
    if (place && code.toUpperCase().includes(fragment))
      yield { code, name: stock.articles.get(article_id)?.name ?? '' }
  }
}

function optionsFor(stock: Replica | null, typed: string): { value: string; label: string }[] {
  const labels = new Map<string, string>()
  for (const { code, name } of stock && typed.length > 1 ? suggest(stock, typed) : []) {
    if (labels.set(code, `${code} · ${name}`).size === MAX_SUGGESTIONS) break
  }
  return [...labels].map(([value, label]) => ({ value, label }))
}

/** For a torn label. F2 gets here without the mouse. */
export function ManualEntry(): ReactNode {
  const { t } = useTranslation('desk')
  const amount = useDesk((desk) => desk.amount)
  const stock = useStation((station) => station.stock)
  const [typed, setTyped] = useState('')
  const search = useDebounced(typed.trim())
  const options = useMemo(() => optionsFor(stock, search), [stock, search])
  const input = useRef<InputRef>(null)
  const wasChosen = useRef(false)
  const [isListOpen, setIsListOpen] = useState(false)

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => void (event.key === 'F2' && input.current?.focus())
    window.addEventListener('keydown', onKey)
    return () => window.removeEventListener('keydown', onKey)
  }, [])

  const submit = (code: string): void => {
    setTyped('')
    if (code.trim()) enterCode(code)
  }
  /** A code counts as it is, and a name if it leaves no choice. Otherwise the list stays, to be chosen from. */
  const submitTyped = (): void => {
    const isNewLabel = useDesk.getState().articleId !== null
    const isCode = isNewLabel || commandOf(typed) || stock?.ownerOf(typed) || stock?.codeOfSerial(typed)
    const [first, second] = isCode ? [] : optionsFor(stock, typed.trim())
    if (second) setIsListOpen(true)
    else submit(first?.value ?? typed)
  }
  return (
    <div
      className="manual-entry"
      onKeyDownCapture={() => (wasChosen.current = false)}
      // By now the list has had its turn, and has taken the Enter if one of its entries was marked.
      onKeyDown={({ key }) => key === 'Enter' && !wasChosen.current && submitTyped()}
    >
      <AmountInput
        size="large"
        aria-label={t('common:amount')}
        placeholder={t('common:amount')}
        value={amount}
        onChange={(value) => useDesk.setState({ amount: value })}
      />
      <AutoComplete
        value={typed}
        options={options}
        open={isListOpen && typed !== '' && options.length > 0}
        onFocus={() => setIsListOpen(true)}
        onBlur={() => setIsListOpen(false)}
        onChange={(value: string) => {
          setTyped(value)
          setIsListOpen(true)
        }}
        onInputKeyDown={({ key }) => {
          if (key === 'Escape') setIsListOpen(false)
          else if (key === 'ArrowDown') setIsListOpen(true)
        }}
        onSelect={(code: string) => {
          wasChosen.current = true
          submit(code)
        }}
      >
        <Input ref={input} size="large" aria-label={t('manual')} placeholder={t('manual')} />
      </AutoComplete>
    </div>
  )
}
