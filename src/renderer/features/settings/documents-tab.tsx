import { Alert, Button, Form, Input, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { DocumentNumbers } from '@shared/api/documents'
import { DOCUMENT_KINDS, KIND_FACTS, type DocumentKind } from '@shared/documents'
import { api } from '@renderer/api/api'
import { refreshQueries, useApiQuery } from '@renderer/api/use-api'
import { useSetting } from '@renderer/session/settings'
import { FormSection } from '@renderer/ui/form/common-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { AmountInput } from '@renderer/ui/form/number-input'
import { DocumentList } from '@renderer/ui/printing/document-list'
import { Setting, TextSetting } from './setting-fields'
import { SettingsForm } from './settings-form'

function NumbersDialog({
  numbers,
  kinds,
  onClose,
}: {
  numbers: DocumentNumbers
  kinds: DocumentKind[]
  onClose: () => void
}): ReactNode {
  const { t } = useTranslation('documents')
  const shown = numbers.data.filter(({ kind }) => kinds.includes(kind))
  return (
    <DialogForm<{ data: { next: number }[] }>
      title={t('numbers.title', { year: numbers.year })}
      submitLabel={t('numbers.confirm')}
      initialValues={{ data: shown }}
      onClose={onClose}
      onSubmit={({ data }) =>
        api('PUT documents/numbers', {
          body: { data: shown.map(({ kind, next }, index) => ({ kind, next: data[index]?.next ?? next })) },
        }).then(refreshQueries)
      }
    >
      <p>{t('numbers.hint')}</p>
      <div className="form-grid">
        {shown.map(({ kind, number }, index) => (
          <Form.Item key={kind} name={['data', index, 'next']} label={t(`kind.${kind}`)} extra={number}>
            <AmountInput />
          </Form.Item>
        ))}
      </div>
    </DialogForm>
  )
}

export function DocumentsTab(): ReactNode {
  const { t } = useTranslation('documents')
  const [isAsking, setIsAsking] = useState(false)
  const query = useApiQuery('GET documents/numbers')
  const isBilling = useSetting('billing.enabled', '0') === '1'
  const kinds = DOCUMENT_KINDS.filter((kind) => isBilling || !KIND_FACTS[kind].isPriced)
  const languages = ['de', 'en'].map((value) => ({ value, label: t(`language.${value}`) }))
  const button = <Button onClick={() => setIsAsking(true)}>{t('numbers.open')}</Button>
  return (
    <div className="stack">
      {isBilling && query.data?.are_confirmed === false && (
        <Alert showIcon type="warning" title={t('numbers.unconfirmed')} action={button} />
      )}
      {isAsking && query.data && (
        <NumbersDialog numbers={query.data} kinds={kinds} onClose={() => setIsAsking(false)} />
      )}
      <SettingsForm>
        <FormSection title={t('formats')}>
          <p className="muted">{t('formatHint')}</p>
          <div className="form-grid">
            {kinds.map((kind) => (
              <Form.Item key={kind} name={`documents.format.${kind}`} label={t(`kind.${kind}`)}>
                <Input autoComplete="off" placeholder={KIND_FACTS[kind].format} />
              </Form.Item>
            ))}
            <Setting name="documents.language">
              <Select
                options={[{ value: '', label: t('language.issuer') }, ...languages]}
                placeholder={t('language.issuer')}
              />
            </Setting>
          </div>
          <Form.Item>{button}</Form.Item>
        </FormSection>
        <FormSection title={t('trips:handover.section')}>
          <TextSetting name="legal.hireTerms" />
        </FormSection>
      </SettingsForm>
      <h2 className="flush">{t('all')}</h2>
      <DocumentList />
    </div>
  )
}
