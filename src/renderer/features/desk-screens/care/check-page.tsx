import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlaceState } from '@shared/api/replica'
import { amountOf, byArticle, reportOn } from '@shared/care/case-report'
import { distinct } from '@shared/iterables'
import { finishCheck, flawsIn, totalOf } from '@renderer/desk/care/check-case'
import { sightingsIn, unseenOf } from '@renderer/desk/care/sightings'
import { nameAt } from '@renderer/desk/core/wording'
import { atDesk, enterCode, useDesk } from '@renderer/desk/use-desk'
import type { Replica } from '@renderer/station/replica'
import { useStock } from '@renderer/station/use-station'
import { DeskList } from '../frame/desk-list'
import { LineRow } from '../frame/line-row'
import { CareLayout } from './care-layout'
import { ScanRow } from './scan-row'
import { SetContentsDialog } from './set-contents-dialog'

function Contents({ stock, box }: { stock: Replica; box: PlaceState }): ReactNode {
  const { t } = useTranslation('care')
  const [isEditing, setIsEditing] = useState(false)
  const current = useDesk(({ notice }) => notice?.articleId)
  const sightings = useDesk((desk) => desk.sightings)
  const now = Date.now()
  const report = reportOn(stock, box.key, now)
  const { contents, set } = report
  const unseen = unseenOf(contents, sightingsIn(sightings, box, now))
  const seen = totalOf(contents) - totalOf(unseen)
  const flaws = flawsIn(report)

  function row(id: number): ReactNode {
    const article = stock.articles.get(id)
    const open = unseen.filter((content) => content.article_id === id)
    const codes = distinct(open.map(({ entity_id }) => stock.pieces.get(entity_id ?? 0)?.code))
    const warnings = flaws.flatMap(([kind, amounts]) => {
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
        done={amountOf(contents, id) - totalOf(open)}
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
          {t('check.progress', { code: box.code, seen, total: totalOf(contents) })}
        </strong>
        <progress aria-hidden max={totalOf(contents) || 1} value={seen} />
        <Button onClick={() => setIsEditing(true)}>{t('check.set')}</Button>
        <Button type="primary" onClick={() => atDesk(finishCheck)}>
          {t('check.finish')}
        </Button>
      </div>
      <DeskList
        label={t('check.contents')}
        empty={set.length + contents.length === 0 && t('desk:contents.empty')}
      >
        <ul>{distinct([...set, ...contents].map((item) => item.article_id)).map(row)}</ul>
      </DeskList>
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

function UncheckedCases({ stock }: { stock: Replica | null }): ReactNode {
  const { t } = useTranslation('care')
  const isUnchecked = (place?: PlaceState): boolean =>
    place !== undefined && place.unchecked && !place.archived
  const cases = [...(stock?.places.values() ?? [])].filter(
    (place) => place.parent && isUnchecked(place) && !isUnchecked(stock?.places.get(place.parent)),
  )
  return (
    <DeskList label={t('check.waiting')} hasHeading empty={cases.length === 0 && t('check.noneWaiting')}>
      <ul>
        {cases.map(({ key, code, name, parent }) => (
          <ScanRow
            key={key}
            onChoose={() => enterCode(code)}
            title={`${code} · ${name}`}
            note={nameAt(stock, parent)}
          />
        ))}
      </ul>
    </DeskList>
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
