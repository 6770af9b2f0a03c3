import { useMutation, useQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Container } from '@shared/api/places'
import type { Entity } from '@shared/api/stock'
import { indexBy, mustGet, sum } from '@shared/iterables'
import { isSnakeOrder, snakeOrder, withShelf, type PlacedShelf } from '@shared/warehouse-map'
import { api } from '@renderer/api/api'
import { eachPage } from '@renderer/api/each-page'
import { toast } from '@renderer/shell/toast'
import { LeaveGuard } from '@renderer/ui/form/leave-guard'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { useListState } from '@renderer/ui/list/use-list-state'
import { FloorPlan } from './floor-plan'
import { SelectedShelf, UnplacedShelves } from './shelf-panels'
import { mapChanges, readMap } from './stored-map'

interface MapEditorProps {
  warehouseId: number
  shelves: Container[]
  onSaved: () => Promise<unknown>
}

/** For each container of the warehouse, how many pieces of the article are in it at any depth. */
function useAmounts(warehouseId: number, articleId: number | undefined): Map<number, number> | undefined {
  async function load(): Promise<Map<number, number>> {
    const amounts = new Map<number, number>()
    const query = { article_id: articleId, packable_type: 'Warehouse', packable_id: warehouseId, deep: true }
    for await (const page of eachPage<Entity>('GET stock', query)) {
      for (const { path, amount } of page) {
        const id = path[1]?.id ?? 0
        amounts.set(id, (amounts.get(id) ?? 0) + amount)
      }
    }
    return amounts
  }
  return useQuery({
    queryKey: ['GET stock', 'map', warehouseId, articleId],
    queryFn: load,
    enabled: articleId !== undefined,
  }).data
}

export function MapEditor({ warehouseId, shelves: latest, onSaved }: MapEditorProps): ReactNode {
  const { t } = useTranslation('places')
  const state = useListState()
  // A draft keeps the shelves that it began with, so that saving it over someone else's map is a conflict.
  const [draft, setDraft] = useState<{ shelves: Container[]; placed: PlacedShelf[] }>()
  const { shelves, placed } = draft ?? { shelves: latest, placed: readMap(latest) }
  const change = (next: PlacedShelf[]): void => setDraft({ shelves, placed: next })
  const [selectedId, setSelectedId] = useState<number>()
  const articleId = state.getNumber('article')
  const amounts = useAmounts(warehouseId, articleId)
  const save = useMutation({
    mutationFn: () =>
      api('PUT warehouses/{id}/map', {
        params: { id: warehouseId },
        body: { shelves: mapChanges(shelves, placed) },
      }).finally(onSaved),
    onSuccess() {
      setDraft(undefined)
      toast.success(t('common:form.saved'))
    },
  })

  const byId = indexBy(shelves, ({ id }) => id)
  const selected = placed.find(({ id }) => id === selectedId)
  const onMap = sum(placed, ({ id }) => amounts?.get(id) ?? 0)
  return (
    <div className="map-editor">
      <LeaveGuard isEdited={() => draft !== undefined} param="warehouse" />
      <div className="panel">
        <div className="list-toolbar">
          <RemoteSelect
            route="GET articles"
            className="search-box"
            aria-label={t('map.find')}
            placeholder={t('map.find')}
            value={articleId}
            onChange={(article) => state.set({ article })}
          />
          <span role="status">
            {amounts &&
              t('map.found', { onMap, elsewhere: sum(amounts.values(), (amount) => amount) - onMap })}
          </span>
          <div className="row push-right">
            {draft && <Button onClick={() => setDraft(undefined)}>{t('common:form.leave')}</Button>}
            <Button type="primary" disabled={!draft} loading={save.isPending} onClick={() => save.mutate()}>
              {t('common:save')}
            </Button>
          </div>
        </div>
        <FloorPlan
          placed={placed}
          shelves={byId}
          amounts={amounts}
          selectedId={selectedId}
          onSelect={setSelectedId}
          onMove={(shelf) => change(withShelf(placed, shelf))}
        />
      </div>
      <div className="stack">
        <UnplacedShelves shelves={shelves} placed={placed} onChange={change} />
        {selected && (
          <SelectedShelf
            shelf={mustGet(byId, selected.id)}
            spot={selected}
            placed={placed}
            onChange={change}
          />
        )}
        <section className="panel">
          <h2>{t('map.walk')}</h2>
          <p className="muted">{t(isSnakeOrder(placed) ? 'map.walkFollows' : 'map.walkByHand')}</p>
          {!isSnakeOrder(placed) && (
            <Button onClick={() => change(snakeOrder(placed))}>{t('map.walkReset')}</Button>
          )}
        </section>
      </div>
    </div>
  )
}
