import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import { sum } from '@shared/iterables'
import { HIRE_MODES } from '@renderer/desk/core/job'
import { finishHire } from '@renderer/desk/hire/finish-hire'
import { openSubhire } from '@renderer/desk/hire/open-subhire'
import { linesOf, type HireLine } from '@renderer/desk/hire/subhires'
import { atDesk, useDesk } from '@renderer/desk/use-desk'
import { useStock } from '@renderer/station/use-station'
import { useDates } from '@renderer/text/dates'
import { Loading } from '@renderer/ui/basics/query-state'
import { DeskLayout } from './frame/desk-layout'
import { DeskList } from './frame/desk-list'
import { LineRow } from './frame/line-row'

function HireLines({ lines }: { lines: HireLine[] }): ReactNode {
  const { t } = useTranslation('desk')
  const mode = useDesk(({ job }) => (job?.mode === 'hire_out' ? 'hire_out' : 'hire_in'))
  const currentId = useDesk(({ notice }) => notice?.articleId)
  const isComing = mode === 'hire_in'
  const counts = lines
    .map((line) => ({
      line,
      done: isComing ? line.received : line.returned,
      total: isComing ? line.amount : line.received,
    }))
    .filter(({ done, total }) => done + total > 0)
  const [done, total] = [
    sum(counts, (count) => Math.min(count.done, count.total)),
    sum(counts, (count) => count.total),
  ]
  const canFinish = lines.some((line) => line.received > 0) && (!isComing || lines[0]?.status !== 'received')

  return (
    <>
      <div className="desk-work-head">
        <strong data-testid="progress">{t(`hire.progress.${mode}`, { done, total })}</strong>
        <progress
          aria-hidden
          max={total || 1}
          value={done}
          className={done === total ? 'complete' : undefined}
        />
        {canFinish && (
          <Button type="primary" onClick={() => atDesk(finishHire)}>
            {t(`hire.finish.${mode}`)}
          </Button>
        )}
      </div>
      <DeskList label={t('hire.list')} empty={counts.length === 0 && t('hire.nothingCame')}>
        <ul>
          {counts.map(({ line: { article, labelled }, ...count }) => (
            <LineRow
              key={article.id}
              name={article.name}
              code={article.code}
              icon={article.icon}
              {...count}
              note={labelled > 0 ? t('hire.labelled', { count: labelled }) : undefined}
              canAdd={isComing || count.total - count.done > labelled}
              isCurrent={article.id === currentId}
            />
          ))}
        </ul>
      </DeskList>
    </>
  )
}

/** Hired gear is scanned in as it comes from its supplier, and out as it goes back. */
export default function SubhirePage(): ReactNode {
  const { t } = useTranslation('desk')
  const dates = useDates()
  const subhireId = Number(useParams().id)
  const stock = useStock()
  const current = useDesk(({ job }) => job?.mode)
  const lines = stock ? linesOf(stock, subhireId) : []
  const [head] = lines

  const tabs = (
    <div className="mode-tabs" role="group" aria-label={t('modes')}>
      {HIRE_MODES.map((mode) => (
        <button
          type="button"
          key={mode}
          aria-pressed={mode === current}
          onClick={() => atDesk((desk) => openSubhire(desk, subhireId, mode))}
        >
          {t(`mode.${mode}`)}
        </button>
      ))}
    </div>
  )
  return (
    <DeskLayout
      title={head?.supplier ?? t('command.hire')}
      subtitle={
        head &&
        [t('command.hire'), t(`supply:status.${head.status}`), dates.period(head.start_at, head.end_at)].join(
          ' · ',
        )
      }
      actions={tabs}
      backTo={`/staff/subhires/${subhireId}`}
    >
      {!stock ? (
        <Loading />
      ) : head ? (
        <HireLines lines={lines} />
      ) : (
        <p className="desk-empty">{t('hire.hasEnded')}</p>
      )}
    </DeskLayout>
  )
}
