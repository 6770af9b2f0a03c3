import type { TFunction } from 'i18next'

/** As "12 here, 12 in Göttingen". `hereId` is the warehouse that the reader means, if any. */
export function whereText(
  t: TFunction,
  amounts: { id: number; name: string; amount: number }[],
  hereId?: number | null,
): string {
  const here = amounts.filter(({ id }) => id === hereId).map((each) => t('supply:here', each))
  const others = amounts
    .filter(({ id, amount }) => id !== hereId && amount > 0)
    .map((each) => t('supply:there', each))
  return [...here, ...others].join(', ')
}
