import { DeleteOutlined } from '@ant-design/icons'
import { Popconfirm } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiMutation } from '@renderer/api/use-api'
import { IconButton } from '@renderer/ui/basics/icon-button'

interface DeleteButtonProps {
  resource: 'qr_code_templates' | 'label_printers'
  record: { id: number; name: string }
}

export function DeleteButton({ resource, record: { id, name } }: DeleteButtonProps): ReactNode {
  const { t } = useTranslation('labels')
  const { mutate, isPending } = useApiMutation(`DELETE ${resource}/{id}`)
  return (
    <Popconfirm
      title={t('deleteQuestion', { name })}
      okText={t('delete')}
      okButtonProps={{ danger: true }}
      placement="left"
      onConfirm={() => mutate({ params: { id } })}
    >
      <IconButton Icon={DeleteOutlined} label={t('delete')} loading={isPending} />
    </Popconfirm>
  )
}
