import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiMutation } from '@renderer/api/use-api'
import { randomKey } from '@renderer/device/random-key'
import type { Standing } from './use-cart'
import { WaysOut } from './ways-out'

interface NotesProps {
  eventId: number
  /** The cart's, as it is on screen. */
  version: number
  standing: Standing
  canEdit: boolean
  isOpenAtFirst: boolean
}

/** What lacks of a booked article, with the ways out, and what of it is overdue elsewhere. */
export function StandingNotes({ eventId, version, standing, canEdit, isOpenAtFirst }: NotesProps): ReactNode {
  const { t } = useTranslation('booking')
  const [key] = useState(randomKey)
  // Until the cart on screen has changed, another tap is the same wish.
  const replace = useApiMutation('POST events/{id}/replace', {
    params: { id: eventId },
    idempotencyKey: `${key}-${version}`,
  })
  const { article_id, article, booked, short, overdue, overdue_events } = standing
  const events = overdue_events.map(({ name }) => name).join(', ')
  return (
    <>
      {short > 0 && (
        <div className="line-note shortage-note">
          <div className="is-short">
            {t('shortage.named', { name: article.name, booked, available: booked - short })}
          </div>
          {canEdit && (
            <WaysOut
              eventId={eventId}
              articleId={article_id}
              wanted={booked}
              short={short}
              isOpenAtFirst={isOpenAtFirst}
              onReplace={({ id }, amount) =>
                replace.mutate({ body: { article_id, replacement_id: id, amount } })
              }
            />
          )}
        </div>
      )}
      {overdue > 0 && (
        <div className="line-note overdue-note">
          {t(events ? 'shortage.overdueAt' : 'shortage.overdue', {
            count: overdue,
            name: article.name,
            events,
          })}
        </div>
      )}
    </>
  )
}
