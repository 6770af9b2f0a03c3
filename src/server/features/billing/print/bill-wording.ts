import { friendlyFormatIBAN } from 'ibantools'
import type { MessageParams } from '@server/base/errors'
import { translate, type Language } from '@server/base/translate'
import { wordingFor, type Wording } from '@server/features/papers/wording'
import type { Bill } from '../stored/bill'

export interface BillWording extends Wording {
  money(cents: number): string
  /** A factor or a percentage. */
  hundredths(value: number): string
}

export function billWording(language: Language, timeZone: string, currency: string): BillWording {
  const wording = wordingFor(language, timeZone)
  const amounts = new Intl.NumberFormat(language === 'en' ? 'en-GB' : 'de-DE', {
    style: 'currency',
    currency,
  })
  return {
    ...wording,
    t: (key: string, params?: MessageParams) => translate(language, `billing:${key}`, params),
    money: (cents) => amounts.format(cents / 100),
    hundredths: (value) => wording.number(value / 100),
  }
}

export const isClaim = ({ title }: Bill): boolean => title.startsWith('claim')

/** What the law wants said about the tax. The XML has the same sentences. */
export function taxSentence(bill: Bill, category: string, { t }: BillWording): string | undefined {
  if (isClaim(bill)) return t('sentence.claim')
  if (category === 'E') return bill.exemptReason
  return category === 'S' ? undefined : t(`sentence.${category}`)
}

/** The sentence that opens the letter. */
export function openingOf(bill: Bill, { t, day }: BillWording): string {
  const earlier = bill.earlier
    .map(({ number, issuedOn }) => t('earlier', { number, day: day(issuedOn) }))
    .join(', ')
  const isFurther = earlier && ['invoice', 'advance', 'claim'].includes(bill.title)
  return [t(`opening.${bill.title}`, { earlier }), isFurther && t('opening.further', { earlier })]
    .filter(Boolean)
    .join(' ')
}

export function paymentSentence(
  { dueOn, seller, title }: Bill,
  isCredit: boolean,
  { t, day }: BillWording,
): string {
  if (title === 'quote') return t('payment.holds', { day: day(dueOn ?? '') })
  if (title === 'confirmation') return ''
  if (isCredit || !dueOn) return t('payment.credit')
  return t(seller.iban ? 'payment.transfer' : 'payment.due', {
    day: day(dueOn),
    iban: friendlyFormatIBAN(seller.iban) ?? '',
  })
}
