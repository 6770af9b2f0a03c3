import { CloseOutlined } from '@ant-design/icons'
import { Button, Dropdown } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { CommandName } from '@shared/codes/commands'
import { isCase } from '@shared/stock-view/place-tree'
import { eventIdOf } from '@shared/stock/places'
import { COMMANDS, enterMode } from '@renderer/desk/commands'
import { isCareMode, type Mode } from '@renderer/desk/core/job'
import { nameAt, nameOf } from '@renderer/desk/core/wording'
import { TRUCK_LIFETIME_MS } from '@renderer/desk/steps/truck'
import { atDesk, useDesk } from '@renderer/desk/use-desk'
import { useStation } from '@renderer/station/use-station'

const MORE: Partial<Record<Mode, CommandName[]>> = {
  pack: ['rest', 'section', 'take_from', 'defect', 'replace', 'transfer', 'depart', 'lend', 'move'],
  ship: ['rest', 'section', 'take_from', 'defect', 'transfer', 'lend', 'move'],
  return: ['defect', 'take_from', 'transfer', 'check', 'pack', 'move'],
  move: ['take_from', 'defect', 'lend', 'transfer', 'pack'],
}

function Chip({
  label,
  name,
  onClear,
}: {
  label: string
  name: string | string[]
  onClear: () => void
}): ReactNode {
  const { t } = useTranslation('desk')
  return (
    <div className="desk-chip">
      <span className="muted">{label}</span>
      <div className="names">
        {[name].flat().map((each, index) => (
          <strong key={index}>{each}</strong>
        ))}
      </div>
      <button
        type="button"
        className="desk-row-button"
        aria-label={t('clear', { label })}
        onClick={() => atDesk(onClear)}
      >
        <CloseOutlined aria-hidden />
      </button>
    </div>
  )
}

function TruckChip(): ReactNode {
  const { t } = useTranslation('desk')
  const stock = useStation((station) => station.stock)
  const [truck, eventId] = [useDesk((desk) => desk.truck), useDesk(({ job }) => job?.eventId)]
  const end = (): void => useDesk.setState({ truck: null })
  useEffect(() => {
    const timer = truck ? setTimeout(end, truck.lastScanAt + TRUCK_LIFETIME_MS - Date.now()) : undefined
    return () => clearTimeout(timer)
  }, [truck])
  // On an event's own desk, that event goes without saying.
  if (!truck?.holders.some((key) => eventIdOf(key) !== eventId || !eventId)) return null
  return <Chip label={t('truck.name')} name={truck.holders.map((key) => nameAt(stock, key))} onClear={end} />
}

/** What the next labels of a supplier's count as. */
function LabelsChip(): ReactNode {
  const { t } = useTranslation('desk')
  const articleId = useDesk((desk) => desk.articleId)
  const name = useStation(({ stock }) => stock?.articles.get(articleId ?? 0)?.name)
  return (
    name && (
      <Chip label={t('hire.labelsFor')} name={name} onClear={() => useDesk.setState({ articleId: null })} />
    )
  )
}

/** What the next scan will be booked with, and the commands as buttons. */
export function ContextBar(): ReactNode {
  const { t } = useTranslation('desk')
  const stock = useStation((station) => station.stock)
  const job = useDesk((desk) => desk.job)
  const [from, to] = [useDesk((desk) => desk.from), useDesk((desk) => desk.to)].map((key) =>
    key ? stock?.places.get(key) : undefined,
  )
  const isOnlySource = useDesk((desk) => desk.isOnlySource)
  const isDefect = useDesk((desk) => desk.isDefect)
  const isCaseOpen = isCase(to)
  const hasSections = useStation((station) => Boolean(station.stock?.events.get(job?.eventId ?? 0)?.sections))
  const more = job?.mode && MORE[job.mode]?.filter((key) => key !== 'section' || hasSections)
  const items = more?.map((key) => ({
    key,
    label: t(`command.${key}`),
    onClick: () => atDesk(COMMANDS[key]),
  }))
  const clearTarget = (): void => (job?.userId ? atDesk(enterMode('move')) : useDesk.setState({ to: null }))
  return (
    <>
      {items && (
        <div className="desk-commands">
          <Button onClick={() => atDesk(COMMANDS[isCaseOpen ? 'close_case' : 'open_case'])}>
            {t(isCaseOpen ? 'command.close_case' : 'command.open_case')}
          </Button>
          <Dropdown trigger={['click']} menu={{ items, className: 'desk-menu' }}>
            <Button>{t('moreCommands')}</Button>
          </Dropdown>
        </div>
      )}
      {isCareMode(job?.mode) && !isDefect && (
        <Button onClick={() => atDesk(COMMANDS.defect)}>
          {t(job.mode === 'inspect' ? 'care:inspect.failNext' : 'command.defect')}
        </Button>
      )}
      {isDefect && (
        <Chip
          label={t('care:defect.nextScan')}
          name={t(job?.mode === 'inspect' ? 'care:inspect.failed' : 'care:defect.defective')}
          onClear={() => useDesk.setState({ isDefect: false })}
        />
      )}
      {job?.mode === 'return' && <TruckChip />}
      {job?.mode === 'hire_in' && <LabelsChip />}
      {from && (
        <Chip
          label={t(isOnlySource ? 'onlyFrom' : 'from')}
          name={nameOf(from)}
          onClear={() => useDesk.setState({ from: null })}
        />
      )}
      {to && !isCareMode(job?.mode) && (
        <Chip label={t(isCaseOpen ? 'place.caseOpen' : 'to')} name={nameOf(to)} onClear={clearTarget} />
      )}
    </>
  )
}
