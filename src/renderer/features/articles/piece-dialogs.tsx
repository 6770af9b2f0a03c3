import { Form, Input, Radio } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiBody } from '@shared/api/api'
import type { PlaceRef } from '@shared/api/fields'
import type { Entity } from '@shared/api/stock'
import { LIMITS } from '@shared/limits'
import { useApiMutation } from '@renderer/api/use-api'
import { useBooking } from '@renderer/api/use-booking'
import { toast } from '@renderer/shell/toast'
import { PlaceName } from '@renderer/ui/basics/place-name'
import { CodeField } from '@renderer/ui/form/common-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { FurtherCodes } from '@renderer/ui/form/further-codes'
import { AmountInput } from '@renderer/ui/form/number-input'
import { required } from '@renderer/ui/form/rules'
import { RunFields } from '@renderer/ui/form/run-fields'

interface PieceDialogProps {
  entity: Entity
  onClose: () => void
}

const WRITE_OFF_REASONS = ['write_off', 'sale', 'correction'] as const

function Subject({ entity: { code, amount, packable } }: { entity: Entity }): ReactNode {
  const { t } = useTranslation('stock')
  return (
    <p className="muted">
      {code?.code ?? t('pieces', { count: amount })} · <PlaceName place={packable} />
    </p>
  )
}

export function EditPieceDialog({ entity, onClose }: PieceDialogProps): ReactNode {
  const { t } = useTranslation('articles')
  const change = useApiMutation('PUT stock/{id}', {
    params: { id: entity.id },
    onSuccess: () => toast.success(t('common:form.saved')),
  })
  return (
    <DialogForm
      title={t('edit.title')}
      initialValues={{ code: entity.code?.code, serial_number: entity.serial_number }}
      onSubmit={(body: ApiBody<'PUT stock/{id}'>) => change.mutateAsync({ body })}
      onClose={onClose}
    >
      <CodeField name="code" label={t('common:code')} hint={t('edit.codeHint')} />
      <CodeField name="serial_number" label={t('stock:serialNumber')} />
      <FurtherCodes owner={{ entity_id: entity.id }} />
    </DialogForm>
  )
}

export function NumberDialog({ entity, onClose }: PieceDialogProps): ReactNode {
  const { t } = useTranslation('articles')
  const number = useBooking('POST articles/{id}/number', { params: { id: entity.article_id } })

  async function submit({ amount, first_code }: { amount: number; first_code?: string }): Promise<void> {
    const { type, id } = entity.packable as PlaceRef
    await number({
      body: {
        from_packable_type: type,
        from_packable_id: id,
        amount,
        first_code: first_code?.trim() || undefined,
      },
    })
    toast.success(t('number.done', { count: amount }))
  }

  return (
    <DialogForm
      title={t('number.title')}
      submitLabel={t('number.action')}
      initialValues={{ amount: entity.amount }}
      onSubmit={submit}
      onClose={onClose}
    >
      <Subject entity={entity} />
      <p>{t('number.text')}</p>
      <RunFields max={LIMITS.codesPerRequest} />
    </DialogForm>
  )
}

export function WriteOffDialog({ entity, onClose }: PieceDialogProps): ReactNode {
  const { t } = useTranslation('articles')
  const writeOff = useBooking('POST write-offs')

  async function submit(values: ApiBody<'POST write-offs'>): Promise<void> {
    await writeOff({
      body: {
        ...values,
        entity_id: entity.id,
        from_packable_type: entity.packable_type,
        from_packable_id: entity.packable_id,
      },
    })
    toast.success(t('writeOff.done', { count: values.amount ?? 1 }))
  }

  return (
    <DialogForm
      danger
      title={t('writeOff.title', { name: entity.article.name })}
      submitLabel={t('writeOff.action')}
      initialValues={{ amount: 1, reason: 'write_off' }}
      onSubmit={submit}
      onClose={onClose}
    >
      <Subject entity={entity} />
      {!entity.code && (
        <Form.Item name="amount" label={t('common:amount')} rules={required}>
          <AmountInput autoFocus />
        </Form.Item>
      )}
      <Form.Item name="reason" label={t('writeOff.reason')}>
        <Radio.Group
          vertical
          options={WRITE_OFF_REASONS.map((value) => ({ value, label: t(`writeOff.reasons.${value}`) }))}
        />
      </Form.Item>
      <Form.Item name="note" label={t('common:note')}>
        <Input autoComplete="off" />
      </Form.Item>
    </DialogForm>
  )
}
