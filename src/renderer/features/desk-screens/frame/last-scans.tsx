import { UndoOutlined } from '@ant-design/icons'
import { memo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { canUndo, type PastScan } from '@renderer/desk/core/desk-state'
import { undoScan } from '@renderer/desk/core/undo-scan'
import { atDesk, useDesk } from '@renderer/desk/use-desk'
import { useDates } from '@renderer/text/dates'
import { TONE_ICONS } from './verdict-panel'

const Row = memo(function Row({ scan }: { scan: PastScan }): ReactNode {
  const { t } = useTranslation('desk')
  const dates = useDates()
  const Icon = TONE_ICONS[scan.tone]
  const { subject = '' } = scan
  // A long name is cut short rather than the piece's code behind it.
  const cut = subject.includes(' · ') ? subject.lastIndexOf(' · ') : subject.length
  return (
    <li className={scan.isUndone ? 'undone' : scan.tone}>
      <Icon aria-hidden />
      <div className="desk-row-text">
        <div className="scan-subject">
          <span>{subject.slice(0, cut)}</span>
          <span>{subject.slice(cut)}</span>
        </div>
        <small>
          {dates.time(scan.at)} · {scan.isUndone ? t('undo.done') : scan.title}
        </small>
      </div>
      {canUndo(scan) && (
        <button
          type="button"
          className="desk-row-button"
          title={t('command.undo')}
          aria-label={t('undo.this', { subject: scan.subject })}
          onClick={() => atDesk((desk) => undoScan(desk, scan.id))}
        >
          <UndoOutlined aria-hidden />
        </button>
      )}
    </li>
  )
})

export function LastScans(): ReactNode {
  const { t } = useTranslation('desk')
  const history = useDesk((desk) => desk.history)
  return (
    <section className="desk-card last-scans" aria-label={t('lastScans')} tabIndex={0}>
      <h2>{t('lastScans')}</h2>
      {history.length === 0 && <p className="desk-empty">{t('noScans')}</p>}
      <ul>
        {history.map((scan) => (
          <Row key={scan.id} scan={scan} />
        ))}
      </ul>
    </section>
  )
}
