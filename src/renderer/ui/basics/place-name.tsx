import {
  CalendarOutlined,
  DatabaseOutlined,
  HomeOutlined,
  InboxOutlined,
  UserOutlined,
} from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlaceRef } from '@shared/api/fields'
import { placeText } from '@renderer/text/place-text'
import { Picture } from './picture'

const ICONS = {
  Warehouse: HomeOutlined,
  Container: InboxOutlined,
  Event: CalendarOutlined,
  User: UserOutlined,
}

export function PlaceIcon({ place }: { place: Pick<PlaceRef, 'type' | 'icon' | 'is_shelf'> }): ReactNode {
  if (place.icon) return <Picture name={place.icon} size={18} />
  const Icon = place.is_shelf ? DatabaseOutlined : (ICONS[place.type] ?? HomeOutlined)
  return <Icon aria-hidden />
}

/** No place means all of them. */
export function PlaceName({ place }: { place: PlaceRef | null | undefined }): ReactNode {
  const { t } = useTranslation()
  if (!place) return t('all')
  return (
    <span className="place-name">
      <PlaceIcon place={place} /> {placeText(place)}
    </span>
  )
}
