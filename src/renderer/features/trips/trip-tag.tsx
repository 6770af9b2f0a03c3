import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { TripState } from '@shared/api/replica'

export function TripTag({ trip: { signed_by, departed_at } }: { trip: TripState }): ReactNode {
  const { t } = useTranslation('trips')
  if (signed_by) return <Tag color="success">{t('signedBy', { name: signed_by })}</Tag>
  return (
    <Tag color={departed_at === null ? undefined : 'processing'}>
      {t(departed_at === null ? 'planned' : 'underWay')}
    </Tag>
  )
}
