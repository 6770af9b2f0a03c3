import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlaceType } from '@shared/stock/places'
import { openInfo } from '@renderer/shell/info-dialog'
import { Picture } from '../basics/picture'
import { PlaceName } from '../basics/place-name'
import { RecordList } from '../list/record-list'

interface PlaceStockListProps {
  place: { packable_type: PlaceType; packable_id: number }
  empty: string
}

/** Everything in a place, with what is in the containers there. */
export function PlaceStockList({ place, empty }: PlaceStockListProps): ReactNode {
  const { t } = useTranslation()
  return (
    <RecordList
      route="GET stock"
      query={{ ...place, deep: true }}
      urlPrefix="stock_"
      empty={empty}
      columns={[
        {
          title: t('article'),
          render: ({ id, code, article }) => (
            <div className="name-cell">
              <Picture name={article.icon} size={32} />
              <Button
                type="link"
                className="inline-link"
                onClick={() => openInfo(code ? { entity_id: id } : { article_id: article.id })}
              >
                {article.name}
              </Button>
            </div>
          ),
        },
        { title: t('code'), render: (entity) => <span className="code">{entity.code?.code}</span> },
        { title: t('ledger:place'), render: (entity) => <PlaceName place={entity.packable} /> },
        { title: t('amount'), align: 'right', render: (entity) => entity.amount },
      ]}
    />
  )
}
