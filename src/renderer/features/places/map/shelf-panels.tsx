import { PlusOutlined } from '@ant-design/icons'
import { Button, InputNumber } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Container } from '@shared/api/places'
import { fits, freeSpot, withoutShelf, withShelf, type PlacedShelf } from '@shared/warehouse-map'
import { openInfo } from '@renderer/shell/info-dialog'

const MEASURES = ['x', 'y', 'width', 'height'] as const

interface PanelProps {
  placed: PlacedShelf[]
  onChange: (placed: PlacedShelf[]) => void
}

function withNewShelf(placed: PlacedShelf[], { id }: Container): PlacedShelf[] {
  const spot = freeSpot(placed, id)
  return spot ? withShelf(placed, spot) : placed
}

export function UnplacedShelves({
  shelves,
  placed,
  onChange,
}: PanelProps & { shelves: Container[] }): ReactNode {
  const { t } = useTranslation('places')
  const unplaced = shelves.filter((shelf) => placed.every(({ id }) => id !== shelf.id))
  if (unplaced.length === 0) return null
  return (
    <section className="panel">
      <h2>{t('map.unplaced')}</h2>
      <div className="row">
        {unplaced.map((shelf) => (
          <Button
            key={shelf.id}
            icon={<PlusOutlined aria-hidden />}
            onClick={() => onChange(withNewShelf(placed, shelf))}
          >
            {shelf.name || shelf.code}
          </Button>
        ))}
        <Button type="primary" ghost block onClick={() => onChange(unplaced.reduce(withNewShelf, placed))}>
          {t('map.placeAll')}
        </Button>
      </div>
    </section>
  )
}

export function SelectedShelf({
  shelf,
  spot,
  placed,
  onChange,
}: PanelProps & { shelf: Container; spot: PlacedShelf }): ReactNode {
  const { t } = useTranslation('places')
  const turned = { ...spot, width: spot.height, height: spot.width }
  const others = placed.filter((other) => other !== spot)
  return (
    <section className="panel">
      <h2>
        {shelf.name} <span className={shelf.name && 'muted'}>{shelf.code}</span>
      </h2>
      <div className="map-fields">
        {MEASURES.map((name) => (
          <label key={name}>
            {t(`map.${name}`)}
            <InputNumber
              precision={0}
              value={spot[name]}
              onChange={(value) =>
                value !== null && onChange(withShelf(placed, { ...spot, [name]: Math.round(value) }))
              }
            />
          </label>
        ))}
        <label>
          {t('map.stop')}
          <InputNumber
            precision={0}
            min={1}
            max={placed.length}
            value={placed.indexOf(spot) + 1}
            onChange={(stop) => stop && onChange(others.toSpliced(stop - 1, 0, spot))}
          />
        </label>
        <Button disabled={!fits(placed, turned)} onClick={() => onChange(withShelf(placed, turned))}>
          {t('map.turn')}
        </Button>
        <Button onClick={() => openInfo({ container_id: shelf.id })}>{t('container.contents')}</Button>
        <Button onClick={() => onChange(withoutShelf(placed, spot.id))}>{t('common:remove')}</Button>
      </div>
    </section>
  )
}
