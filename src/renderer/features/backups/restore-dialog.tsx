import { Alert, Modal } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Backup } from '@shared/api/backups'
import { reloadSession } from '@renderer/api/start-session'
import { errorText } from '@renderer/api/transport/api-error'
import { useApiMutation } from '@renderer/api/use-api'
import { toast } from '@renderer/shell/toast'
import { useDates } from '@renderer/text/dates'

export function RestoreDialog({ backup, onClose }: { backup: Backup; onClose(): void }): ReactNode {
  const { t } = useTranslation('backups')
  const date = useDates().dateTime(backup.created_at)
  const { mutate, isPending, data, error } = useApiMutation('POST backups/{name}/restore', {
    timeout: 0,
    quiet: true,
    onSuccess({ kept_revocations }) {
      toast.success(t('restored', { date }))
      void reloadSession()
      if (kept_revocations) onClose()
    },
  })
  if (data?.kept_revocations === false)
    return (
      <Modal
        open
        title={t('restored', { date })}
        footer={(_, { OkBtn }) => <OkBtn />}
        onOk={onClose}
        onCancel={onClose}
      >
        <Alert type="warning" showIcon title={t('checkAccess')} />
      </Modal>
    )
  return (
    <Modal
      open
      title={t('restoreQuestion', { date })}
      okText={t('restore')}
      okButtonProps={{ danger: true }}
      confirmLoading={isPending}
      cancelButtonProps={{ disabled: isPending }}
      closable={!isPending}
      onOk={() => mutate({ params: { name: backup.name } })}
      onCancel={() => isPending || onClose()}
    >
      <div className="stack">
        <div>{t('restoreReplaces')}</div>
        <div>{t('restoreKeeps')}</div>
        {isPending && <Alert type="info" showIcon title={t('restoring')} />}
        {error && <Alert type="error" showIcon title={error.code ? errorText(error) : t('restoreUnknown')} />}
      </div>
    </Modal>
  )
}
