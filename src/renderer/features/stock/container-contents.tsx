import { MinusOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Modal, Table, type TableColumnType } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlaceRef } from '@shared/api/fields'
import type { ContainerDetail } from '@shared/api/places'
import type { Entity } from '@shared/api/stock'
import { useApiMutation } from '@renderer/api/use-api'
import { platform } from '@renderer/platform/platform'
import { useSetting } from '@renderer/session/settings'
import { placeOf, placeText } from '@renderer/text/place-text'
import { ArticleLink, EntityLabel } from '@renderer/ui/stock/links'

interface QuickMove {
  entity: Entity
  direction: 'out' | 'in'
}

const outOfCase = (entity: Entity): QuickMove => ({ entity, direction: 'out' })
const intoCase = (entity: Entity): QuickMove => ({ entity, direction: 'in' })

const byArticleAndCode = (a: Entity, b: Entity): number =>
  a.article.name.localeCompare(b.article.name) || (a.code?.code ?? '').localeCompare(b.code?.code ?? '')

/** The pieces directly in a container, with quick moving to its parent and back. */
export function ContainerContents({ container }: { container: ContainerDetail }): ReactNode {
  const { t } = useTranslation('stock')
  const isQuickMovingOn = useSetting('general.enableQuickMoving') === '1'
  const mustConfirm = useSetting('general.disableQuickMoveConfirmation') === '0'
  const [toConfirm, setToConfirm] = useState<QuickMove>()
  // A coded piece that was taken out keeps its row, so that plus can bring it back.
  const [takenOut, setTakenOut] = useState<Entity[]>([])
  const mutation = useApiMutation('POST move')

  const endsOf = ({ direction }: QuickMove): { from: PlaceRef; to: PlaceRef } =>
    direction === 'out'
      ? { from: placeOf(container), to: container.parent }
      : { from: container.parent, to: placeOf(container) }

  async function move(quickMove: QuickMove): Promise<void> {
    const { entity } = quickMove
    const { from, to } = endsOf(quickMove)
    setToConfirm(undefined)
    if (entity.code)
      setTakenOut((before) => [...before.filter(({ id }) => id !== entity.id), { ...entity, amount: 0 }])
    const body = {
      ...{ article_id: entity.article_id, entity_id: entity.id, amount: 1 },
      ...{
        from_packable_type: from.type,
        from_packable_id: from.id,
        to_packable_type: to.type,
        to_packable_id: to.id,
      },
    }
    await mutation.mutateAsync({ body }).then(
      () => platform.playSound('done'),
      () => platform.playSound('error'),
    )
  }

  function button(quickMove: QuickMove, icon: ReactNode): ReactNode {
    const { entity, direction } = quickMove
    const label = t(`quickMove.${direction}`, {
      name: entity.code?.code ?? entity.article.name,
      parent: placeText(container.parent),
    })
    const isPossible = (direction === 'out') === entity.amount > 0
    return (
      <Button
        icon={icon}
        title={label}
        aria-label={label}
        disabled={!isPossible}
        onClick={() => (mustConfirm ? setToConfirm(quickMove) : void move(quickMove))}
      />
    )
  }

  const inside = container.article_entities
  const rows = [...inside, ...takenOut.filter(({ id }) => !inside.some((entity) => entity.id === id))].sort(
    byArticleAndCode,
  )
  const columns: TableColumnType<Entity>[] = [
    { title: t('common:article'), render: (_, { article }) => <ArticleLink article={article} /> },
    { title: t('piece'), render: (_, entity) => <EntityLabel entity={entity} /> },
    { title: t('common:amount'), align: 'right', dataIndex: 'amount' },
    {
      title: t('quickMove.title'),
      hidden: !isQuickMovingOn,
      width: 140,
      render: (_, entity) => (
        <div className="row">
          {button(outOfCase(entity), <MinusOutlined aria-hidden />)}
          {entity.code && button(intoCase(entity), <PlusOutlined aria-hidden />)}
        </div>
      ),
    },
  ]

  return (
    <>
      <Table
        className="dialog-list"
        size="small"
        rowKey="id"
        columns={columns}
        dataSource={rows}
        locale={{ emptyText: t('containers.noLoosePieces') }}
        pagination={{ pageSize: 8, hideOnSinglePage: true, showSizeChanger: false }}
      />
      {toConfirm && (
        <Modal
          open
          width={440}
          title={t('quickMove.question')}
          okText={t('quickMove.submit')}
          okButtonProps={{ autoFocus: true }}
          onOk={() => void move(toConfirm)}
          onCancel={() => setToConfirm(undefined)}
        >
          {t('quickMove.text', {
            name: [toConfirm.entity.article.name, toConfirm.entity.code?.code].filter(Boolean).join(' · '),
            from: placeText(endsOf(toConfirm).from),
            to: placeText(endsOf(toConfirm).to),
          })}
        </Modal>
      )}
    </>
  )
}
