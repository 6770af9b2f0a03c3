import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { DialogForm } from '../form/dialog-form'
import { PictureInput } from '../form/picture-input'

interface Description {
  note: string
  photo: string | null
}

interface DefectDialogProps {
  subject: string
  description?: Description
  onSubmit: (description: Description) => Promise<unknown>
  onClose: () => void
}

export function DefectDialog({
  subject,
  description = { note: '', photo: null },
  ...form
}: DefectDialogProps): ReactNode {
  const { t } = useTranslation('care')
  return (
    <DialogForm<Description> title={t('defect.title', { subject })} initialValues={description} {...form}>
      <Form.Item name="note" label={t('defect.note')}>
        <Input.TextArea rows={3} maxLength={1_000} />
      </Form.Item>
      <Form.Item name="photo" label={t('defect.photo')}>
        <PictureInput route="POST workshop/photos" />
      </Form.Item>
    </DialogForm>
  )
}
