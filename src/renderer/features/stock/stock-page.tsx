import { Checkbox, Empty, Segmented, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import type { ApiQuery } from '@shared/api/api'
import type { Article } from '@shared/api/catalog'
import { CONDITIONS, PLACE_TYPES, placeId, placeType, type PlaceKey } from '@shared/stock/places'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { useStationSettings } from '@renderer/device/station-settings'
import { whereText } from '@renderer/text/where-text'
import { PlaceSelect } from '@renderer/ui/form/place-select'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { RecordList, type Column } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { ArticleLink, EntityLabel, PlacePath } from '@renderer/ui/stock/links'

const VIEWS = ['article', 'place', 'all'] as const
const COUNTS = ['total', 'in_warehouses', 'on_events', 'with_people', 'blocked'] as const
const PLACE_KEY = new RegExp(`^(${PLACE_TYPES.join('|')}):[1-9]\\d*$`)

function ByArticle(): ReactNode {
  const { t } = useTranslation('stock')
  const state = useListState()
  const group = state.getNumber('group')
  const hereId = useStationSettings((station) => station.warehouseId)
  const where: Column<Article> = {
    title: t('supply:where'),
    responsive: ['lg'],
    width: 150,
    render: ({ stock }) => whereText(t, stock?.warehouses ?? [], hereId),
  }
  const { hasSites } = useSupplyUses()
  const counts = COUNTS.map((key): Column<Article> => ({
    title: t(`count.${key}`),
    align: 'right',
    render: ({ stock }) => (
      <>
        {stock?.[key] || <span className="muted">–</span>}
        {key === 'total' && Boolean(stock?.hired) && (
          <div data-note className="muted stock-note">
            {t('supply:plusHired', { count: stock?.hired })}
          </div>
        )}
      </>
    ),
  }))
  return (
    <RecordList
      route="GET articles"
      query={{ article_group_id: group }}
      empty={t(group ? 'common:nothingFound' : 'noArticles')}
      filters={
        <RemoteSelect
          route="GET articlegroups"
          style={{ width: 220 }}
          aria-label={t('group')}
          placeholder={t('allGroups')}
          value={group}
          onChange={(id?: number) => state.set({ group: id })}
        />
      }
      columns={[
        { title: t('common:article'), sort: 'name', render: (article) => <ArticleLink article={article} /> },
        {
          title: t('inventoryNumber'),
          sort: 'code',
          responsive: ['md'],
          render: ({ code }) => <span className="code">{code}</span>,
        },
        ...(hasSites ? [where] : []),
        ...counts,
      ]}
    />
  )
}

function Entities({ query, empty }: { query?: Partial<ApiQuery<'GET stock'>>; empty: string }): ReactNode {
  const { t } = useTranslation('stock')
  const state = useListState()
  const condition = CONDITIONS.find((value) => value === state.get('condition'))
  return (
    <RecordList
      route="GET stock"
      query={{ ...query, condition }}
      empty={condition ? t('common:nothingFound') : empty}
      filters={
        <Select
          allowClear
          style={{ width: 180 }}
          aria-label={t('condition.title')}
          placeholder={t('condition.any')}
          value={condition}
          options={CONDITIONS.map((value) => ({ value, label: t(`condition.${value}`) }))}
          onChange={(next?: string) => state.set({ condition: next })}
        />
      }
      columns={[
        {
          title: t('common:article'),
          sort: 'article',
          width: '32%',
          render: ({ article }) => <ArticleLink article={article} />,
        },
        { title: t('piece'), sort: 'code', render: (entity) => <EntityLabel entity={entity} /> },
        { title: t('place'), render: ({ path }) => <PlacePath path={path} /> },
        { title: t('common:amount'), sort: 'amount', align: 'right', render: ({ amount }) => amount },
      ]}
    />
  )
}

function ByPlace(): ReactNode {
  const { t } = useTranslation('stock')
  const state = useListState()
  const place = PLACE_KEY.exec(state.get('place') ?? '')?.[0] as PlaceKey | undefined
  const deep = state.get('loose') === undefined
  return (
    <>
      <div className="row" style={{ gap: 16 }}>
        <PlaceSelect
          style={{ width: 360, maxWidth: '100%' }}
          aria-label={t('place')}
          value={place}
          onChange={(key) => state.set({ place: key })}
        />
        <Checkbox checked={deep} onChange={({ target }) => state.set({ loose: target.checked ? null : 1 })}>
          {t('deep')}
        </Checkbox>
      </div>
      {place ? (
        <Entities
          query={{ packable_type: placeType(place), packable_id: placeId(place), deep }}
          empty={t('emptyPlace')}
        />
      ) : (
        <div className="panel">
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t('choosePlace')} />
        </div>
      )}
    </>
  )
}

export default function StockPage(): ReactNode {
  const { t } = useTranslation('stock')
  const [params, setParams] = useSearchParams()
  const view = VIEWS.find((name) => name === params.get('view')) ?? 'article'
  const options = VIEWS.map((value) => ({ value, label: t(`view.${value}`) }))
  return (
    <Page
      title={t('title')}
      subtitle={t('scanHint')}
      actions={
        <Segmented
          aria-label={t('view.title')}
          options={options}
          value={view}
          onChange={(next) => setParams({ view: next })}
        />
      }
    >
      {view === 'article' && <ByArticle />}
      {view === 'place' && <ByPlace />}
      {view === 'all' && <Entities empty={t('noPieces')} />}
    </Page>
  )
}
