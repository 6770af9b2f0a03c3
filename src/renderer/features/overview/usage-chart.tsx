import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Overview } from '@shared/api/overview'

interface UsageChartProps {
  title: string
  usage: Overview['most_used']
  /** The full length of a bar, which both charts share so that they can be compared. */
  most: number
}

/** A bar chart that is a table, so that it reads aloud and its articles are links. */
export function UsageChart({ title, usage, most }: UsageChartProps): ReactNode {
  const { t } = useTranslation('overview')
  return (
    <section className="panel">
      <h2>{title}</h2>
      {usage.length === 0 ? (
        <p className="muted overview-empty">{t('usage.empty')}</p>
      ) : (
        <table className="usage-chart">
          <caption className="muted">{t('usage.caption')}</caption>
          <tbody>
            {usage.map(({ id, name, events, stock }) => (
              <tr key={id}>
                <th scope="row">
                  <Link to={`/admin/articles/edit/${id}?tab=history`} title={name}>
                    {name}
                  </Link>
                </th>
                <td className="usage-events">
                  <span className="usage-bar" style={{ width: `calc((100% - 40px) * ${events / most})` }} />
                  {t('common:number', { value: events })}
                </td>
                <td className="muted usage-stock">{t('stock:pieces', { count: stock })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  )
}
