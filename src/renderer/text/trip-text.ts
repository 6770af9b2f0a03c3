import i18next from 'i18next'
import type { HistoryEntry } from '@shared/api/events'
import type { SiteCount } from '@shared/api/handovers'
import type { Trip } from '@shared/api/trips'

const t = (key: string, params: object = {}): string => i18next.t(`trips:${key}`, { ...params })

/** Such as "3 cases · 41 pieces · 212 kg". */
export function loadText({ cases, pieces, weight }: Trip['load'], payload: number | null = null): string {
  return [
    cases > 0 && i18next.t('desk:load.cases', { count: cases }),
    i18next.t('desk:pieces', { count: pieces }),
    weight > 0 &&
      t(payload === null ? 'figures.weight' : 'figures.ofPayload', { weight: Math.ceil(weight), payload }),
  ]
    .filter(Boolean)
    .join(' · ')
}

/** A headline and the lines under it, if the entry is about a trip. */
export function describeTripEntry(
  { kind, detail }: HistoryEntry,
  dateTime: (instant: string) => string,
): string[] | null {
  const documentText = (): string =>
    `${i18next.t(`documents:kind.${String(detail.document_kind)}`)} ${String(detail.number)}`
  if (kind === 'trip_departed')
    return [
      t(detail.trip ? 'history.departed' : 'history.issued', { ...detail, document: documentText() }),
      loadText(detail as Trip['load']),
    ]
  if (kind === 'handed_over')
    return [
      t(`history.${String(detail.handover)}`, detail),
      t('history.signed', { document: documentText(), time: dateTime(String(detail.signed_at)) }),
      detail.deposit ? `${t('deposit')}: ${String(detail.deposit)}` : '',
      detail.differs ? i18next.t('documents:differs') : '',
    ]
  if (kind !== 'site_count') return null
  const { lacking, lacking_cases } = detail as SiteCount
  const names = [
    ...lacking_cases,
    ...lacking.map(({ amount, name, pieces }) => `${amount} × ${[name, ...pieces].join(' ')}`),
  ]
  return [
    t('history.counted', detail),
    [detail.trip, dateTime(String(detail.counted_at))].filter(Boolean).join(', '),
    names.length > 0 ? t('history.lacking', { list: names.join(', ') }) : t('site.allThere'),
  ]
}
