import '../lines/cart.css'
import { Button, Empty, Segmented } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import { lineKey } from '@shared/events/line-key'
import { useHasRole } from '@renderer/session/session'
import { useMayBook } from '@renderer/session/use-may-book'
import { QueryState } from '@renderer/ui/basics/query-state'
import { Catalogue } from '../catalogue/catalogue'
import { NextStep } from '../events/event-actions'
import { EventFrame } from '../events/event-frame'
import { isEditable } from '../events/event-rules'
import { RefusalNote } from '../lines/refusal-note'
import { useCart } from '../lines/use-cart'
import { Planner } from '../planner/planner'
import { CartLines } from './cart-lines'

/** A wide screen shows both side by side, a narrow one either. */
type View = 'catalogue' | 'lines'

function EventCart({ event }: { event: Event }): ReactNode {
  const { t } = useTranslation('booking')
  const cart = useCart(event.id)
  const canEdit = useMayBook() && isEditable(event, false)
  const [chosenView, setView] = useState<View>(event.totals.lines > 0 ? 'lines' : 'catalogue')
  const view = canEdit ? chosenView : 'lines'
  const { lines = [], articles = [], weight = 0, volume = 0 } = cart.query.data ?? {}
  const shortCount = articles.filter(({ short }) => short > 0).length

  return (
    <div className="cart-page" data-view={view} data-editable={canEdit}>
      {canEdit && (
        <>
          <Segmented<View>
            block
            className="narrow-only"
            aria-label={t('cart.view')}
            value={view}
            onChange={setView}
            options={[
              { value: 'catalogue', label: t('catalogue.title') },
              { value: 'lines', label: t('cart.titleWithCount', { count: lines.length }) },
            ]}
          />
          <Catalogue booking={{ event, cart }} />
        </>
      )}
      <section className="panel cart-panel" aria-label={t('cart.title')}>
        <h2>{t('cart.title')}</h2>
        {cart.refusals
          .filter(({ edit }) => !lines.some((line) => lineKey(line) === edit.subject))
          .map((refusal) => (
            <RefusalNote key={refusal.edit.subject} edits={cart} refusal={refusal} />
          ))}
        <QueryState query={cart.query}>
          {(data) =>
            data.lines.length > 0 ? (
              <CartLines cart={cart} data={data} canEdit={canEdit} />
            ) : (
              <Empty
                image={Empty.PRESENTED_IMAGE_SIMPLE}
                description={t(canEdit ? 'cart.emptyHint' : 'cart.empty')}
              />
            )
          }
        </QueryState>
      </section>
      <div className="panel cart-footer">
        <div>
          <strong>{t('cart.lines', { count: lines.length })}</strong>
          <div className="muted">
            {[weight > 0 && t('cart.weight', { weight }), volume > 0 && t('cart.volume', { volume })]
              .filter(Boolean)
              .join(' · ')}
          </div>
          {shortCount > 0 && <div className="is-short">{t('cart.short', { count: shortCount })}</div>}
        </div>
        <div className="cart-next">
          <NextStep event={event} size="large" />
        </div>
        <Button
          className="cart-review"
          type="primary"
          size="large"
          disabled={lines.length === 0}
          onClick={() => setView('lines')}
        >
          {t('cart.review')}
        </Button>
      </div>
    </div>
  )
}

export default function CartPage(): ReactNode {
  const Gear = useHasRole('staff') ? Planner : EventCart
  return <EventFrame tab="cart">{(event) => <Gear event={event} />}</EventFrame>
}
