import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Page } from '@renderer/ui/page/page'
import { NewEventButton } from '../events/new-event-button'
import { EventCalendar } from './event-calendar'
import { FeedButton } from './feed-button'

export function CalendarActions(): ReactNode {
  return (
    <>
      <FeedButton />
      <NewEventButton />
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
