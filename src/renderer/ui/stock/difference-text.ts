import i18next from 'i18next'
import type { Difference } from '@shared/api/stocktakes'
import { placeText } from '@renderer/text/place-text'

export function differenceSubject({ container, article, entity_code }: Difference): string {
  return container ? placeText(container) : [article?.name, entity_code].filter(Boolean).join(' · ')
}

export function differenceText({ kind, recorded, expected, counted }: Difference): string {
  const params = {
    place: recorded && placeText(recorded),
    expected,
    counted,
    amount: Math.abs(counted - expected),
  }
  return i18next.t(`care:count.kind.${kind}`, params)
}
