import { PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Article } from '@shared/api/catalog'
import type { Entity } from '@shared/api/stock'
import { placeText } from '@renderer/text/place-text'
import { Figures } from '@renderer/ui/basics/figures'
import { RecordList } from '@renderer/ui/list/record-list'
import { EntityLabel } from '@renderer/ui/stock/links'
import { EditPieceDialog, NumberDialog, WriteOffDialog } from './piece-dialogs'
import { ReceiveDialog } from './receive-dialog'

const COUNTS = ['total', 'in_warehouses', 'on_events', 'with_people', 'blocked'] as const

function PieceActions({ entity }: { entity: Entity }): ReactNode {
  const { t } = useTranslation('articles')
  const [dialog, setDialog] = useState<'edit' | 'number' | 'writeOff'>()
  const props = { entity, onClose: () => setDialog(undefined) }
  const first = entity.code ? 'edit' : 'number'
  return (
    <>
      {(entity.code || entity.condition === 'ok') && (
        <Button type="link" size="small" onClick={() => setDialog(first)}>
          {t(`${first}.action`)}
        </Button>
      )}
      <Button type="link" size="small" danger onClick={() => setDialog('writeOff')}>
        {t('writeOff.action')}
      </Button>
      {dialog === 'edit' && <EditPieceDialog {...props} />}
      {dialog === 'number' && <NumberDialog {...props} />}
      {dialog === 'writeOff' && <WriteOffDialog {...props} />}
    </>
  )
}

export function ArticleStock({ article }: { article: Article }): ReactNode {
  const { t } = useTranslation('articles')
  const [isReceiving, setIsReceiving] = useState(false)
  return (
    <div className="stack">
      <Figures
        figures={COUNTS.map((name) => ({
          label: t(`stock:count.${name}`),
          value: article.stock?.[name] ?? 0,
        }))}
      />
      <RecordList
        route="GET stock"
        query={{ article_id: article.id }}
        urlPrefix="stock_"
        empty={t('noStock')}
        toolbar={
          <Button
            type="primary"
            icon={<PlusOutlined aria-hidden />}
            disabled={article.archived}
            onClick={() => setIsReceiving(true)}
          >
            {t('receive.action')}
          </Button>
        }
        rowActions={(entity) => <PieceActions entity={entity} />}
        columns={[
          { title: t('common:code'), sort: 'code', render: (entity) => <EntityLabel entity={entity} /> },
          { title: t('stock:serialNumber'), responsive: ['md'], render: (entity) => entity.serial_number },
          {
            title: t('stock:place'),
            sort: 'packable',
            render: ({ path }) => path.map(placeText).join(' › '),
          },
          {
            title: t('common:amount'),
            sort: 'amount',
            align: 'right',
            render: ({ amount }) => t('common:number', { value: amount }),
          },
        ]}
      />
      {isReceiving && <ReceiveDialog article={article} onClose={() => setIsReceiving(false)} />}
    </div>
  )
}
