import { Button } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { StocktakeReview } from '@shared/api/stocktakes'
import { amountOf } from '@shared/care/case-report'
import { distinct, sum } from '@shared/collections'
import { isCase } from '@shared/stock/place-tree'
import type { PlaceKey } from '@shared/stock/places'
import { contentsOf } from '@shared/stock/stock-view'
import { useApiQuery } from '@renderer/api/use-api'
import { countsIn, hearCounts, useCountSheets } from '@renderer/station/desk/care/count-sheet'
import { finishCount, useReview } from '@renderer/station/desk/care/count-stock'
import { atDesk } from '@renderer/station/desk/desk'
import { useDesk } from '@renderer/station/desk/desk-state'
import type { StockCopy } from '@renderer/station/offline/stock-copy'
import { useStock } from '@renderer/station/use-station'
import { placeText } from '@renderer/ui/place-name'
import { differenceSubject, differenceText } from '@renderer/ui/stock/difference-text'
import { LineRow } from '../line-row'
import { CareLayout } from './care-layout'
import { nameAt, ScanRow } from './scan-row'

function Sheet({ stock, place }: { stock: StockCopy; place: PlaceKey }): ReactNode {
  const { t } = useTranslation('care')
  const current = useDesk(({ answer }) => answer?.articleId)
  const heard = useApiQuery('GET stocktakes/counts', { query: { place }, quiet: true }).data
  useEffect(() => heard && hearCounts(place, heard.data), [place, heard])
  useCountSheets()
  const counts = countsIn(place)
  const counted = counts.flatMap(({ article_id, amount }) => (article_id ? [{ article_id, amount }] : []))
  const recorded = contentsOf(stock, place).filter(
    (content) => content.place === place && content.condition !== 'missing',
  )
  const cases = [...stock.places.values()].filter(
    (box) => box.parent === place && isCase(box) && !box.archived,
  )
  const [done, total] = [sum(counted, (item) => item.amount), sum(recorded, (item) => item.amount)]
  return (
    <>
      <div className="desk-work-head">
        <strong data-testid="progress">
          {t('count.progress', { place: stock.places.get(place)?.code, done, total })}
        </strong>
        <progress aria-hidden max={total || 1} value={done} />
        <Button type="primary" onClick={() => atDesk(finishCount)}>
          {t('count.review')}
        </Button>
      </div>
      <div className="desk-list" role="region" aria-label={nameAt(stock, place)} tabIndex={0}>
        {recorded.length + counts.length + cases.length === 0 && (
          <p className="desk-empty">{t('count.nothingRecorded')}</p>
        )}
        <ul>
          {distinct([...recorded, ...counted].map((item) => item.article_id)).map((id) => {
            const { name = '', code = '', icon = null, lots = [] } = stock.articles.get(id) ?? {}
            const amounts = { done: amountOf(counted, id), total: amountOf(recorded, id) }
            return (
              <LineRow
                key={id}
                name={name}
                code={code}
                icon={icon}
                {...amounts}
                canAdd={lots.length > 0}
                isCurrent={id === current}
              />
            )
          })}
          {cases.map(({ key, name, code, icon }) => (
            <LineRow
              key={key}
              name={name}
              code={code}
              icon={icon}
              done={Number(counts.some(({ container }) => container === key))}
              total={1}
              canAdd
            />
          ))}
        </ul>
      </div>
    </>
  )
}

function Differences({ review: { differences, uncounted_places } }: { review: StocktakeReview }): ReactNode {
  const { t } = useTranslation('care')
  const title = t('count.differences', { count: differences.length })
  return (
    <div className="desk-list" role="region" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <ul>
        {differences.map((difference, index) => (
          <ScanRow
            key={index}
            icon={difference.article?.icon ?? null}
            title={differenceSubject(difference)}
            note={`${placeText(difference.place)} ·`}
            warning={differenceText(difference)}
          />
        ))}
      </ul>
      {uncounted_places.length > 0 && <h2>{t('count.uncounted')}</h2>}
      <ul>
        {uncounted_places.map((place) => (
          <ScanRow key={place.id} title={placeText(place)} />
        ))}
      </ul>
    </div>
  )
}

function Unfinished(): ReactNode {
  const { t } = useTranslation('care')
  const all = useApiQuery('GET stocktakes', { quiet: true }).data?.data ?? []
  const unfinished = all.filter((stocktake) => stocktake.ended_at === null)
  return (
    <div className="desk-list" role="region" aria-label={t('count.unfinished')} tabIndex={0}>
      <h2>{t('count.unfinished')}</h2>
      {unfinished.length === 0 && <p className="desk-empty">{t('count.how')}</p>}
      <ul>
        {unfinished.map(({ id, place, status, pieces_counted }) => (
          <ScanRow
            key={id}
            title={placeText(place)}
            note={`${t(`count.status.${status}`)} · ${t('desk:pieces', { count: pieces_counted })}`}
            code={place.code ?? undefined}
          />
        ))}
      </ul>
    </div>
  )
}

export default function CountPage(): ReactNode {
  const stock = useStock()
  const [place, answerId] = [useDesk((desk) => desk.to), useDesk((desk) => desk.answer?.id)]
  const review = useReview((shown) => (shown.answerId === answerId ? shown.review : null))
  return (
    <CareLayout mode="count">
      {review ? (
        <Differences review={review} />
      ) : stock && place ? (
        <Sheet stock={stock} place={place} />
      ) : (
        <Unfinished />
      )}
    </CareLayout>
  )
}
