import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'

export function TableHead({ hasPrices }: { hasPrices: boolean }): ReactNode {
  const { t } = useTranslation('planner')
  return (
    <thead>
      <tr>
        <td />
        <th className="number">{t('common:amount')}</th>
        <th className="title-head">{t('name')}</th>
        <th className="note">{t('note')}</th>
        <th className="number">{t('spare')}</th>
        <th className="number weight">{t('weight')}</th>
        {hasPrices && (
          <>
            <th className="number">{t('money:line.unit')}</th>
            <th className="number">{t('money:line.discount')}</th>
            <th className="number">{t('money:sum.net')}</th>
          </>
        )}
        <td />
      </tr>
    </thead>
  )
}
