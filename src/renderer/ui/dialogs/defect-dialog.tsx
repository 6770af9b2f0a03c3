import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { DialogForm } from '../form/dialog-form'
import { PhotoInput } from '../form/photo-input'
import { PictureInput } from '../form/picture-input'

interface Description {
  note: string
  photo?: string | null
  photo_base64?: string
}

interface DefectDialogProps {
  subject: string
  /** The one that is changed. Without it, the photo is kept in the description itself, which may have to wait. */
  description?: Description
  onSubmit: (description: Description) => Promise<unknown>
  onClose: () => void
}

export function DefectDialog({ subject, description, ...form }: DefectDialogProps): ReactNode {
  const { t } = useTranslation('care')
  return (
    <DialogForm<Description>
      title={t('defect.title', { subject })}
      initialValues={description ?? { note: '' }}
      {...form}
    >
      <Form.Item name="note" label={t('defect.note')}>
        <Input.TextArea rows={3} maxLength={1_000} />
      </Form.Item>
      <Form.Item name={description ? 'photo' : 'photo_base64'} label={t('defect.photo')}>
        {description ? <PictureInput route="POST workshop/photos" /> : <PhotoInput />}
      </Form.Item>
    </DialogForm>
  )
}
