import { CloseOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Cart } from '@shared/api/events'
import { lineKey } from '@shared/events/line-key'
import { indexBy } from '@shared/iterables'
import { useApiMutation } from '@renderer/api/use-api'
import { randomKey } from '@renderer/device/random-key'
import { Picture } from '@renderer/ui/basics/picture'
import { AmountStepper } from '../lines/amount-stepper'
import { type CartEditor, freeFor } from '../lines/use-cart'
import { RefusalNote } from './refusal-note'
import { WaysOut } from './ways-out'

type Standing = Cart['articles'][number]

interface NotesProps {
  eventId: number
  /** The cart's, as it is on screen. */
  version: number
  standing: Standing
  canEdit: boolean
  isFirstShort: boolean
}

function StandingNotes({ eventId, version, standing, canEdit, isFirstShort }: NotesProps): ReactNode {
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
              isOpenAtFirst={isFirstShort}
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

export function CartLines({
  cart,
  data,
  canEdit,
}: {
  cart: CartEditor
  data: Cart
  canEdit: boolean
}): ReactNode {
  const { t } = useTranslation('booking')
  const standings = indexBy(data.articles, (standing) => standing.article_id)
  const firstShort = data.lines
    .flatMap((line) => line.parts)
    .find((part) => standings.get(part.article_id)?.short)
  const refusals = indexBy(cart.refusals, ({ offer }) => lineKey(offer))
  // An article that is in several lines has its notes under the last, which is the one that asked for too much.
  const lastLineOf = new Map(data.lines.flatMap((line) => line.parts.map((part) => [part.article_id, line])))

  function summaryOf(line: Cart['lines'][number]): string {
    const standing = standings.get(line.article_id ?? 0)
    if (standing) return canEdit && line.is_bookable ? t('free', { count: freeFor(standing) }) : ''
    return line.parts
      .map(({ article_id, amount }) =>
        t('cart.times', { amount, name: standings.get(article_id)?.article.name }),
      )
      .join(', ')
  }

  return (
    <ul className="cart-lines">
      {data.lines.map((line) => {
        const refusal = refusals.get(lineKey(line))
        return (
          <li key={lineKey(line)}>
            <Picture name={line.icon} size={36} />
            <div className="line-name">
              {line.name}
              {line.article_id && <div className="muted">{summaryOf(line)}</div>}
            </div>
            {canEdit ? (
              <>
                {line.amount > 1 && (
                  <Button
                    type="text"
                    className="line-remove"
                    icon={<CloseOutlined aria-hidden />}
                    aria-label={t('cart.removeLine', { name: line.name })}
                    onClick={() => void cart.change(line, { action: 'remove', amount: 1 })}
                  />
                )}
                <AmountStepper cart={cart} offer={line} />
              </>
            ) : (
              <strong>{t('common:number', { value: line.amount })}</strong>
            )}
            {line.collection_id && <div className="line-note muted">{summaryOf(line)}</div>}
            {canEdit && !line.is_bookable && (
              <div className="line-note is-short">{t('cart.notBookable')}</div>
            )}
            {refusal && <RefusalNote cart={cart} refusal={refusal} />}
            {line.parts.map(({ article_id }) => {
              const standing = standings.get(article_id)
              if (!standing || lastLineOf.get(article_id) !== line) return null
              const isFirstShort = firstShort?.article_id === article_id
              return (
                <StandingNotes
                  key={article_id}
                  eventId={cart.eventId}
                  version={data.version}
                  {...{ standing, canEdit, isFirstShort }}
                />
              )
            })}
          </li>
        )
      })}
    </ul>
  )
}
