import {
  DndContext,
  PointerSensor,
  useDraggable,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core'
import type { KeyboardEvent, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Container } from '@shared/api/places'
import { mustGet } from '@shared/iterables'
import type { PlacedShelf } from '@shared/warehouse-map'

const CELL_PX = 26
const LEAST = { columns: 26, rows: 18 }
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const DRAG_START = { activationConstraint: { distance: 4 } }

const toCells = (pixels = 0): number => Math.round(pixels / CELL_PX)

interface FloorPlanProps {
  /** In walking order. */
  placed: PlacedShelf[]
  shelves: Map<number, Container>
  /** Of the article that is looked for, by shelf. */
  amounts?: Map<number, number>
  selectedId?: number
  onSelect: (id: number) => void
  onMove: (shelf: PlacedShelf) => void
}

function Shelf({ spot, plan }: { spot: PlacedShelf; plan: FloorPlanProps }): ReactNode {
  const { t } = useTranslation('places')
  const { id, x, y, width, height } = spot
  const { setNodeRef, listeners, transform } = useDraggable({ id })
  const { code, name } = mustGet(plan.shelves, id)
  const amount = plan.amounts?.get(id)
  const stop = plan.placed.indexOf(spot) + 1

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key]
    if (!arrow) return
    event.preventDefault()
    const [right, down] = arrow
    plan.onMove(
      event.shiftKey
        ? { ...spot, width: width + right, height: height + down }
        : { ...spot, x: x + right, y: y + down },
    )
  }

  return (
    <button
      {...listeners}
      ref={setNodeRef}
      type="button"
      className="map-shelf"
      title={`${t('map.stop')} ${stop}: ${code} ${name}`}
      aria-pressed={plan.selectedId === id}
      data-found={amount !== undefined}
      data-upright={height > width}
      style={{
        left: (x + toCells(transform?.x)) * CELL_PX,
        top: (y + toCells(transform?.y)) * CELL_PX,
        width: width * CELL_PX,
        height: height * CELL_PX,
      }}
      onFocus={() => plan.onSelect(id)}
      onClick={() => plan.onSelect(id)}
      onKeyDown={onKeyDown}
    >
      <span className="map-stop">{stop}</span>
      <span className="map-label">
        <strong>{name || code}</strong>
        <span>{amount === undefined ? name && code : t('stock:pieces', { count: amount })}</span>
      </span>
    </button>
  )
}

export function FloorPlan(plan: FloorPlanProps): ReactNode {
  const { t } = useTranslation('places')
  const { placed } = plan
  const sensors = useSensors(useSensor(PointerSensor, DRAG_START))
  const size = {
    minWidth: Math.max(LEAST.columns, ...placed.map(({ x, width }) => x + width + 2)) * CELL_PX,
    height: Math.max(LEAST.rows, ...placed.map(({ y, height }) => y + height + 3)) * CELL_PX,
  }
  const walk = placed.map(
    ({ x, y, width, height }) => `${(x + width / 2) * CELL_PX},${(y + height / 2) * CELL_PX}`,
  )

  function drop({ active, delta }: DragEndEvent): void {
    const spot = placed.find(({ id }) => id === active.id)
    if (spot)
      plan.onMove({
        ...spot,
        x: Math.max(0, spot.x + toCells(delta.x)),
        y: Math.max(0, spot.y + toCells(delta.y)),
      })
  }

  // The library's announcements are English and tell of ids; the keyboard has its own way here.
  const silent = (): undefined => undefined
  const accessibility = {
    announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
    screenReaderInstructions: { draggable: '' },
  }
  return (
    <DndContext sensors={sensors} accessibility={accessibility} onDragEnd={drop}>
      <div className="map-scroller" role="group" aria-label={t('map.title')} tabIndex={0}>
        <div className="map-floor" style={{ ...size, backgroundSize: `${CELL_PX}px ${CELL_PX}px` }}>
          <svg aria-hidden>
            <polyline points={walk.join(' ')} />
          </svg>
          {/* By id: an element that changes its position among the others would lose the focus. */}
          {placed
            .toSorted((one, other) => one.id - other.id)
            .map((spot) => (
              <Shelf key={spot.id} spot={spot} plan={plan} />
            ))}
        </div>
      </div>
      <p className="muted map-hint">{t(placed.length > 0 ? 'map.hint' : 'map.empty')}</p>
    </DndContext>
  )
}
