import { CheckOutlined, PlusOutlined } from '@ant-design/icons'
import { memo, useEffect, useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { enterCode } from '@renderer/desk/use-desk'
import { Picture } from '@renderer/ui/basics/picture'

interface LineRowProps {
  name: string
  code: string
  icon: string | null
  done: number
  /** Without it, the row only says how many there are. */
  total?: number
  note?: string
  warning?: string
  /** Uncoded pieces can be booked without a label to scan. */
  canAdd?: boolean
  isCurrent?: boolean
  /** Otherwise the current row scrolls itself into view. */
  isScrolledByList?: boolean
}

/** Its props are plain values, so that a scan redraws one row of a long list. */
export const LineRow = memo(function LineRow(props: LineRowProps): ReactNode {
  const { name, code, icon, done, total, note, warning, canAdd, isCurrent, isScrolledByList } = props
  const { t } = useTranslation('desk')
  const row = useRef<HTMLLIElement>(null)
  useEffect(() => {
    // Scrolling forces a layout of the whole list, which can wait until the verdict is painted.
    const timer =
      isCurrent && !isScrolledByList
        ? setTimeout(() => row.current?.scrollIntoView({ block: 'nearest' }), 60)
        : undefined
    return () => clearTimeout(timer)
  }, [isCurrent, isScrolledByList, done])
  const state = total === undefined || done < total ? 'open' : done === total ? 'complete' : 'surplus'
  return (
    <li ref={row} className={`line-row ${state}`} aria-current={isCurrent || undefined}>
      <Picture name={icon} size={40} />
      <div className="desk-row-text">
        <div>{name}</div>
        <small>
          {[code, note].filter(Boolean).join(' · ')}{' '}
          {warning && <span className="line-warning">{warning}</span>}
        </small>
      </div>
      {total !== undefined && <progress aria-hidden max={total || 1} value={done} />}
      <span className="line-count">{total === undefined ? done : `${done} / ${total}`}</span>
      {total !== undefined &&
        (state === 'open' && canAdd ? (
          <button
            type="button"
            className="desk-row-button"
            aria-label={t('list.add', { name })}
            onClick={() => enterCode(code)}
          >
            <PlusOutlined aria-hidden />
          </button>
        ) : (
          <span className="line-mark">{state === 'complete' && <CheckOutlined aria-hidden />}</span>
        ))}
    </li>
  )
})
