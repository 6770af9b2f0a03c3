import { Form, Input, Radio, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Line, Section } from '@shared/api/lines'
import { useApiQuery } from '@renderer/api/use-api'
import { useBillingRules } from '@renderer/api/use-billing'
import { useBooking } from '@renderer/api/use-booking'
import { toast } from '@renderer/shell/toast'
import { useDates } from '@renderer/text/dates'
import { figureText } from '@renderer/text/money-text'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { AmountInput } from '@renderer/ui/form/number-input'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { requiredText } from '@renderer/ui/form/rules'
import { useOverride } from '../events/use-override'
import { PasteDialog } from './paste-dialog'
import type { PlannerDialog } from './planner-context'

interface DialogProps {
  eventId: number
  onClose(): void
}

/** Another article in a line's place, or a further one under it. */
function ArticleDialog({
  eventId: id,
  kind,
  line,
  onClose,
}: DialogProps & { kind: 'swap' | 'child'; line: Line }): ReactNode {
  const { t } = useTranslation('planner')
  const override = useOverride()
  const swap = useBooking('PUT events/{id}/lines/{line_id}', {
    params: { id, line_id: line.id },
    quiet: true,
  })
  const add = useBooking('POST events/{id}/lines', { params: { id }, quiet: true })
  const needed = [{ required: true, message: t('common:form.required') }]
  return (
    <DialogForm<{ article_id: number; amount: number }>
      title={t(`dialog.${kind}`, { name: line.name })}
      submitLabel={t(`dialog.${kind}Do`)}
      initialValues={{ amount: line.amount }}
      onClose={onClose}
      onSubmit={(values) =>
        override<unknown>((allow_shortage) => {
          const body = { ...values, allow_shortage }
          return kind === 'swap' ? swap({ body }) : add({ body: { ...body, parent_id: line.id } })
        })
      }
    >
      <Form.Item name="article_id" label={t('common:article')} rules={needed}>
        <RemoteSelect autoFocus route="GET articles" allowClear={false} />
      </Form.Item>
      <Form.Item name="amount" label={t('common:amount')} rules={needed}>
        <AmountInput />
      </Form.Item>
    </DialogForm>
  )
}

function TaxDialog({ eventId: id, line, onClose }: DialogProps & { line: Line }): ReactNode {
  const { t } = useTranslation('money')
  const { tax_percents = [] } = useBillingRules()
  const save = useBooking('PUT events/{id}/lines/{line_id}', {
    params: { id, line_id: line.id },
    quiet: true,
  })
  return (
    <DialogForm<{ tax_percent: number }>
      title={line.name}
      initialValues={line}
      onClose={onClose}
      onSubmit={(body) => save({ body })}
    >
      <Form.Item name="tax_percent" label={t('line.taxRate')} extra={t('line.taxHint')}>
        <Radio.Group options={tax_percents.map((value) => ({ value, label: `${figureText(value)} %` }))} />
      </Form.Item>
    </DialogForm>
  )
}

interface CopyValues {
  event_id: number
  copy_of?: number
  name: string
}

function CopyDialog({ eventId, section, onClose }: DialogProps & { section?: Section }): ReactNode {
  const { t } = useTranslation('planner')
  const dates = useDates()
  const override = useOverride()
  const [form] = Form.useForm<CopyValues>()
  const sourceId = Form.useWatch('event_id', form) ?? eventId
  const sections = useApiQuery('GET events/{id}/lines', { params: { id: sourceId } }).data?.sections ?? []
  const copy = useBooking('POST events/{id}/sections', { params: { id: eventId }, quiet: true })
  async function submit({ name, copy_of }: CopyValues): Promise<void> {
    const { warning } = await override((allow_shortage) => copy({ body: { name, copy_of, allow_shortage } }))
    if (warning) toast.warning(warning)
  }
  return (
    <DialogForm<CopyValues>
      form={form}
      title={t('dialog.copy')}
      initialValues={{
        event_id: eventId,
        copy_of: section?.id,
        name: section && t('copyName', { ...section }),
      }}
      onClose={onClose}
      onSubmit={submit}
    >
      <Form.Item name="event_id" label={t('dialog.source')}>
        <RemoteSelect
          route="GET events"
          allowClear={false}
          query={{ sort: '-start_at' }}
          labelOf={({ name, start_at }) => `${name} (${dates.date(start_at)})`}
          onChange={() => form.setFieldValue('copy_of', undefined)}
        />
      </Form.Item>
      <Form.Item
        name="copy_of"
        label={t('section')}
        rules={[{ required: true, message: t('common:form.required') }]}
      >
        <Select
          notFoundContent={t('desk:section.hasNone')}
          options={sections.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => form.setFieldValue('name', sections.find((it) => it.id === id)?.name)}
        />
      </Form.Item>
      <Form.Item name="name" label={t('dialog.newName')} rules={requiredText}>
        <Input autoComplete="off" />
      </Form.Item>
    </DialogForm>
  )
}

export function PlannerDialogs({
  dialog,
  sectionId,
  ...props
}: DialogProps & { dialog: PlannerDialog; sectionId: number | null }): ReactNode {
  if (dialog.kind === 'paste') return <PasteDialog {...props} text={dialog.text} sectionId={sectionId} />
  if (dialog.kind === 'copy') return <CopyDialog {...props} section={dialog.section} />
  if (dialog.kind === 'tax') return <TaxDialog {...props} line={dialog.line} />
  return <ArticleDialog {...props} {...dialog} />
}
