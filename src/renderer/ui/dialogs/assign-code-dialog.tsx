import { Form, Radio } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { placeId, placeType, type PlaceKey } from '@shared/stock/places'
import { api } from '@renderer/api/api'
import { ApiError } from '@renderer/api/transport/api-error'
import { refreshQueries } from '@renderer/api/use-api'
import { toast } from '@renderer/shell/toast'
import { DialogForm } from '../form/dialog-form'
import { PlaceSelect } from '../form/place-select'
import { RemoteSelect } from '../form/remote-select'
import { required } from '../form/rules'

const KINDS = ['article', 'label', 'piece', 'place'] as const

interface Values {
  kind: (typeof KINDS)[number]
  article_id?: number
  entity_id?: number
  place?: PlaceKey
}

interface AssignCodeDialogProps {
  code: string
  /** The code now stands for something, so the scan can be handled again. */
  onAssigned: () => void
  onClose: () => void
}

/** Gives an unknown code its meaning. It does not listen to the scanner, so it swallows no scan. */
export function AssignCodeDialog({ code, onAssigned, onClose }: AssignCodeDialogProps): ReactNode {
  const { t } = useTranslation('stock')
  const [form] = Form.useForm<Values>()
  const kind = Form.useWatch('kind', form) ?? 'article'

  async function assign({ article_id, entity_id, place }: Values): Promise<void> {
    if (kind === 'label') {
      const body = { code, direction: 'label', article_id } as const
      const { result, cause } = await api('POST scans', { body, quiet: true })
      if (result !== 'done')
        throw new ApiError(
          t(cause === 'nothing_to_label' ? 'assign.nothingToLabel' : 'assign.unfit'),
          422,
          undefined,
        )
    } else {
      const owner = place
        ? { packable_type: placeType(place), packable_id: placeId(place) }
        : { article_id, entity_id }
      const { warning } = await api('POST codes', { body: { code, ...owner }, quiet: true })
      if (warning) toast.warning(warning)
    }
    refreshQueries()
    onAssigned()
  }

  return (
    <DialogForm<Values>
      form={form}
      title={t('assign.title')}
      submitLabel={t('assign.submit')}
      initialValues={{ kind: 'article' }}
      requiredMark={false}
      onSubmit={assign}
      onClose={onClose}
    >
      <p style={{ overflowWrap: 'anywhere' }}>{t('assign.text', { code })}</p>
      <Form.Item name="kind" label={t('assign.kind')}>
        <Radio.Group
          vertical
          options={KINDS.map((value) => ({ value, label: t(`assign.kinds.${value}`) }))}
        />
      </Form.Item>
      {(kind === 'article' || kind === 'label') && (
        <Form.Item name="article_id" label={t('common:article')} rules={required}>
          <RemoteSelect
            route="GET articles"
            autoFocus
            labelOf={(article) => `${article.name} · ${article.code}`}
          />
        </Form.Item>
      )}
      {kind === 'piece' && (
        <Form.Item name="entity_id" label={t('piece')} rules={required}>
          <RemoteSelect
            route="GET stock"
            query={{ coded: true }}
            labelOf={(piece) => `${piece.code?.code} · ${piece.article.name}`}
          />
        </Form.Item>
      )}
      {kind === 'place' && (
        <Form.Item name="place" label={t('place')} rules={required}>
          <PlaceSelect />
        </Form.Item>
      )}
    </DialogForm>
  )
}
