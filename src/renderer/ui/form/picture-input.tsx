import { UploadOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Typography } from 'antd'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { api } from '@renderer/api/api'
import { errorText } from '@renderer/api/transport/api-error'
import { Picture } from '../basics/picture'
import { useFieldWork } from './field-work'
import { shrinkPicture } from './shrink-picture'

interface PictureInputProps {
  id?: string
  route?: 'POST uploads' | 'POST workshop/photos'
  /** An upload's name. */
  value?: string | null
  onChange?: (name: string | null) => void
}

export function PictureInput({ id, route = 'POST uploads', value, onChange }: PictureInputProps): ReactNode {
  const { t } = useTranslation()
  const input = useRef<HTMLInputElement>(null)
  const holdForm = useFieldWork()
  const upload = useMutation({
    mutationFn: async (file: File) => api(route, { body: await shrinkPicture(file), quiet: true }),
    onSuccess: ({ name }) => onChange?.(name),
  })
  return (
    <div className="row">
      <Picture name={value} size={64} />
      <input
        ref={input}
        id={id}
        type="file"
        // antd's forms would override the `hidden` attribute.
        style={{ display: 'none' }}
        accept="image/png,image/jpeg,image/webp,image/gif"
        onChange={({ target }) => {
          if (target.files?.[0]) holdForm(upload.mutateAsync(target.files[0]))
          // The same file can then be chosen again.
          target.value = ''
        }}
      />
      <Button
        icon={<UploadOutlined aria-hidden />}
        loading={upload.isPending}
        onClick={() => input.current?.click()}
      >
        {t('form.choosePicture')}
      </Button>
      {value && (
        <Button type="text" onClick={() => onChange?.(null)}>
          {t('remove')}
        </Button>
      )}
      {upload.error && (
        <Typography.Text type="danger" role="alert">
          {errorText(upload.error)}
        </Typography.Text>
      )}
    </div>
  )
}
