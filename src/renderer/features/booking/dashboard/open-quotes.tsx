import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { dayOf } from '@shared/care/days'
import { useApiQuery } from '@renderer/api/use-api'
import { useSetting } from '@renderer/session/settings'
import { useDates } from '@renderer/text/dates'
import { NameCell } from '@renderer/ui/list/name-cell'
import { DownloadButton } from '@renderer/ui/printing/document-list'
import { AcceptButton, grossText, MoneyState } from '@renderer/ui/printing/document-money'

/** The quotes that a customer can still accept. */
export function OpenQuotes(): ReactNode {
  const { t } = useTranslation('money')
  const { zone } = useDates()
  const [today] = useState(() => dayOf(Date.now(), zone))
  const enabled = useSetting('billing.enabled', '0') === '1'
  const quotes = useApiQuery('GET documents', { query: { kind: 'quote' }, enabled }).data?.data ?? []
  const open = quotes.filter(
    ({ is_superseded, money }) => !is_superseded && !money?.accepted_at && (money?.due_on ?? '') >= today,
  )
  if (open.length === 0) return null
  return (
    <section className="panel">
      <h2>{t('accept.title')}</h2>
      <ul className="event-lines">
        {open.map((quote) => (
          <li key={quote.id}>
            <NameCell
              to={`/events/documents/${quote.event_id}`}
              name={quote.title}
              note={`${quote.number} · ${grossText(quote)}`}
            />
            <div className="row">
              <MoneyState document={quote} />
              <DownloadButton id={quote.id} file="pdf">
                PDF
              </DownloadButton>
              <AcceptButton document={quote} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  )
}
