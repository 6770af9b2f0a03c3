import type { EventHead } from '@server/ledger/events/event-head'
import type { Paper } from './paper'
import type { Wording } from './wording'

export function eventFacts(event: EventHead, { t, time }: Wording): Paper['facts'] {
  return [
    [t('event_number'), String(event.id)],
    [t('customer'), event.customer],
    [t('venue'), event.address],
    [t('contact'), event.contact ?? ''],
    [t('period'), `${time(event.start)} – ${time(event.end)}`],
    [t('shipment_out'), time(event.out)],
    [t('shipment_back'), time(event.back)],
  ]
}
