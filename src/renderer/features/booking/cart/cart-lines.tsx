import { CloseOutlined, PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Cart } from '@shared/api/carts'
import { lineKey } from '@shared/events/line-key'
import { distinct, indexBy } from '@shared/iterables'
import { Picture } from '@renderer/ui/basics/picture'
import { AmountStepper } from '../lines/amount-stepper'
import { RefusalNote } from '../lines/refusal-note'
import { StandingNotes } from '../lines/standing-notes'
import { type CartEditor, freeFor } from '../lines/use-cart'

type CartLine = Cart['lines'][number]

const articlesIn = (line: CartLine): number[] =>
  distinct([...line.parts, ...line.accessories].map((it) => it.article_id))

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
  const firstShort = data.lines.flatMap(articlesIn).find((id) => standings.get(id)?.short)
  // An article that is in several lines has its notes under the last, which is the one that asked for too much.
  const lastLineOf = new Map(data.lines.flatMap((line) => articlesIn(line).map((id) => [id, line])))

  const listOf = (amounts: CartLine['parts']): string =>
    amounts
      .map(({ article_id, amount }) =>
        t('cart.times', { amount, name: standings.get(article_id)?.article.name }),
      )
      .join(', ')
  function summaryOf(line: CartLine): string {
    const standing = standings.get(line.article_id ?? 0)
    if (standing) return canEdit && line.is_bookable ? t('free', { count: freeFor(standing) }) : ''
    return listOf(line.parts)
  }

  return (
    <ul className="cart-lines">
      {data.lines.map((line) => {
        const refusal = cart.refusalOf(line)
        return (
          <li key={lineKey(line)}>
            {line.icon && <Picture name={line.icon} size={36} />}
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
            {line.accessories.length > 0 && (
              <div className="line-note muted">{t('cart.comesWith', { list: listOf(line.accessories) })}</div>
            )}
            {canEdit &&
              line.offered.map((offer) => (
                <Button
                  key={offer.article_id}
                  size="small"
                  icon={<PlusOutlined aria-hidden />}
                  onClick={() => void cart.change(offer, { action: 'set', amount: offer.amount })}
                >
                  {t('cart.offered', offer)}
                </Button>
              ))}
            {canEdit && !line.is_bookable && (
              <div className="line-note is-short">{t('cart.notBookable')}</div>
            )}
            {refusal && <RefusalNote edits={cart} refusal={refusal} />}
            {articlesIn(line).map((article_id) => {
              const standing = standings.get(article_id)
              if (!standing || lastLineOf.get(article_id) !== line) return null
              const isOpenAtFirst = firstShort === article_id
              return (
                <StandingNotes
                  key={article_id}
                  eventId={cart.eventId}
                  version={data.version}
                  {...{ standing, canEdit, isOpenAtFirst }}
                />
              )
            })}
          </li>
        )
      })}
    </ul>
  )
}
