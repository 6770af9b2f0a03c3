import { SearchOutlined } from '@ant-design/icons'
import { Input } from 'antd'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '@shared/limits'
import { useDebounced } from '../basics/use-debounced'

interface SearchBoxProps {
  value: string
  onSearch: (text: string) => void
  placeholder?: string
}

export function SearchBox({ value, onSearch, placeholder }: SearchBoxProps): ReactNode {
  const { t } = useTranslation()
  const [text, setText] = useState(value)
  const settled = useDebounced(text.trim())
  const report = useEffectEvent((typed: string) => typed !== value && onSearch(typed))
  const adopt = useEffectEvent((given: string) => given !== settled && setText(given))
  useEffect(() => void report(settled), [settled])
  useEffect(() => void adopt(value), [value])
  return (
    <Input
      type="search"
      className="search-box"
      allowClear
      maxLength={LIMITS.nameLength}
      prefix={<SearchOutlined aria-hidden />}
      aria-label={t('list.search')}
      placeholder={placeholder ?? t('list.search')}
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  )
}
