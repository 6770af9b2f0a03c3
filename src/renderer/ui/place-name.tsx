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
import type { Container } from '@shared/api/places'
import { Picture } from './picture'

const ICONS = {
  Warehouse: HomeOutlined,
  Container: InboxOutlined,
  Event: CalendarOutlined,
  User: UserOutlined,
}

/** A container is known by its code, everything else by its name. */
export function placeText(place: Pick<PlaceRef, 'type' | 'name' | 'code'>): string {
  return place.type === 'Container' && place.code ? `${place.code} · ${place.name}` : place.name
}

/** A container without a name of its own goes by its type's. */
export function placeOf({ id, code, name, container_type: type }: Container): PlaceRef {
  return { type: 'Container', id, code, name: name || type.name, is_shelf: type.is_shelf, icon: type.icon }
}

export function containerText(container: Container): string {
  return placeText(placeOf(container))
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
