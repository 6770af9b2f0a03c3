import { Form, Input, Radio } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Article } from '@shared/api/catalog'
import type { Receipt } from '@shared/api/stock'
import { LIMITS } from '@shared/limits'
import { placeId, placeKey, placeType, type PlaceKey } from '@shared/stock/places'
import { useApiQuery } from '@renderer/api/use-api'
import { useBooking } from '@renderer/api/use-booking'
import { toast } from '@renderer/shell/toast'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { AmountInput } from '@renderer/ui/form/number-input'
import { PlaceSelect } from '@renderer/ui/form/place-select'
import { required, requiredText } from '@renderer/ui/form/rules'
import { RunFields } from '@renderer/ui/form/run-fields'

const KINDS = ['uncoded', 'run', 'codes'] as const

interface Values {
  kind: (typeof KINDS)[number]
  /** Named as the server names its errors. */
  to_packable_id: PlaceKey
  amount?: number
  first_code?: string
  codes?: string
  note?: string
}

const linesOf = (text = ''): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

function piecesOf({ kind, amount, first_code, codes }: Values): Partial<Receipt> {
  if (kind === 'codes') return { codes: linesOf(codes) }
  if (kind === 'uncoded') return { amount }
  return first_code?.trim() ? { amount, first_code } : { amount, generate_codes: true }
}

/** The article's first preferred shelf, else the firm's only warehouse. Null while that is not known yet. */
function useLikelyPlace({ preferred_shelf_ids: [shelfId] }: Article): PlaceKey | undefined | null {
  const warehouses = useApiQuery('GET warehouses', { query: { per_page: 2 }, enabled: !shelfId })
  if (shelfId) return placeKey('Container', shelfId)
  if (warehouses.isPending) return null
  const [only, other] = warehouses.data?.data ?? []
  return only && !other ? placeKey('Warehouse', only.id) : undefined
}

export function ReceiveDialog({ article, onClose }: { article: Article; onClose: () => void }): ReactNode {
  const { t } = useTranslation('articles')
  const [form] = Form.useForm<Values>()
  const firstKind = article.stock?.coded ? 'run' : 'uncoded'
  const kind = Form.useWatch('kind', form) ?? firstKind
  const codeCount = linesOf(Form.useWatch('codes', form)).length
  const likelyPlace = useLikelyPlace(article)
  const receive = useBooking('POST articles/{id}/stock', { params: { id: article.id } })

  async function submit(values: Values): Promise<void> {
    const { to_packable_id: place, note } = values
    await receive({
      body: { to_packable_type: placeType(place), to_packable_id: placeId(place), note, ...piecesOf(values) },
    })
    toast.success(t('receive.done', { count: values.amount ?? codeCount }))
  }

  if (likelyPlace === null) return null
  return (
    <DialogForm<Values>
      form={form}
      title={t('receive.title', { name: article.name })}
      submitLabel={t('receive.submit')}
      initialValues={{ kind: firstKind, to_packable_id: likelyPlace }}
      onSubmit={submit}
      onClose={onClose}
    >
      <Form.Item name="to_packable_id" label={t('receive.place')} rules={required}>
        <PlaceSelect types={['Warehouse', 'Container']} />
      </Form.Item>
      <Form.Item name="kind" label={t('receive.kind')}>
        <Radio.Group
          vertical
          options={KINDS.map((value) => ({ value, label: t(`receive.kinds.${value}`) }))}
        />
      </Form.Item>
      {kind === 'uncoded' && (
        <Form.Item name="amount" label={t('common:amount')} rules={required}>
          <AmountInput autoFocus />
        </Form.Item>
      )}
      {kind === 'run' && <RunFields max={LIMITS.codesPerRequest} />}
      {kind === 'codes' && (
        <Form.Item
          name="codes"
          label={t('receive.codes')}
          extra={t('stock:pieces', { count: codeCount })}
          rules={requiredText}
        >
          <Input.TextArea data-code-field spellCheck={false} autoSize={{ minRows: 4, maxRows: 10 }} />
        </Form.Item>
      )}
      <Form.Item name="note" label={t('common:note')}>
        <Input autoComplete="off" />
      </Form.Item>
    </DialogForm>
  )
}
