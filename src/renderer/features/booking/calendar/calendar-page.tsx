import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { AddButton } from '@renderer/ui/list/add-button'
import { Page } from '@renderer/ui/page/page'
import { EventCalendar } from './event-calendar'
import { FeedButton } from './feed-button'

export function CalendarActions(): ReactNode {
  const { t } = useTranslation()
  return (
    <>
      <FeedButton />
      <AddButton to="/events/add">{t('shell:menu.newEvent')}</AddButton>
    </>
  )
}

export default function CalendarPage(): ReactNode {
  const { t } = useTranslation()
  return (
    <Page title={t('shell:menu.calendar')} actions={<CalendarActions />}>
      <EventCalendar />
    </Page>
  )
}
