import { Alert, Button } from 'antd'
import { memo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { noteLateChanges } from '@renderer/desk/steps/late-changes'
import { atDesk } from '@renderer/desk/use-desk'

export const LateChanges = memo(function LateChanges({ changes }: { changes: string }): ReactNode {
  const { t } = useTranslation('desk')
  if (!changes) return null
  return (
    <Alert
      banner
      showIcon
      type="warning"
      className="late-changes"
      title={
        <>
          {t('late.title')} <strong>{changes}</strong>
        </>
      }
      action={<Button onClick={() => atDesk(noteLateChanges)}>{t('command.confirm')}</Button>}
    />
  )
})
