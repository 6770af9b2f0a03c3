import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ArticleRef } from '@shared/api/catalog'
import type { LineChange } from '@shared/api/events'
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

  const retry = (more: Partial<LineChange>): void =>
    void cart.change(offer, { ...change, ...more }, refusal.key)

  /** Books as many of the article as are free, and the rest as the other one. */
  function replace({ article_id, booked, available }: Shortage, other: ArticleRef, amount: number): void {
    const swap = { article_id, fewer: booked - available, replacement_id: other.id, amount }
    retry({ instead: [...(change.instead ?? []), swap] })
  }
  const added = change.amount - (change.action === 'set' ? cart.amountOf(offer) : 0)
  const bundle =
    offer.collection_id && added > 0
      ? { collection_id: offer.collection_id, collection_amount: added }
      : undefined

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
            <Button danger onClick={() => retry({ allow_shortage: true })}>
              {t('shortage.override')}
            </Button>
          )}
          {shortage && (
            <WaysOut
              isOpenAtFirst={!isCrew}
              eventId={cart.eventId}
              articleId={shortage.article_id}
              wanted={shortage.booked}
              short={shortage.booked - shortage.available}
              bundle={bundle}
              replaces={offer.article_id ? undefined : shortage.name}
              onReplace={(other, amount) => replace(shortage, other, amount)}
              onMoved={() => retry({ instead: undefined })}
            />
          )}
        </div>
      }
    />
  )
}
