import { InboxOutlined, UndoOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Popconfirm } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { archiveRecord } from '@renderer/api/resources'
import type { Resource } from '@renderer/api/route-types'
import { toast } from '@renderer/shell/toast'
import { IconButton } from '../basics/icon-button'

interface ArchiveButtonProps {
  resource: Resource
  id: number
  archived: boolean
  /** What else there is to know. It is shown, and so loaded, only with the question. */
  warning?: ReactNode
}

export function ArchiveButton({ resource, id, archived, warning }: ArchiveButtonProps): ReactNode {
  const { t } = useTranslation()
  const { mutate, isPending } = useMutation({
    mutationFn: () => archiveRecord(resource, id, !archived),
    onSuccess: () => toast.success(t(archived ? 'list.restored' : 'list.archived')),
  })
  if (archived) {
    return (
      <Button size="small" icon={<UndoOutlined aria-hidden />} loading={isPending} onClick={() => mutate()}>
        {t('list.restore')}
      </Button>
    )
  }
  const label = t('list.archive')
  return (
    <Popconfirm
      title={t('list.archiveQuestion')}
      description={
        <>
          {warning}
          {t('list.archiveHint')}
        </>
      }
      okText={label}
      placement="left"
      onConfirm={() => mutate()}
    >
      <IconButton Icon={InboxOutlined} label={label} loading={isPending} />
    </Popconfirm>
  )
}
