import { CloseOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form, type FormRule } from 'antd'
import { useRef, useState, type AriaAttributes, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import {
  completeDates,
  dateOutOfOrder,
  EVENT_DATES,
  mapDates,
  type EventDateName,
} from '@shared/events/dates'
import { useDates } from '@renderer/text/dates'
import { isDay, readTime } from '@renderer/text/day-and-time-text'
import { FormSection } from '@renderer/ui/form/common-fields'
import { DayInput, TimeInput } from '@renderer/ui/form/day-and-time-input'
import { EventTimeline } from './event-timeline'
import { moveAlong, toInstant, type WallClock } from '@renderer/text/wall-clock'

export type DateValues = Record<EventDateName, WallClock>

const OUTER_DATES = EVENT_DATES.filter((name) => name !== 'start_at' && name !== 'end_at')
const EMPTY: WallClock = { day: '', time: '' }

interface WallClockInputProps extends AriaAttributes {
  id?: string
  label: string
  value?: WallClock
  onChange?: (value: WallClock) => void
  isOptional: boolean
}

/** Day and time are plain text, so this device's time zone plays no part. */
function WallClockInput({
  id,
  label,
  value = EMPTY,
  onChange,
  isOptional,
  ...aria
}: WallClockInputProps): ReactNode {
  const { t } = useTranslation('booking')
  return (
    <div className="wall-clock">
      <DayInput {...aria} id={id} value={value.day} onChange={(day) => onChange?.({ ...value, day })} />
      <TimeInput
        aria-label={t('dates.timeOf', { label })}
        value={value.time}
        onChange={(time) => onChange?.({ ...value, time })}
      />
      {isOptional && (
        <Button
          type="text"
          icon={<CloseOutlined aria-hidden />}
          aria-label={t('dates.clear', { label })}
          style={{ visibility: value.day || value.time ? undefined : 'hidden' }}
          onClick={() => onChange?.(EMPTY)}
        />
      )}
    </div>
  )
}

interface DateFieldProps {
  name: EventDateName
  isOptional?: boolean
  onChange?: (value: WallClock) => void
}

export function DateField({
  name,
  isOptional = name !== 'start_at' && name !== 'end_at',
  onChange,
}: DateFieldProps): ReactNode {
  const { t } = useTranslation('booking')
  const { zone, inZone } = useDates()
  const chosenDay = Form.useWatch<WallClock | undefined>(name)?.day ?? ''
  function problemOf({ day, time }: WallClock): string | null {
    if (!day && isOptional && !time) return null
    if (!day) return t('common:form.required')
    if (!isDay(day)) return t('common:form.wrongDay')
    if (!time) return t('dates.needsTime')
    if (!readTime(time)) return t('dates.wrongTime')
    return toInstant({ day, time }, zone) ? null : t('dates.skipped')
  }
  const rule: FormRule = {
    validateTrigger: 'onSubmit',
    validator: (_, value: WallClock) => {
      const problem = problemOf(value)
      return problem ? Promise.reject(new Error(problem)) : Promise.resolve()
    },
  }
  const label = t(`dates.${name}`)
  // The weekday gives a mistyped date away.
  const spelled = isDay(chosenDay) && inZone(chosenDay).toLocaleString({ dateStyle: 'full' })
  return (
    <Form.Item name={name} label={label} extra={spelled} required={!isOptional} rules={[rule]}>
      <WallClockInput label={label} isOptional={isOptional} onChange={onChange} />
    </Form.Item>
  )
}

function TimelineOfForm(): ReactNode {
  const { zone } = useDates()
  const values = Form.useWatch((all: DateValues) => all)
  if (!values?.start_at) return null
  const given = mapDates(values, (value) => {
    const instant = isDay(value.day) && toInstant(value, zone)
    return instant ? Date.parse(instant) : null
  })
  const { start_at, end_at } = given
  const dates = start_at && end_at && completeDates({ ...given, start_at, end_at })
  return dates && !dateOutOfOrder(dates) ? <EventTimeline dates={dates} /> : null
}

/** Start and end, and on request the four dates around them. A new first day takes the other days along. */
export function DateFields({ initial }: { initial: DateValues }): ReactNode {
  const { t } = useTranslation('booking')
  const { zone } = useDates()
  const form = Form.useFormInstance<DateValues>()
  const [showsAll, setShowsAll] = useState(OUTER_DATES.some((name) => initial[name].day))
  const firstDay = useRef(initial.start_at.day)
  // A year that is being typed passes through others, so each keystroke starts again from how things stood before.
  const origin = useRef<{ day: string; values: DateValues }>(undefined)
  const settle = (): void => void (origin.current = undefined)

  function followStart({ day }: WallClock): void {
    if (!isDay(day) || day === firstDay.current) return
    const { day: from, values } = (origin.current ??= {
      day: firstDay.current,
      values: form.getFieldsValue(),
    })
    firstDay.current = day
    for (const name of EVENT_DATES.filter((name) => name !== 'start_at')) {
      const value = values[name]
      if (from && isDay(value.day))
        form.setFieldValue(name, { ...value, day: moveAlong(value.day, from, day) })
      else if (name === 'end_at' && !value.day) form.setFieldValue(name, { ...value, day })
    }
  }

  return (
    <FormSection title={t('dates.title')}>
      <div className="date-grid" onBlur={settle}>
        <DateField name="start_at" onChange={followStart} />
        <DateField name="end_at" onChange={settle} />
      </div>
      <div className="date-grid" hidden={!showsAll}>
        <DateField name="assembling_start_at" onChange={settle} />
        <DateField name="dismantling_end_at" onChange={settle} />
        <DateField name="shipment_to_start_at" onChange={settle} />
        <DateField name="shipment_from_end_at" onChange={settle} />
      </div>
      {!showsAll && (
        <Button className="more-dates" icon={<PlusOutlined aria-hidden />} onClick={() => setShowsAll(true)}>
          {t('dates.more')}
        </Button>
      )}
      <TimelineOfForm />
      {zone !== Intl.DateTimeFormat().resolvedOptions().timeZone && (
        <p className="muted">{t('dates.zone', { zone })}</p>
      )}
    </FormSection>
  )
}
