import { Tabs } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Article } from '@shared/api/catalog'
import { useApiQuery } from '@renderer/api/use-api'
import { useHasRole } from '@renderer/session/session'
import { whereText } from '@renderer/text/where-text'
import { Picture } from '@renderer/ui/basics/picture'
import { DialogList } from '@renderer/ui/list/dialog-list'
import { DialogLedgerList } from '@renderer/ui/stock/ledger-list'
import { EntityLabel, PlacePath } from '@renderer/ui/stock/links'
import { Facts } from './facts'
import { InfoFrame } from './info-frame'

const WHEREABOUTS = ['in_warehouses', 'on_events', 'with_people', 'blocked'] as const

function ArticleFacts({ article }: { article: Article }): ReactNode {
  const { t } = useTranslation('stock')
  const { length, width, height, weight, stock } = article
  const shares = WHEREABOUTS.filter((key) => stock?.[key]).map((key) =>
    t(`share.${key}`, { count: stock?.[key] }),
  )
  return (
    <Facts
      facts={[
        [t('inventoryNumber'), article.code],
        [t('ean'), article.ean],
        [t('group'), article.article_group?.name],
        [t('tags'), article.tags.join(', ')],
        [t('size'), length && width && height && t('centimetres', { length, width, height })],
        [t('weight'), weight && t('kilograms', { weight })],
        [
          t('title'),
          stock && [t('pieces', { count: stock.total }), shares.join(', ')].filter(Boolean).join(': '),
        ],
        [t('supply:warehouse'), whereText(t, stock?.warehouses ?? [])],
        [t('supply:count.hired'), stock?.hired || null],
        [t('common:description'), article.description],
      ]}
    />
  )
}

export function ArticleInfo({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('stock')
  const query = useApiQuery('GET articles/{id}', { params: { id }, quiet: true })
  const isCrew = useHasRole('staff')
  const whereabouts = (
    <DialogList
      route="GET stock"
      query={{ article_id: id }}
      empty={t('noPieces')}
      columns={[
        { title: t('place'), render: ({ path }) => <PlacePath path={path} /> },
        { title: t('piece'), render: (entity) => <EntityLabel entity={entity} /> },
        { title: t('common:amount'), align: 'right', render: ({ amount }) => amount },
      ]}
    />
  )
  return (
    <InfoFrame query={query} editPath={`/admin/articles/edit/${id}`} title={({ name }) => name}>
      {(article) => (
        <>
          <div className="info-head">
            <Picture name={article.icon} size={128} />
            <ArticleFacts article={article} />
          </div>
          {isCrew && (
            <Tabs
              items={[
                { key: 'where', label: t('where'), children: whereabouts },
                {
                  key: 'history',
                  label: t('ledger:title'),
                  children: <DialogLedgerList query={{ article_id: id }} />,
                },
              ]}
            />
          )}
        </>
      )}
    </InfoFrame>
  )
}
