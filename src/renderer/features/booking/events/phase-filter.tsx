import './events.css'
import { Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { EventDateName } from '@shared/events/dates'
import { EVENT_STATUSES } from '@shared/events/status'
import type { ListState } from '@renderer/ui/list/use-list-state'

export const OPEN_STATUSES = EVENT_STATUSES.filter(
  (status) => status !== 'closed' && status !== 'cancelled',
).join()

/** What the `phase` in the URL selects. Without one a list shows what is open, but a search looks everywhere. */
function phaseIn(state: ListState): string {
  return state.get('phase') ?? (state.get('q') ? 'all' : 'open')
}

export function phaseQuery(state: ListState): {
  status?: string
  overdue?: boolean
  archived?: boolean
} {
  const phase = phaseIn(state)
  if (phase === 'open') return { status: OPEN_STATUSES }
  if (phase === 'overdue') return { overdue: true }
  if (phase === 'archived') return { archived: true }
  const status = EVENT_STATUSES.find((known) => known === phase)
  return status ? { status } : {}
}

/** Open events come in the order that they are due, past ones with the latest first. */
export function sortForPhase(state: ListState, date: EventDateName): string {
  return ['all', 'closed', 'cancelled', 'archived'].includes(phaseIn(state)) ? `-${date}` : date
}

export function PhaseFilter({ state }: { state: ListState }): ReactNode {
  const { t } = useTranslation('booking')
  return (
    <Select
      className="list-filter narrow-filter"
      popupMatchSelectWidth={200}
      aria-label={t('filter.phase')}
      listHeight={400}
      value={phaseIn(state)}
      onChange={(phase) => state.set({ phase })}
      options={[
        { value: 'open', label: t('filter.open') },
        { value: 'all', label: t('filter.all') },
        { value: 'overdue', label: t('overdue') },
        ...EVENT_STATUSES.map((value) => ({ value, label: t(`desk:status.${value}`) })),
        { value: 'archived', label: t('common:list.archived') },
      ]}
    />
  )
}
