import { useMutation } from '@tanstack/react-query'
import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Damage } from '@shared/bridge/types'
import type { Desktop } from '@renderer/platform/platform-types'
import { useDates } from '@renderer/text/dates'

/** This PC's own server cannot start, so the settings page with its backups is out of reach. */
export function DamagedDatabase({ desktop, damage }: { desktop: Desktop; damage: Damage }): ReactNode {
  const { t } = useTranslation('backups')
  const dates = useDates()
  const { mutate, isPending, isSuccess, error } = useMutation({
    async mutationFn() {
      const server = await desktop.recover()
      if (server.status === 'failed') throw new Error(server.message)
      window.location.assign('/')
    },
  })
  return (
    <Alert
      type="error"
      showIcon
      title={t('damaged.title')}
      description={
        <div className="stack">
          <div>{t(damage.backupAt ? 'damaged.text' : 'damaged.noBackup', { folder: damage.folder })}</div>
          {damage.backupAt && (
            <Button type="primary" loading={isPending || isSuccess} onClick={() => mutate()}>
              {t('damaged.restore', { date: dates.dateTime(damage.backupAt) })}
            </Button>
          )}
          {error?.message}
        </div>
      }
    />
  )
}
