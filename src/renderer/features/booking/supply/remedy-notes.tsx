import './supply.css'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Remedies } from '@shared/api/supply'
import { sum } from '@shared/iterables'
import { useDates } from '@renderer/text/dates'

/** What is short and has not been asked for yet. An inquiry does not count as gear, but needs no second one. */
export function toHire({ short, hired }: Remedies): number {
  return Math.max(0, short - sum(hired, (hire) => (hire.status === 'inquired' ? hire.amount : 0)))
}

/** What is being done about an article: its sub-hires, and what of it is in repair. */
export function RemedyNotes({ remedies: { hired, repairs } }: { remedies: Remedies }): ReactNode {
  const { t } = useTranslation('supply')
  const dates = useDates()
  return (
    <>
      {hired.map((hire) => (
        <div key={hire.subhire_id} className="supply-note">
          <Link to={`/staff/subhires/${hire.subhire_id}`}>{t(`hired.${hire.status}`, hire)}</Link>
        </div>
      ))}
      {repairs.map(({ amount, repairer, expected_on }, index) => (
        <div key={index} className="supply-note muted">
          {[
            t(repairer ? 'repair.at' : 'repair.defective', { amount, repairer }),
            expected_on && t('repair.expected', { date: dates.date(expected_on) }),
          ]
            .filter(Boolean)
            .join(', ')}
        </div>
      ))}
    </>
  )
}
