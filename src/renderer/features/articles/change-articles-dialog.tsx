import { useSeesMoney } from '@renderer/api/use-billing'
import { DecimalField } from '@renderer/ui/form/decimal-fields'
import { Checkbox, Form, Radio, Select } from 'antd'
import { cloneElement, useState, type AriaAttributes, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { toast } from '@renderer/shell/toast'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { AmountInput } from '@renderer/ui/form/number-input'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { ContainerSelect } from './container-select'

const BLANK = {
  article_group_id: null,
  add_tags: [],
  remove_tags: [],
  hidden: true,
  sellable: true,
  inspection_months: null,
  preferred_shelf_ids: [],
  customer_ids: [],
  day_rate_cents: null,
  sale_price_cents: null,
  replacement_cents: null,
  purchase_cents: null,
}
const PRICES = ['day_rate_cents', 'sale_price_cents', 'replacement_cents', 'purchase_cents'] as const
const INDENTED = { margin: '0 0 16px 24px' }
type Field = keyof typeof BLANK

interface ChangeArticlesDialogProps {
  ids: number[]
  onChanged: () => void
  onClose: () => void
}

/** Only the fields that are ticked change, so an empty one can also clear. */
export function ChangeArticlesDialog({ ids, onChanged, onClose }: ChangeArticlesDialogProps): ReactNode {
  const { t } = useTranslation('articles')
  const [ticked, setTicked] = useState<Field[]>([])
  const change = useApiMutation('PUT articles')
  const tags = useApiQuery('GET tags').data?.data.map((value) => ({ value }))
  const yesOrNo = [true, false].map((value) => ({ value, label: t(value ? 'common:yes' : 'common:no') }))
  const prices = useSeesMoney() ? PRICES : []
  const fields: [Field, string, ReactElement<AriaAttributes>?][] = [
    ...prices.map((field): [Field, string] => [field, t(`money:article.${field}`)]),
    [
      'article_group_id',
      t('stock:group'),
      <RemoteSelect route="GET articlegroups" placeholder={t('many.none')} />,
    ],
    [
      'add_tags',
      t('many.addTags'),
      <Select mode="tags" tokenSeparators={[',']} notFoundContent={null} options={tags} />,
    ],
    ['remove_tags', t('many.removeTags'), <Select mode="multiple" options={tags} />],
    ['hidden', t('hidden'), <Radio.Group options={yesOrNo} />],
    ['sellable', t('sellable'), <Radio.Group options={yesOrNo} />],
    ['inspection_months', t('care:inspect.interval'), <AmountInput placeholder={t('many.none')} />],
    [
      'preferred_shelf_ids',
      t('shelves'),
      <ContainerSelect isShelf mode="multiple" placeholder={t('many.none')} />,
    ],
    [
      'customer_ids',
      t('customers'),
      <RemoteSelect route="GET customers" mode="multiple" placeholder={t('allCustomers')} />,
    ],
  ]

  async function save(values: Partial<Record<Field, unknown>>): Promise<void> {
    const chosen = Object.fromEntries(ticked.map((field) => [field, values[field] ?? null]))
    const { changed } = await change.mutateAsync({ body: { ids, ...chosen } })
    toast.success(t('many.changed', { count: changed }))
    onChanged()
  }

  return (
    <DialogForm
      title={t('many.edit', { count: ids.length })}
      initialValues={BLANK}
      canSubmit={ticked.length > 0}
      onSubmit={save}
      onClose={onClose}
    >
      <p className="muted">{t('many.hint')}</p>
      {fields.map(([field, label, input]) => (
        <div key={field}>
          <Checkbox
            style={{ marginBottom: 10 }}
            onChange={({ target }) =>
              setTicked(target.checked ? [...ticked, field] : ticked.filter((it) => it !== field))
            }
          >
            {label}
          </Checkbox>
          {ticked.includes(field) && !input && (
            <DecimalField kind="money" name={field} style={INDENTED} input={{ 'aria-label': label }} />
          )}
          {ticked.includes(field) && input && (
            <Form.Item name={field} style={INDENTED}>
              {cloneElement(input, { 'aria-label': label })}
            </Form.Item>
          )}
        </div>
      ))}
    </DialogForm>
  )
}
