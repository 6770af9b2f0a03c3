import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'

/** A row of counts, each under its label. */
export function Figures({ figures }: { figures: { label: string; value: number }[] }): ReactNode {
  const { t } = useTranslation()
  return (
    <dl className="panel figure-row">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt className="muted">{label}</dt>
          <dd>{t('number', { value })}</dd>
        </div>
      ))}
    </dl>
  )
}
