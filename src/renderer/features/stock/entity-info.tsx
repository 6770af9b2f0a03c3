import { Tabs, Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { Picture } from '@renderer/ui/basics/picture'
import { DialogLedgerList } from '@renderer/ui/stock/ledger-list'
import { ArticleLink, PlacePath } from '@renderer/ui/stock/links'
import { Facts } from './facts'
import { InfoFrame } from './info-frame'
import { PieceInspections } from './piece-inspections'

export function EntityInfo({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('stock')
  const query = useApiQuery('GET stock/{id}', { params: { id }, quiet: true })
  return (
    <InfoFrame
      query={query}
      title={({ article, code }) => (code ? `${code.code} · ${article.name}` : article.name)}
    >
      {({ article, code, path, condition, serial_number, supplier, amount }) => (
        <>
          <div className="info-head">
            <Picture name={article.icon} size={128} />
            <Facts
              facts={[
                [t('common:article'), <ArticleLink article={article} size={0} />],
                [t('common:amount'), !code && amount],
                [t('place'), path.length > 0 ? <PlacePath path={path} /> : t('gone')],
                [
                  t('condition.title'),
                  <Tag color={condition === 'ok' ? 'default' : 'error'}>{t(`condition.${condition}`)}</Tag>,
                ],
                [t('serialNumber'), serial_number],
                [t('supply:hiredFrom'), supplier?.name],
              ]}
            />
          </div>
          <Tabs
            items={[
              {
                key: 'history',
                label: t('ledger:title'),
                children: <DialogLedgerList query={code ? { entity_id: id } : { article_id: article.id }} />,
              },
              ...(code && !supplier
                ? [
                    {
                      key: 'inspections',
                      label: t('care:inspect.history'),
                      children: <PieceInspections id={id} />,
                    },
                  ]
                : []),
            ]}
          />
        </>
      )}
    </InfoFrame>
  )
}
