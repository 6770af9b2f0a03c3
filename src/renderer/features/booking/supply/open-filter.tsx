import { Segmented } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useListState } from '@renderer/ui/list/use-list-state'

export function useShowsOpen(): boolean {
  return useListState().get('show') !== 'ended'
}

/** Between what is open and what is closed or cancelled. */
export function OpenFilter(): ReactNode {
  const { t } = useTranslation('supply')
  const state = useListState()
  return (
    <Segmented
      aria-label={t('booking:filter.phase')}
      value={useShowsOpen() ? 'open' : 'ended'}
      options={['open', 'ended'].map((value) => ({ value, label: t(`show.${value}`) }))}
      onChange={(show) => state.set({ show })}
    />
  )
}
