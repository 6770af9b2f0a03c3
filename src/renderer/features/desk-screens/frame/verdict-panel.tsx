import './verdict-panel.css'
import {
  CheckCircleFilled,
  CloseCircleFilled,
  ExclamationCircleFilled,
  InfoCircleFilled,
  LoadingOutlined,
  QuestionCircleFilled,
  ScanOutlined,
} from '@ant-design/icons'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { COMMANDS } from '@renderer/desk/commands'
import { type Question } from '@renderer/desk/core/desk-state'
import { isLoadingPhase } from '@renderer/desk/core/job'
import { atDesk, enterCode, useDesk } from '@renderer/desk/use-desk'
import { useOnScreen } from '@renderer/desk/verdict-screen'
import { useStation } from '@renderer/station/use-station'
import { Picture } from '@renderer/ui/basics/picture'
import { AssignCodeDialog } from '@renderer/ui/dialogs/assign-code-dialog'

export const TONE_ICONS = {
  done: CheckCircleFilled,
  warn: ExclamationCircleFilled,
  info: InfoCircleFilled,
  ask: QuestionCircleFilled,
  error: CloseCircleFilled,
}

function AssignButton({ code, amount }: { code: string; amount: number }): ReactNode {
  const { t } = useTranslation('desk')
  const [isOpen, setIsOpen] = useState(false)
  const scanAgain = (): void => {
    atDesk(() => useDesk.setState({ amount }))
    enterCode(code)
  }
  return (
    <>
      <button type="button" onClick={() => setIsOpen(true)}>
        {t('assign.byList')}
      </button>
      {isOpen && <AssignCodeDialog code={code} onAssigned={scanAgain} onClose={() => setIsOpen(false)} />}
    </>
  )
}

function Answers({ question: { confirm, choices, scanned } }: { question: Question }): ReactNode {
  const { t } = useTranslation('desk')
  const isPacking = useDesk(({ job }) => job?.mode === 'pack')
  return (
    <div className={choices ? 'verdict-answers choices' : 'verdict-answers'}>
      {choices?.map(({ label, run }, index) => (
        <button type="button" key={index} onClick={() => atDesk(run)}>
          <kbd>{index + 1}</kbd> {label}
        </button>
      ))}
      {confirm && (
        <button type="button" className="primary" onClick={() => atDesk(COMMANDS.confirm)}>
          {confirm.label}
          <small>{t('orScanConfirm')}</small>
        </button>
      )}
      {scanned?.isUnknown && <AssignButton code={scanned.code} amount={scanned.amount} />}
      {scanned && !scanned.isUnknown && isPacking && (
        <button type="button" onClick={() => atDesk(COMMANDS.replace)}>
          {t('command.replace')}
        </button>
      )}
      {!confirm && !choices && (
        <button type="button" onClick={() => atDesk(COMMANDS.cancel)}>
          {t('common:cancel')}
        </button>
      )}
    </div>
  )
}

/** The answer to the last scan, large enough to be read from two metres. */
export function VerdictPanel(): ReactNode {
  const { t } = useTranslation('desk')
  useOnScreen('panel')
  const notice = useDesk((desk) => desk.notice)
  const job = useDesk((desk) => desk.job)
  const isLoading = useStation(({ stock }) => isLoadingPhase(job, stock?.events.get(job?.eventId ?? 0)))
  const mode = job?.userId ? 'lend' : isLoading ? 'load' : job?.mode
  const hasStock = useStation(({ stock }) => stock !== null)
  const percent = useStation(({ stock, loadedPercent }) => (stock ? null : loadedPercent))
  const isReady = hasStock && Boolean(mode)
  const Icon = notice ? TONE_ICONS[notice.tone] : isReady ? ScanOutlined : LoadingOutlined
  const details = notice ? notice.details : isReady ? [t(`ready.${mode}`)] : []

  return (
    <section
      className={`verdict ${notice?.tone ?? 'idle'}`}
      aria-label={t('verdict')}
      data-testid="verdict"
      data-tone={notice?.tone}
    >
      {/* The key restarts the animation, so that the same verdict twice is seen twice. */}
      <Icon key={notice?.id} className="verdict-icon" aria-hidden />
      <div className="verdict-text" role="status" aria-live="assertive">
        <div className="verdict-title">{notice?.title ?? t(isReady ? 'readyToScan' : 'preparing')}</div>
        {notice?.subject && <div className="verdict-subject">{notice.subject}</div>}
        <div className="verdict-details">{details?.join(' ')}</div>
      </div>
      {!notice && percent !== null && <div className="verdict-progress">{t('loaded', { percent })}</div>}
      {notice?.progress && <div className="verdict-progress">{notice.progress}</div>}
      {notice?.question ? (
        <Answers key={`answers ${notice.id}`} question={notice.question} />
      ) : (
        notice?.picture && <Picture name={notice.picture} size={120} />
      )}
    </section>
  )
}
