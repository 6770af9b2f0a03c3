import './care.css'
import { Button, Popconfirm, Table, Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import type { PlaceRef } from '@shared/api/fields'
import type { Difference, StocktakeReview } from '@shared/api/stocktakes'
import { placeKey } from '@shared/stock/places'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { switchJob } from '@renderer/desk/core/switch-job'
import { atDesk, enterCode } from '@renderer/desk/use-desk'
import { placeText } from '@renderer/text/place-text'
import { PlaceName } from '@renderer/ui/basics/place-name'
import { QueryState } from '@renderer/ui/basics/query-state'
import { Page } from '@renderer/ui/page/page'
import { differenceSubject, differenceText } from '@renderer/ui/stock/difference-text'

function Actions({ review: { place, digest, differences } }: { review: StocktakeReview }): ReactNode {
  const { t } = useTranslation('care')
  const { mutate, isPending } = useApiMutation('POST stocktakes/outcome')
  const end = (status: 'booked' | 'discarded'): void =>
    mutate({ body: { place: placeKey(place.type, place.id), status, digest } })
  const goOn = (): void => {
    atDesk((desk) => switchJob(desk, { mode: 'count', eventId: null }))
    enterCode(place.code ?? '')
  }
  return (
    <>
      <Popconfirm
        title={t('count.reallyDiscard')}
        okText={t('count.discard')}
        onConfirm={() => end('discarded')}
      >
        <Button disabled={isPending}>{t('count.discard')}</Button>
      </Popconfirm>
      <Button onClick={goOn}>{t('goOn')}</Button>
      <Popconfirm
        title={t('count.differences', { count: differences.length })}
        description={t('count.reallyBook')}
        okText={t('count.end.booked')}
        onConfirm={() => end('booked')}
      >
        <Button type="primary" loading={isPending}>
          {t('count.end.booked')}
        </Button>
      </Popconfirm>
    </>
  )
}

function CountedPlace({ place }: { place: PlaceRef }): ReactNode {
  const { t } = useTranslation('care')
  const { mutate } = useApiMutation('POST stocktakes/withdrawals')
  return (
    <Popconfirm
      title={t('count.reallyRecount', { place: placeText(place) })}
      okText={t('count.discard')}
      onConfirm={() => mutate({ body: { place: placeKey(place.type, place.id) } })}
    >
      <Button title={t('count.recount')}>{placeText(place)}</Button>
    </Popconfirm>
  )
}

function Review({
  review: { differences, counted_places, uncounted_places, ended_at },
}: {
  review: StocktakeReview
}): ReactNode {
  const { t } = useTranslation('care')
  const tagOf = (place: PlaceRef): ReactNode => <Tag key={place.code}>{placeText(place)}</Tag>
  return (
    <>
      <section className="panel stack stocktake-part">
        <h2>{t('count.differences', { count: differences.length })}</h2>
        <Table<Difference>
          size="small"
          rowKey={(row) => [row.place.code, row.container?.id, row.article?.id, row.entity_id].join()}
          dataSource={differences}
          pagination={{ pageSize: 50, hideOnSinglePage: true, showSizeChanger: false }}
          locale={{ emptyText: t('count.allMatches') }}
          columns={[
            { title: t('count.place'), render: (_, row) => <PlaceName place={row.place} /> },
            { title: t('gear'), render: (_, row) => differenceSubject(row) },
            { title: t('count.difference'), render: (_, row) => differenceText(row) },
            { title: t('count.correction'), render: (_, row) => t(`count.effect.${row.kind}`) },
          ]}
        />
      </section>
      <section className="panel stack stocktake-part">
        <h2>{t('count.counted')}</h2>
        {!ended_at && <div className="muted">{t('count.recountHint')}</div>}
        <div className="row">
          {counted_places.map((place) =>
            ended_at ? tagOf(place) : <CountedPlace key={place.code} place={place} />,
          )}
        </div>
        {uncounted_places.length > 0 && (
          <>
            <h2>{t('count.uncounted')}</h2>
            <div className="row">{uncounted_places.map(tagOf)}</div>
          </>
        )}
      </section>
    </>
  )
}

export default function StocktakePage(): ReactNode {
  const { t } = useTranslation('care')
  const query = useApiQuery('GET stocktakes/{id}', { params: { id: Number(useParams().id) } })
  const review = query.data
  return (
    <Page
      title={review ? t('count.of', { place: placeText(review.place) }) : t('desk:mode.count')}
      subtitle={
        review &&
        `${t(`count.status.${review.status}`)} · ${t('desk:pieces', { count: review.pieces_counted })}`
      }
      backTo="/staff/care?tab=stocktakes"
      actions={review && !review.ended_at && <Actions review={review} />}
    >
      <QueryState query={query}>{(data) => <Review review={data} />}</QueryState>
    </Page>
  )
}
