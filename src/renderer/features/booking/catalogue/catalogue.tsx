import './catalogue.css'
import { Button, Empty, Pagination, Segmented, Select, Tag } from 'antd'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import { lineKey } from '@shared/events/line-key'
import { useApiQuery } from '@renderer/api/use-api'
import { openInfo } from '@renderer/shell/info-dialog'
import { moneyText } from '@renderer/text/money-text'
import { Picture } from '@renderer/ui/basics/picture'
import { QueryState } from '@renderer/ui/basics/query-state'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { SearchBox } from '@renderer/ui/list/search-box'
import { useListState, type ListState } from '@renderer/ui/list/use-list-state'
import { shortagesOf } from '../events/use-override'
import { AmountStepper } from '../lines/amount-stepper'
import type { CartEditor } from '../lines/use-cart'
import { PER_PAGE, useOffers, type CatalogueOffer, type Period } from './use-offers'

function OfferCard({
  offer,
  free,
  cart,
}: {
  offer: CatalogueOffer
  free?: number
  cart?: CartEditor
}): ReactNode {
  const { t } = useTranslation('booking')
  const { article_id, name } = offer
  const amount = cart?.amountOf(offer) ?? 0
  const refusal = cart?.refusalOf(offer)
  const contents = offer.parts.map((part) => t('cart.times', part)).join('\n')
  return (
    <li className="panel offer-card" data-chosen={amount > 0}>
      {offer.icon && <Picture name={offer.icon} size={88} />}
      <h3>
        {article_id ? (
          <Button type="text" className="inline-link" onClick={() => openInfo({ article_id })}>
            {name}
          </Button>
        ) : (
          name
        )}
      </h3>
      <div className={article_id ? 'muted offer-text is-brief' : 'muted offer-text plain-text'}>
        {article_id ? offer.description : contents}
      </div>
      {offer.price && (
        <div className="offer-text">
          <strong>{moneyText(offer.price.cents, offer.price.currency)}</strong>{' '}
          {t(`money:shown.${offer.sellable ? 'sale' : 'hire'}.${offer.price.is_gross ? 'gross' : 'net'}`)}
        </div>
      )}
      <div className="offer-tags">
        {free !== undefined && (
          <Tag color={free >= Math.max(1, amount) ? 'success' : 'error'}>
            {t(free === 0 ? 'noneFree' : free < amount ? 'onlyFree' : 'free', { count: free })}
          </Tag>
        )}
        {offer.sellable && <Tag>{t('catalogue.sellable')}</Tag>}
      </div>
      {cart && <AmountStepper cart={cart} offer={offer} />}
      {refusal && (
        <div role="alert" className="line-note is-short">
          {shortagesOf(refusal.error).length > 0 ? t('shortage.title') : refusal.error.text}
        </div>
      )}
    </li>
  )
}

function Filters({ state }: { state: ListState }): ReactNode {
  const { t } = useTranslation('booking')
  const tags = useApiQuery('GET tags').data?.data ?? []
  const kind = state.get('kind') ?? 'articles'
  return (
    <div className="catalogue-filters">
      <SearchBox
        value={state.get('q') ?? ''}
        placeholder={t('catalogue.search')}
        onSearch={(q) => state.set({ q })}
      />
      <Segmented
        aria-label={t('catalogue.kind')}
        value={kind}
        onChange={(chosen) => state.set({ kind: chosen })}
        options={['articles', 'bundles'].map((value) => ({ value, label: t(`catalogue.${value}`) }))}
      />
      {kind !== 'bundles' && (
        <div className="catalogue-selects">
          <RemoteSelect
            route="GET articlegroups"
            aria-label={t('catalogue.group')}
            placeholder={t('catalogue.group')}
            value={state.getNumber('group')}
            onChange={(group?: number) => state.set({ group })}
          />
          {tags.length > 0 && (
            <Select
              allowClear
              aria-label={t('catalogue.tag')}
              placeholder={t('catalogue.tag')}
              value={state.get('tag')}
              onChange={(tag?: string) => state.set({ tag })}
              options={tags.map((value) => ({ value }))}
            />
          )}
        </div>
      )}
    </div>
  )
}

interface CatalogueProps {
  /** The event that cards book for. Its window is the period. */
  booking?: { event: Event; cart: CartEditor }
  period?: Period
}

export function Catalogue({ booking, period }: CatalogueProps): ReactNode {
  const { t } = useTranslation('booking')
  const state = useListState()
  const top = useRef<HTMLElement>(null)
  const event = booking?.event
  const { query, offers, freeOf } = useOffers(
    state,
    event ? { from: event.shipment_to_start_at, to: event.shipment_from_end_at, event_id: event.id } : period,
    booking?.cart.query.data?.articles,
  )
  const isFiltered = ['q', 'group', 'tag'].some((name) => state.get(name))
  return (
    <section ref={top} className="catalogue">
      <h2 className="visually-hidden">{t('catalogue.title')}</h2>
      <Filters state={state} />
      <QueryState query={query}>
        {({ meta }) => (
          <>
            {offers.length === 0 && (
              <Empty
                image={Empty.PRESENTED_IMAGE_SIMPLE}
                description={t(isFiltered ? 'catalogue.noMatch' : 'catalogue.empty')}
              />
            )}
            <ul className="offer-grid">
              {offers.map((offer) => (
                <OfferCard key={lineKey(offer)} offer={offer} free={freeOf(offer)} cart={booking?.cart} />
              ))}
            </ul>
            <Pagination
              hideOnSinglePage
              showLessItems
              align="center"
              showSizeChanger={false}
              current={meta.page}
              pageSize={PER_PAGE}
              total={meta.total}
              onChange={(page) => {
                state.set({ page })
                top.current?.scrollIntoView()
              }}
            />
          </>
        )}
      </QueryState>
    </section>
  )
}
