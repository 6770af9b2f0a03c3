import { FilePdfOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, type ButtonProps } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { download } from '@renderer/api/api'

/** A trip's delivery note, or its loading list while that has no `number`. */
export function TripNoteButton({
  tripId,
  number,
  ...button
}: ButtonProps & { tripId: number; number?: string | null }): ReactNode {
  const { t } = useTranslation('trips')
  const { mutate, isPending } = useMutation({
    mutationFn: () => download('GET trips/{id}/papers/delivery-note', { params: { id: tripId } }),
  })
  return (
    <Button icon={<FilePdfOutlined aria-hidden />} loading={isPending} onClick={() => mutate()} {...button}>
      {number ?? t('loadingList')}
    </Button>
  )
}
