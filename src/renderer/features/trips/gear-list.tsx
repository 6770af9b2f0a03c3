import { Fragment, type ReactNode } from 'react'
import type { HandoverList } from '@shared/api/handovers'

type GearListProps = Partial<Pick<HandoverList, 'lines' | 'cases'>> & { title?: string; isFlaw?: boolean }

/** Nothing at all if it is empty. */
export function GearList({ title, lines = [], cases = [], isFlaw }: GearListProps): ReactNode {
  if (lines.length + cases.length === 0) return null
  return (
    <div className={isFlaw ? 'gear-list flaw' : 'gear-list'}>
      {title && <h2>{title}</h2>}
      <ul>
        {cases.map(({ code, name }) => (
          <li key={code}>
            <strong>{code}</strong>
            <span>{name}</span>
          </li>
        ))}
        {lines.map(({ amount, name, pieces, note }, index) => (
          <li key={index}>
            <strong>{`${amount} ×`}</strong>
            <span>
              {name}
              <small className="muted">
                {pieces.map((code, at) => (
                  <Fragment key={at}>
                    {at > 0 && ', '}
                    <span className="unbroken">{code}</span>
                  </Fragment>
                ))}
                {pieces.length > 0 && note && ' · '}
                {note}
              </small>
            </span>
          </li>
        ))}
      </ul>
    </div>
  )
}
