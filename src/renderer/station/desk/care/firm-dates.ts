import i18next from 'i18next'
import { dayOf } from '@shared/care/days'
import { useSession } from '@renderer/session/session'
import { lookUpSetting } from '@renderer/session/settings'
import { datesIn } from '@renderer/ui/dates'
import type { Desk } from '../desk-state'

export function firmZone(): string {
  return lookUpSetting(useSession.getState().settings, 'general.timeZone', 'Europe/Berlin')
}

export function today({ station }: Desk): string {
  return dayOf(station.clock.now, firmZone())
}

export function dateText(instant: number | string): string {
  return datesIn(firmZone(), i18next.language === 'de' ? 'de-DE' : 'en-GB').date(instant)
}
