// What the lists of unsent mails and failed deliveries share.
import { Button, Popconfirm, Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useDates } from '@renderer/text/dates'

export function NextAttempt({ at }: { at: string | null }): ReactNode {
  const { t } = useTranslation('settings')
  const dates = useDates()
  return at ? dates.dateTime(at) : <Tag color="error">{t('mail.givenUp')}</Tag>
}

interface RetryOrDropProps {
  question: string
  onRetry: () => void
  onDrop: () => void
}

export function RetryOrDrop({ question, onRetry, onDrop }: RetryOrDropProps): ReactNode {
  const { t } = useTranslation()
  return (
    <>
      <Button type="link" size="small" onClick={onRetry}>
        {t('retry')}
      </Button>
      <Popconfirm title={question} okText={t('form.leave')} onConfirm={onDrop}>
        <Button type="link" size="small" danger>
          {t('form.leave')}
        </Button>
      </Popconfirm>
    </>
  )
}
