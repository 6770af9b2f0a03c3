import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { EventState } from '@shared/api/replica'
import { sum } from '@shared/iterables'
import { isCase, subtreeOf } from '@shared/stock-view/place-tree'
import { contentsOf } from '@shared/stock-view/stock-view'
import { placeKey } from '@shared/stock/places'
import type { Replica } from '@renderer/station/replica'
import { DeskList } from './frame/desk-list'
import { LineRow } from './frame/line-row'
import { PlaceContents, weightOf } from './place-contents'
import { HandoverButton } from './trips/handover-button'
import { AddTripButton } from './trips/trip-bar'
import { TripLoad } from './trips/trip-load'

/** What goes on the truck, and what is still short. */
export function EventLoad({
  stock,
  event,
  action,
}: {
  stock: Replica
  event: EventState
  action?: ReactNode
}): ReactNode {
  const { t } = useTranslation('desk')
  const key = placeKey('Event', event.id)
  const contents = contentsOf(stock, key)
  const short = event.lines.filter((line) => line.packed < line.booked)
  const shortList = short.length > 0 && (
    <section>
      <h2 className="line-warning">{t('load.short')}</h2>
      <ul>
        {short.map(({ article_id, packed, booked }) => {
          const { name = '', code = '', icon = null } = stock.articles.get(article_id) ?? {}
          return <LineRow key={article_id} name={name} code={code} icon={icon} done={packed} total={booked} />
        })}
      </ul>
    </section>
  )
  // Unplanned trips alone change nothing for a firm that plans none.
  if (event.trips?.some(({ name }) => name) || (event.trips?.length ?? 0) > 1)
    return <TripLoad stock={stock} event={event} action={action} short={shortList} />
  const signedBy = event.trips?.[0]?.signed_by
  const cases = subtreeOf(stock.places, key).filter(isCase).length
  const weight = Math.round(weightOf(stock, contents))
  const figures = [
    t('pieces', { count: sum(contents, (content) => content.amount) }),
    cases > 0 && t('load.cases', { count: cases }),
    weight > 0 && t(cases > 0 ? 'load.weight' : 'trips:figures.weight', { weight }),
  ]
  return (
    <>
      <div className="desk-work-head">
        <strong>{figures.filter(Boolean).join(' · ')}</strong>
        <span className="push-right row">
          <AddTripButton event={event} />
          {!signedBy && contents.length > 0 && <HandoverButton eventId={event.id} />}
          {action}
        </span>
      </div>
      <DeskList label={t('load.title')}>
        {shortList}
        {contents.length === 0 && <p className="desk-empty">{t('load.empty')}</p>}
        <PlaceContents stock={stock} place={key} contents={contents} />
      </DeskList>
    </>
  )
}
