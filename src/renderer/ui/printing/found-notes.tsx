import { Typography } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { FoundLater } from '@shared/api/billing'

/** Gear that a claim has charged, and that has turned up since. */
export function FoundNotes({ found = [] }: { found?: FoundLater[] }): ReactNode {
  const { t } = useTranslation('money')
  return found.map((it) => (
    <div key={it.name}>
      <Typography.Text type="warning">{t('found', { ...it })}</Typography.Text>
    </div>
  ))
}
