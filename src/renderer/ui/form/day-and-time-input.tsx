// The browser's own date and time inputs follow its language, not the app's: on an English PC, a German form
// would put the month first. So these are text fields, and the browser supplies only its picker.
import { CalendarOutlined, ClockCircleOutlined } from '@ant-design/icons'
import { Input, type InputProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { dayAfter } from '@shared/care/days'
import { useDates } from '@renderer/text/dates'
import { readDay, readTime } from '@renderer/text/day-and-time-text'

const ICONS = { date: CalendarOutlined, time: ClockCircleOutlined }
const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 }

interface Props extends Omit<InputProps, 'value' | 'onChange' | 'type'> {
  value?: string
  /** Text that cannot be read is passed on as it is, so that a form refuses it rather than saving nothing. */
  onChange?: (value: string) => void
}

interface Notation {
  type: keyof typeof ICONS
  read(typed: string): string | null
  show(value: string): string
  step(value: string, by: number): string
}

function PickerInput({
  notation,
  value = '',
  onChange,
  ...input
}: Props & { notation: Notation }): ReactNode {
  const { type, read, show, step } = notation
  const [typed, setTyped] = useState<string>()
  const readable = read(value)
  const Icon = ICONS[type]

  function pick(picked: string): void {
    setTyped(undefined)
    onChange?.(picked)
  }

  const picker = (
    <>
      <input
        type={type}
        className="native-picker"
        aria-hidden
        tabIndex={-1}
        value={readable ?? ''}
        onClick={(event) => {
          // antd would move the focus to the text, which on a phone brings up the keyboard.
          event.stopPropagation()
          event.currentTarget.showPicker?.()
        }}
        onChange={({ target }) => pick(target.value)}
      />
      <Icon aria-hidden />
    </>
  )
  return (
    <Input
      {...input}
      autoComplete="off"
      suffix={picker}
      value={typed ?? (readable ? show(readable) : value)}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value)
        onChange?.(read(target.value) ?? target.value.trim())
      }}
      onKeyDown={(event) => {
        const by = ARROW_STEPS[event.key]
        if (!by || !readable) return
        event.preventDefault()
        pick(step(readable, by))
      }}
    />
  )
}

/** Its value is such as `2027-07-01`. The arrow keys go to the next day and the one before. */
export function DayInput(props: Props): ReactNode {
  const { t } = useTranslation()
  const notation: Notation = {
    type: 'date',
    read: readDay,
    show: useDates().date,
    step: (day, days) => dayAfter(day, { days }),
  }
  return <PickerInput placeholder={t('form.dayFormat')} {...props} notation={notation} />
}

const TIME_NOTATION: Notation = {
  type: 'time',
  read: readTime,
  show: (time) => time,
  step: (time, hours) => `${(parseInt(time) + hours + 24) % 24}${time.slice(2)}`.padStart(5, '0'),
}

/** Its value is such as `09:30`. The arrow keys change the hour. */
export function TimeInput(props: Props): ReactNode {
  const { t } = useTranslation()
  return <PickerInput placeholder={t('form.timeFormat')} {...props} notation={TIME_NOTATION} />
}
