import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Overview } from '@shared/api/overview'
import { useDates } from '@renderer/text/dates'
import { LinkButton } from '@renderer/ui/basics/link-button'

export function BackupWarning({ backup }: Pick<Overview, 'backup'>): ReactNode {
  const { t } = useTranslation('backups')
  const dates = useDates()
  if (!backup?.is_overdue) return null
  return (
    <Alert
      type="warning"
      showIcon
      title={
        backup.last_at ? t('overdue.since', { date: dates.dateTime(backup.last_at) }) : t('overdue.none')
      }
      action={<LinkButton to="/admin/settings?tab=backups">{t('overdue.open')}</LinkButton>}
    />
  )
}
