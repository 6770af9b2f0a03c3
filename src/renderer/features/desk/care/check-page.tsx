import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlaceState } from '@shared/api/replica'
import { amountOf, byArticle, reportOn, type Amount } from '@shared/care/case-report'
import { distinct, sum } from '@shared/collections'
import { finishCheck } from '@renderer/station/desk/care/check-case'
import { sightingsIn, unseenOf, useSightings } from '@renderer/station/desk/care/sightings'
import { atDesk } from '@renderer/station/desk/desk'
import { useDesk } from '@renderer/station/desk/desk-state'
import type { StockCopy } from '@renderer/station/offline/stock-copy'
import { useStock } from '@renderer/station/use-station'
import { LineRow } from '../line-row'
import { CareLayout } from './care-layout'
import { nameAt, ScanRow } from './scan-row'
import { SetContentsDialog } from './set-contents-dialog'

function Contents({ stock, box }: { stock: StockCopy; box: PlaceState }): ReactNode {
  const { t } = useTranslation('care')
  const [isEditing, setIsEditing] = useState(false)
  const current = useDesk(({ answer }) => answer?.articleId)
  useSightings()
  const now = Date.now()
  const { contents, set, lacking, foreign, blocked, due } = reportOn(stock, box.key, now)
  const unseen = unseenOf(contents, sightingsIn(box, now))
  const total = (amounts: Amount[]): number => sum(amounts, (item) => item.amount)
  const seen = total(contents) - total(unseen)
  const flaws = { lacking, foreign, blocked, due: due.map(({ article_id }) => ({ article_id, amount: 1 })) }

  function row(id: number): ReactNode {
    const article = stock.articles.get(id)
    const open = unseen.filter((content) => content.article_id === id)
    const codes = distinct(open.map(({ entity_id }) => stock.pieces.get(entity_id ?? 0)?.code))
    const warnings = Object.entries(flaws).flatMap(([kind, amounts]) => {
      const count = amountOf(amounts, id)
      return count > 0 ? [t(`check.row.${kind}`, { count })] : []
    })
    const hasUncoded = open.some((content) => !content.entity_id)
    return (
      <LineRow
        key={id}
        name={[article?.name, ...(hasUncoded ? codes : [])].join(' · ')}
        code={
          hasUncoded || codes.length === 0
            ? (article?.code ?? '')
            : codes.slice(0, 4).join(', ') + (codes.length > 4 ? ' …' : '')
        }
        icon={article?.icon ?? null}
        done={amountOf(contents, id) - total(open)}
        total={Math.max(amountOf(contents, id), amountOf(set, id))}
        warning={warnings.join(' · ')}
        canAdd={hasUncoded}
        isCurrent={id === current}
      />
    )
  }

  return (
    <>
      <div className="desk-work-head">
        <strong data-testid="progress">
          {t('check.progress', { code: box.code, seen, total: total(contents) })}
        </strong>
        <progress aria-hidden max={total(contents) || 1} value={seen} />
        <Button onClick={() => setIsEditing(true)}>{t('check.set')}</Button>
        <Button type="primary" onClick={() => atDesk(finishCheck)}>
          {t('check.finish')}
        </Button>
      </div>
      <div className="desk-list" role="region" aria-label={t('check.contents')} tabIndex={0}>
        {set.length + contents.length === 0 && <p className="desk-empty">{t('desk:contents.empty')}</p>}
        <ul>{distinct([...set, ...contents].map((item) => item.article_id)).map(row)}</ul>
      </div>
      {isEditing && (
        <SetContentsDialog
          box={box}
          present={byArticle(contents.filter(({ place }) => place === box.key))}
          onClose={() => setIsEditing(false)}
        />
      )}
    </>
  )
}

function UncheckedCases({ stock }: { stock: StockCopy | null }): ReactNode {
  const { t } = useTranslation('care')
  const isUnchecked = (place?: PlaceState): boolean =>
    place !== undefined && place.unchecked && !place.archived
  const cases = [...(stock?.places.values() ?? [])].filter(
    (place) => place.parent && isUnchecked(place) && !isUnchecked(stock?.places.get(place.parent)),
  )
  return (
    <div className="desk-list" role="region" aria-label={t('check.waiting')} tabIndex={0}>
      <h2>{t('check.waiting')}</h2>
      {cases.length === 0 && <p className="desk-empty">{t('check.noneWaiting')}</p>}
      <ul>
        {cases.map(({ key, code, name, parent }) => (
          <ScanRow key={key} code={code} title={`${code} · ${name}`} note={nameAt(stock, parent)} />
        ))}
      </ul>
    </div>
  )
}

export default function CheckPage(): ReactNode {
  const stock = useStock()
  const caseKey = useDesk((desk) => desk.caseKey)
  const box = caseKey && stock?.places.get(caseKey)
  return (
    <CareLayout mode="check">
      {stock && box ? <Contents stock={stock} box={box} /> : <UncheckedCases stock={stock} />}
    </CareLayout>
  )
}
