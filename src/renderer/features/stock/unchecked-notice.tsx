import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiMutation } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'

export function UncheckedNotice({ id, since }: { id: number; since: string }): ReactNode {
  const { t } = useTranslation('stock')
  const dates = useDates()
  const confirm = useApiMutation('POST containers/{id}/confirm')
  return (
    <Alert
      role="note"
      type="warning"
      showIcon
      style={{ marginTop: 12 }}
      title={t('containers.uncheckedSince', { when: dates.dateTime(since) })}
      action={
        <Button loading={confirm.isPending} onClick={() => confirm.mutate({ params: { id } })}>
          {t('containers.confirm')}
        </Button>
      }
    />
  )
}
