import './map.css'
import { useQuery } from '@tanstack/react-query'
import { Empty, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Container } from '@shared/api/places'
import { LIMITS } from '@shared/limits'
import { eachPage } from '@renderer/api/each-page'
import { useApiQuery } from '@renderer/api/use-api'
import { QueryState } from '@renderer/ui/basics/query-state'
import { AddButton } from '@renderer/ui/list/add-button'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { MapEditor } from './map-editor'

async function loadShelves(warehouseId: number): Promise<Container[]> {
  const shelves: Container[] = []
  const query = { parent_type: 'Warehouse', parent_id: warehouseId, is_shelf: true, sort: 'code' }
  for await (const page of eachPage<Container>('GET containers', query)) shelves.push(...page)
  return shelves
}

function Missing({ text, to, action }: { text: string; to: string; action: string }): ReactNode {
  return (
    <div className="panel">
      <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={text}>
        <AddButton to={to}>{action}</AddButton>
      </Empty>
    </div>
  )
}

function WarehouseMap({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('places')
  const query = useQuery({ queryKey: ['GET containers', 'map', id], queryFn: () => loadShelves(id) })
  return (
    <QueryState query={query}>
      {(shelves) =>
        shelves.length > 0 ? (
          <MapEditor warehouseId={id} shelves={shelves} onSaved={query.refetch} />
        ) : (
          <Missing
            text={t('shelf.empty')}
            to={`/admin/warehouses/edit/${id}?tab=shelves`}
            action={t('shelf.add')}
          />
        )
      }
    </QueryState>
  )
}

export default function MapPage(): ReactNode {
  const { t } = useTranslation('places')
  const state = useListState()
  const warehouses = useApiQuery('GET warehouses', { query: { per_page: LIMITS.perPage, sort: 'id' } })
  const options = warehouses.data?.data.map(({ id, name }) => ({ value: id, label: name })) ?? []
  const chosen = options.find(({ value }) => value === state.getNumber('warehouse')) ?? options[0]
  return (
    <Page
      title={t('map.title')}
      backTo="/admin/warehouses"
      actions={
        chosen && (
          <Select
            className="list-filter"
            aria-label={t('common:placeType.Warehouse')}
            value={chosen.value}
            options={options}
            onChange={(warehouse) => state.set({ warehouse })}
          />
        )
      }
    >
      <QueryState query={warehouses}>
        {() =>
          chosen ? (
            <WarehouseMap key={chosen.value} id={chosen.value} />
          ) : (
            <Missing text={t('warehouse.empty')} to="/admin/warehouses/add" action={t('warehouse.add')} />
          )
        }
      </QueryState>
    </Page>
  )
}
