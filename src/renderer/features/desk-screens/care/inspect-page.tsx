import { Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { dayOf } from '@shared/care/days'
import { isDueBy } from '@shared/care/inspections'
import { CIRCUMSTANCES, parseReading, READINGS } from '@shared/care/readings'
import { sortBy } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import type { InspectionForm } from '@renderer/desk/core/desk-state'
import { nameAt } from '@renderer/desk/core/wording'
import { useDesk } from '@renderer/desk/use-desk'
import { fullName, useUser } from '@renderer/session/session'
import { useStock } from '@renderer/station/use-station'
import { useDates } from '@renderer/text/dates'
import { DayInput } from '@renderer/ui/form/day-and-time-input'
import { DeskList } from '../frame/desk-list'
import { CareLayout } from './care-layout'
import { ScanRow } from './scan-row'

const UNITS = { earth_ohms: 'Ω', insulation_megohms: 'MΩ', leakage_milliamps: 'mA' }
const SOON_MS = 30 * 86_400_000
const MAX_ROWS = 200

function set(change: Partial<InspectionForm>): void {
  useDesk.setState(({ inspection }) => ({ inspection: { ...inspection, ...change } }))
}

function Fields(): ReactNode {
  const { t } = useTranslation('care')
  const form = useDesk((desk) => desk.inspection)
  const { inspector, day, readings, note } = form
  const ownName = fullName(useUser())
  const today = dayOf(Date.now(), useDates().zone)
  return (
    <div className="inspection-fields">
      <label>
        {t('inspect.inspector')}
        <Input
          value={inspector}
          placeholder={ownName}
          maxLength={LIMITS.nameLength}
          onChange={({ target }) => set({ inspector: target.value })}
        />
      </label>
      <label>
        {t('inspect.date')}
        <DayInput value={day || today} onChange={(typed) => set({ day: typed })} />
      </label>
      <label>
        {t('inspect.note')}
        <Input value={note} maxLength={1_000} onChange={({ target }) => set({ note: target.value })} />
      </label>
      {READINGS.map((name) => (
        <label key={name}>
          {t(`inspect.reading.${name}`)}
          <Input
            suffix={UNITS[name]}
            maxLength={20}
            value={readings[name] ?? ''}
            status={readings[name]?.trim() && !parseReading(readings[name]) ? 'error' : undefined}
            onChange={({ target }) => set({ readings: { ...readings, [name]: target.value } })}
          />
        </label>
      ))}
      {CIRCUMSTANCES.map((name) => (
        <label key={name}>
          {t(`inspect.${name}`)}
          <Input
            value={form[name]}
            placeholder={t(`inspect.example.${name}`)}
            maxLength={LIMITS.nameLength}
            onChange={({ target }) => set({ [name]: target.value })}
          />
        </label>
      ))}
    </div>
  )
}

function DuePieces(): ReactNode {
  const { t } = useTranslation('care')
  const stock = useStock()
  const dates = useDates()
  const now = Date.now()
  const due = [...(stock?.pieces.values() ?? [])].filter(
    (piece) => piece.place && isDueBy(piece, stock?.articles.get(piece.article_id), now + SOON_MS),
  )
  const title = t('inspect.dueSoon', { count: due.length })
  return (
    <DeskList label={title} hasHeading empty={due.length === 0 && t('inspect.empty')}>
      <ul>
        {sortBy(due, (piece) => [piece.inspection_due_at ?? 0, piece.id])
          .slice(0, MAX_ROWS)
          .map(({ id, article_id, code, place, inspection_due_at: dueAt, inspection_result }) => {
            const article = stock?.articles.get(article_id)
            const state = dueAt
              ? t('inspect.validTo', { date: dates.date(dueAt) })
              : t(inspection_result === 'failed' ? 'inspect.failedTag' : 'inspect.never')
            const isValid = (dueAt ?? 0) > now
            return (
              <ScanRow
                key={id}
                icon={article?.icon ?? null}
                title={`${article?.name} · ${code}`}
                note={`${nameAt(stock, place)} · ${isValid ? state : ''}`}
                warning={isValid ? undefined : state}
              />
            )
          })}
      </ul>
    </DeskList>
  )
}

export default function InspectPage(): ReactNode {
  return (
    <CareLayout mode="inspect">
      <Fields />
      <DuePieces />
    </CareLayout>
  )
}
