import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { contentsOf } from '@shared/stock-view/stock-view'
import type { PlaceKey } from '@shared/stock/places'
import { setSource, setTarget } from '@renderer/desk/steps/choose-place'
import { loanDueOn } from '@renderer/desk/steps/loan-term'
import { atDesk, desk, useDesk } from '@renderer/desk/use-desk'
import { useHasRole, useUser } from '@renderer/session/session'
import { useStock } from '@renderer/station/use-station'
import { isDay } from '@renderer/text/day-and-time-text'
import { DayInput } from '@renderer/ui/form/day-and-time-input'
import { PlaceSelect } from '@renderer/ui/form/place-select'
import { Page } from '@renderer/ui/page/page'
import { PlaceStockList } from '@renderer/ui/stock/place-stock-list'
import { DeskLayout } from './frame/desk-layout'
import { DeskList } from './frame/desk-list'
import { PlaceContents } from './place-contents'

function choose(key: PlaceKey | undefined, use: typeof setTarget): void {
  atDesk(({ stock }) => {
    const place = key && stock.places.get(key)
    if (place) use(desk, place)
  })
}

function DueDate(): ReactNode {
  const { t } = useTranslation('care')
  useDesk((desk) => desk.dueOn)
  return (
    <DayInput
      className="loan-due"
      aria-label={t('loan.due')}
      prefix={t('loan.until')}
      value={loanDueOn(desk)}
      onChange={(day) => useDesk.setState({ dueOn: isDay(day) ? day : null })}
    />
  )
}

function Places({ isLending }: { isLending: boolean }): ReactNode {
  const { t } = useTranslation('desk')
  const [from, to] = [useDesk((desk) => desk.from), useDesk((desk) => desk.to)]
  return (
    <div className="desk-work-head">
      <PlaceSelect
        size="large"
        aria-label={t('from')}
        prefix={t('from')}
        placeholder={t('move.anywhere')}
        value={from}
        onChange={(key) => choose(key, setSource)}
      />
      <PlaceSelect
        size="large"
        aria-label={t('to')}
        prefix={t('to')}
        placeholder={t('move.chooseTarget')}
        value={to}
        onChange={(key) => choose(key, setTarget)}
      />
      {isLending && <DueDate />}
    </div>
  )
}

function Target(): ReactNode {
  const { t } = useTranslation('desk')
  const stock = useStock()
  const to = useDesk((desk) => desk.to)
  const contents = stock && to ? contentsOf(stock, to) : []
  return (
    <DeskList
      label={t('contents.title')}
      empty={contents.length === 0 && t(to ? 'contents.empty' : 'move.how')}
    >
      {stock && to && <PlaceContents stock={stock} place={to} contents={contents} />}
    </DeskList>
  )
}

/** The crew moves and lends here. A customer sees what they hold. */
export default function MovePage(): ReactNode {
  const { t } = useTranslation('desk')
  const user = useUser()
  const isLending = useDesk(({ job }) => job?.userId !== undefined)
  if (!useHasRole('staff')) {
    return (
      <Page title={t('move.held')}>
        <PlaceStockList
          place={{ packable_type: 'User', packable_id: user.id }}
          empty={t('move.nothingHeld')}
        />
      </Page>
    )
  }
  return (
    <DeskLayout title={t(isLending ? 'command.lend' : 'mode.move')} subtitle={t('move.subtitle')}>
      <Places isLending={isLending} />
      <Target />
    </DeskLayout>
  )
}
