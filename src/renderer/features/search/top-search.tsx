import './search.css'
import { SearchOutlined } from '@ant-design/icons'
import { AutoComplete, Input } from 'antd'
import { useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '@shared/limits'
import { api } from '@renderer/api/api'
import { useUser } from '@renderer/session/session'
import { useDebounced } from '@renderer/ui/basics/use-debounced'
import { codeSuggestion, useSuggestions, type Suggestion } from './use-suggestions'

function Option({ icon, name, note }: Suggestion): ReactNode {
  return (
    <div className="search-option">
      <span>{icon}</span>
      <span>{name}</span>
      <span className="muted">{note}</span>
    </div>
  )
}

/** Words list what matches. A code opens its thing on Enter, or when the field is left. */
export default function TopSearch(): ReactNode {
  const { t } = useTranslation('search')
  const { role } = useUser()
  const [text, setText] = useState('')
  const q = useDebounced(text.trim())
  const { groups, isLoading, hasFailed } = useSuggestions(q)
  const box = useRef<HTMLDivElement>(null)
  const hasChosen = useRef(false)

  function choose(suggestion: Suggestion | null | undefined): void {
    if (!suggestion || hasChosen.current) return
    hasChosen.current = true
    setText('')
    box.current?.querySelector('input')?.blur()
    suggestion.open()
  }

  function lookUpCode(): void {
    const string = text.trim()
    if (!string || hasChosen.current) return
    // A failure has shown its toast, and the text stays for another try.
    api('POST search', { body: { string } }).then(
      (answer) => choose(codeSuggestion(answer, role)),
      () => undefined,
    )
  }

  const isSettled = q === text.trim() && !isLoading
  return (
    <div ref={box} className="top-search" role="search" data-tour="search">
      <AutoComplete
        value={text}
        popupMatchSelectWidth={Math.min(440, window.innerWidth - 16)}
        listHeight={480}
        virtual={false}
        options={groups.map(({ title, suggestions }) => ({
          label: title,
          options: suggestions.map(({ key, ...suggestion }) => ({
            value: key,
            label: <Option {...suggestion} key={key} />,
          })),
        }))}
        notFoundContent={
          text.trim() && (isSettled ? t(hasFailed ? 'failed' : 'common:nothingFound') : t('common:loading'))
        }
        showSearch={{
          onSearch(typed) {
            hasChosen.current = false
            setText(typed)
          },
        }}
        onSelect={(key) =>
          choose(groups.flatMap(({ suggestions }) => suggestions).find((found) => found.key === key))
        }
        onBlur={lookUpCode}
      >
        <Input
          prefix={<SearchOutlined aria-hidden />}
          maxLength={LIMITS.nameLength}
          aria-label={t('label')}
          placeholder={t(role === 'user' ? 'placeholderCustomer' : 'placeholder')}
          onPressEnter={lookUpCode}
        />
      </AutoComplete>
    </div>
  )
}
