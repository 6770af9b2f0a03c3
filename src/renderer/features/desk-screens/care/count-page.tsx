import { Button } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { StocktakeReview } from '@shared/api/stocktakes'
import { amountOf } from '@shared/care/case-report'
import { distinct, sum } from '@shared/iterables'
import { isCase } from '@shared/stock-view/place-tree'
import { contentsOf } from '@shared/stock-view/stock-view'
import type { PlaceKey } from '@shared/stock/places'
import { useApiQuery } from '@renderer/api/use-api'
import { countsIn, hearCounts } from '@renderer/desk/care/count-sheet'
import { finishCount } from '@renderer/desk/care/finish-count'
import { nameAt } from '@renderer/desk/core/wording'
import { atDesk, desk, enterCode, useDesk } from '@renderer/desk/use-desk'
import type { Replica } from '@renderer/station/replica'
import { useStock } from '@renderer/station/use-station'
import { placeText } from '@renderer/text/place-text'
import { differenceSubject, differenceText } from '@renderer/ui/stock/difference-text'
import { DeskList } from '../frame/desk-list'
import { LineRow } from '../frame/line-row'
import { CareLayout } from './care-layout'
import { ScanRow } from './scan-row'

function Sheet({ stock, place }: { stock: Replica; place: PlaceKey }): ReactNode {
  const { t } = useTranslation('care')
  const current = useDesk(({ notice }) => notice?.articleId)
  const heard = useApiQuery('GET stocktakes/counts', { query: { place }, quiet: true }).data
  useEffect(() => heard && hearCounts(desk, place, heard.data), [place, heard])
  const counts = countsIn(useDesk(({ sheets }) => sheets[place]))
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
      <DeskList
        label={nameAt(stock, place)}
        empty={recorded.length + counts.length + cases.length === 0 && t('count.nothingRecorded')}
      >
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
      </DeskList>
    </>
  )
}

function Differences({ review: { differences, uncounted_places } }: { review: StocktakeReview }): ReactNode {
  const { t } = useTranslation('care')
  const title = t('count.differences', { count: differences.length })
  return (
    <DeskList label={title} hasHeading>
      <ul>
        {differences.map((difference, index) => (
          <ScanRow
            key={index}
            icon={difference.article?.icon ?? difference.container?.icon ?? null}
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
    </DeskList>
  )
}

function Unfinished(): ReactNode {
  const { t } = useTranslation('care')
  const all = useApiQuery('GET stocktakes', { quiet: true }).data?.data ?? []
  const unfinished = all.filter((stocktake) => stocktake.ended_at === null)
  return (
    <DeskList label={t('count.unfinished')} hasHeading empty={unfinished.length === 0 && t('count.how')}>
      <ul>
        {unfinished.map(({ id, place, status, pieces_counted }) => (
          <ScanRow
            key={id}
            title={placeText(place)}
            note={`${t(`count.status.${status}`)} · ${t('desk:pieces', { count: pieces_counted })}`}
            onChoose={() => enterCode(place.code ?? '')}
          />
        ))}
      </ul>
    </DeskList>
  )
}

export default function CountPage(): ReactNode {
  const stock = useStock()
  const [place, review] = [useDesk(({ to }) => to), useDesk(({ notice }) => notice?.review)]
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
