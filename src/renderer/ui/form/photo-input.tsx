import { CameraOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Typography } from 'antd'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '@shared/limits'
import { useFieldWork } from './field-work'

const JPEG = 'data:image/jpeg;base64,'
const LONGEST_SIDE = 1_200
const SMALLER_BY = 0.75

async function asBase64Jpeg(file: File): Promise<string> {
  const picture = await createImageBitmap(file)
  for (let side = LONGEST_SIDE; ; side *= SMALLER_BY) {
    const scale = Math.min(1, side / Math.max(picture.width, picture.height))
    const size = { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) }
    const canvas = Object.assign(document.createElement('canvas'), size)
    canvas.getContext('2d')?.drawImage(picture, 0, 0, size.width, size.height)
    const base64 = canvas.toDataURL('image/jpeg', 0.85).slice(JPEG.length)
    if (base64.length <= LIMITS.inlinePhotoLength) return base64
  }
}

interface PhotoInputProps {
  id?: string
  /** A JPEG as base64. */
  value?: string
  onChange?: (photo: string | undefined) => void
}

/** Unlike `PictureInput` it uploads nothing, so the photo can wait in the outbox. */
export function PhotoInput({ id, value, onChange }: PhotoInputProps): ReactNode {
  const { t } = useTranslation('care')
  const input = useRef<HTMLInputElement>(null)
  const holdForm = useFieldWork()
  const read = useMutation({
    mutationFn: asBase64Jpeg,
    networkMode: 'always',
    onSuccess: (photo) => onChange?.(photo),
  })
  return (
    <div className="row">
      {value && <img src={JPEG + value} height={64} alt={t('defect.photo')} />}
      <input
        ref={input}
        id={id}
        type="file"
        // antd's forms would override the `hidden` attribute.
        style={{ display: 'none' }}
        accept="image/*"
        onChange={({ target }) => {
          if (target.files?.[0]) holdForm(read.mutateAsync(target.files[0]))
          target.value = ''
        }}
      />
      <Button
        size="large"
        icon={<CameraOutlined aria-hidden />}
        loading={read.isPending}
        onClick={() => input.current?.click()}
      >
        {t('defect.takePhoto')}
      </Button>
      {value && (
        <Button type="text" onClick={() => onChange?.(undefined)}>
          {t('common:remove')}
        </Button>
      )}
      {read.isError && (
        <Typography.Text type="danger" role="alert">
          {t('defect.noPhoto')}
        </Typography.Text>
      )}
    </div>
  )
}
