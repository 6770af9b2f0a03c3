import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ArticleRef } from '@shared/api/catalog'
import { useHasRole } from '@renderer/session/session'
import { shortagesOf, type Shortage } from '../events/use-override'
import type { CartEditor, Refusal } from '../lines/use-cart'
import { WaysOut } from './ways-out'

/** Why a line stayed as it was. It is no dialog, so that the next scan or line can follow at once. */
export function RefusalNote({ cart, refusal }: { cart: CartEditor; refusal: Refusal }): ReactNode {
  const { t } = useTranslation('booking')
  const isCrew = useHasRole('staff')
  const { offer, change, error } = refusal
  const shortages = shortagesOf(error)

  /** Books as many of the article as are free, and the rest as the other one. */
  async function replace(
    { article_id, available, name }: Shortage,
    other: ArticleRef,
    amount: number,
  ): Promise<void> {
    const booked = cart.query.data?.articles.find((line) => line.article_id === article_id)?.booked ?? 0
    cart.dismiss(offer)
    if (available > booked)
      await cart.change({ article_id, name }, { action: 'add', amount: available - booked })
    await cart.change({ article_id: other.id, name: other.name }, { action: 'add', amount })
  }

  const [shortage] = shortages
  return (
    <Alert
      className="line-note"
      type="error"
      closable={{ onClose: () => cart.dismiss(offer), 'aria-label': t('common:close'), closeIcon: true }}
      title={t('cart.refused', { name: offer.name })}
      description={
        <div className="ways-out">
          {!shortage && error.text}
          {shortages.map((each) => (
            <div key={each.article_id}>{t('shortage.named', { ...each })}</div>
          ))}
          {shortage && isCrew && (
            <Button danger onClick={() => void cart.change(offer, { ...change, allow_shortage: true })}>
              {t('shortage.override')}
            </Button>
          )}
          {shortage && offer.article_id && (
            <WaysOut
              isOpenAtFirst={!isCrew}
              eventId={cart.eventId}
              articleId={shortage.article_id}
              wanted={shortage.booked}
              short={shortage.booked - shortage.available}
              onReplace={(other, amount) => void replace(shortage, other, amount)}
            />
          )}
        </div>
      }
    />
  )
}
