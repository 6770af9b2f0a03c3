import { Select, type SelectProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlaceRef } from '@shared/api/fields'
import {
  PLACE_TYPES,
  placeId,
  placeKey,
  placeType,
  type PlaceKey,
  type PlaceType,
} from '@shared/stock/places'
import { useApiQuery } from '@renderer/api/use-api'
import { PlaceName } from '../basics/place-name'
import { useDebounced } from '../basics/use-debounced'

interface PlaceSelectProps extends Omit<
  SelectProps<PlaceKey>,
  'options' | 'onChange' | 'showSearch' | 'mode'
> {
  onChange?: (key: PlaceKey | undefined, place: PlaceRef | undefined) => void
  types?: readonly PlaceType[]
}

const keyOf = (place: PlaceRef): PlaceKey => placeKey(place.type, place.id)

/** Picks a warehouse, container, event or person by name or code. Its value is such as `Container:12`. */
export function PlaceSelect({ types = PLACE_TYPES, onChange, ...select }: PlaceSelectProps): ReactNode {
  const { t } = useTranslation()
  const { value } = select
  const [search, setSearch] = useState('')
  const q = useDebounced(search.trim())
  const list = useApiQuery('GET places', {
    query: { q, types: types.join(), per_page: 30 },
    keepPrevious: true,
    quiet: true,
  })
  const found = list.data?.data ?? []
  const listed = found.find((place) => keyOf(place) === value)
  const lookup = useApiQuery('GET places', {
    query: value ? { types: placeType(value), ids: placeId(value) } : undefined,
    enabled: Boolean(value) && !listed,
    quiet: true,
  })
  const chosen = listed ?? lookup.data?.data[0]

  const groups = types.map((type) => ({
    label: t(`placeType.${type}`),
    options: found
      .filter((place) => place.type === type)
      .map((place) => ({ value: keyOf(place), label: <PlaceName place={place} /> })),
  }))
  return (
    <Select<PlaceKey>
      loading={list.isFetching}
      placeholder={t('placeSearch')}
      showSearch={{ filterOption: false, onSearch: setSearch }}
      onOpenChange={(isOpen) => isOpen || setSearch('')}
      options={groups.filter(({ options }) => options.length > 0)}
      labelRender={() => (chosen ? <PlaceName place={chosen} /> : '…')}
      notFoundContent={list.isError ? list.error.text : t(list.isFetching ? 'loading' : 'nothingFound')}
      onChange={(key) =>
        onChange?.(
          key,
          found.find((place) => keyOf(place) === key),
        )
      }
      {...select}
    />
  )
}
