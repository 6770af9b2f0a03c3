import './links.css'
import { Tag } from 'antd'
import { Fragment, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ArticleRef } from '@shared/api/catalog'
import type { PlaceRef } from '@shared/api/fields'
import type { Entity } from '@shared/api/stock'
import { openInfo } from '@renderer/shell/info-dialog'
import { openPlace } from '@renderer/shell/open-found'
import { Picture } from '../basics/picture'
import { PlaceName } from '../basics/place-name'

export function ArticleLink({ article, size = 32 }: { article: ArticleRef; size?: number }): ReactNode {
  return (
    <button type="button" className="text-button" onClick={() => openInfo({ article_id: article.id })}>
      {size > 0 && <Picture name={article.icon} size={size} />}
      {article.name}
    </button>
  )
}

function PieceLink({ id, code }: { id: number; code: string }): ReactNode {
  return (
    <button type="button" className="text-button code" onClick={() => openInfo({ entity_id: id })}>
      {code}
    </button>
  )
}

export function PlaceLink({ place }: { place: PlaceRef }): ReactNode {
  return (
    <button type="button" className="text-button" onClick={() => openPlace(place)}>
      <PlaceName place={place} />
    </button>
  )
}

export function PlacePath({ path }: { path: PlaceRef[] }): ReactNode {
  return (
    <span className="row place-path">
      {path.map((place, index) => (
        <Fragment key={index}>
          {index > 0 && <span aria-hidden>›</span>}
          <PlaceLink place={place} />
        </Fragment>
      ))}
    </span>
  )
}

/** A piece's own code, and what is wrong with it. */
export function EntityLabel({ entity: { id, code, condition, supplier } }: { entity: Entity }): ReactNode {
  const { t } = useTranslation('stock')
  return (
    <span className="row">
      {code ? <PieceLink id={id} code={code.code} /> : <span className="muted uncoded">{t('uncoded')}</span>}
      {supplier && <Tag>{supplier.name}</Tag>}
      {condition !== 'ok' && <Tag color="error">{t(`condition.${condition}`)}</Tag>}
    </span>
  )
}
