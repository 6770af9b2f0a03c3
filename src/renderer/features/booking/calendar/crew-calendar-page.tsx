import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Page } from '@renderer/ui/page/page'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { AvailabilityTimeline } from './availability-timeline'
import { CalendarActions } from './calendar-page'
import { CrewTimeline } from './crew-timeline'
import { EventCalendar } from './event-calendar'

export default function CrewCalendarPage(): ReactNode {
  const { t } = useTranslation('booking')
  return (
    <Page title={t('shell:menu.calendar')} actions={<CalendarActions />}>
      <PageTabs
        destroyOnHidden
        items={[
          { key: 'events', label: t('shell:menu.events'), children: <EventCalendar isForCrew /> },
          { key: 'availability', label: t('timeline.title'), children: <AvailabilityTimeline /> },
          { key: 'people', label: t('crew:byPerson'), children: <CrewTimeline /> },
        ]}
      />
    </Page>
  )
}
