import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Shortage } from './use-override'

export function ShortageList({ shortages }: { shortages: Shortage[] }): ReactNode {
  const { t } = useTranslation('booking')
  return (
    <ul>
      {shortages.map((shortage) => (
        <li key={shortage.article_id}>{t('shortage.named', { ...shortage })}</li>
      ))}
    </ul>
  )
}
