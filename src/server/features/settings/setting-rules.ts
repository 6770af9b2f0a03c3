import { electronicFormatIBAN, isValidBIC, isValidIBAN } from 'ibantools'
import { IANAZone } from 'luxon'
import { z } from 'zod'
import { day, email, name, text } from '@shared/api/fields'
import { country } from '@shared/api/money-fields'
import { DOCUMENT_KINDS, isNumberFormat } from '@shared/documents'
import { parseFaq } from '@shared/faq'
import { LIMITS } from '@shared/limits'
import { CURRENCIES } from '@shared/money/pricing'
import { readDecimals } from '@shared/money/read-decimal'
import { LANGUAGES } from '@server/base/translate'

const onOff = z.enum(['0', '1'])
const webAddress = text(500).pipe(z.url({ protocol: /^https?$/ }))
const numberFormat = text(LIMITS.numberFormatLength).refine(isNumberFormat, 'documents:not_a_format')

function wholeNumber(min: number, max: number): z.ZodType<string> {
  return text(20)
    .refine((value) => /^-?\d+$/.test(value), 'fields:whole_number')
    .transform(Number)
    .pipe(z.number().min(min).max(max))
    .transform(String)
}

/** Numbers between semicolons, such as `1; 1,5; 2`. */
function decimals(most: number, max: number): z.ZodType<string> {
  const fits = (value: number | undefined): boolean => value !== undefined && value >= 0 && value <= max * 100
  return text(1_000).refine(
    (typed) => readDecimals(typed).length <= most && readDecimals(typed).every(fits),
    most > 1 ? 'billing:not_decimals' : 'billing:not_a_decimal',
  )
}

/** Every setting that can be changed, and what it may be when it is not empty. */
export const SETTING_RULES: Record<string, z.ZodType<string>> = {
  'general.disableCustomers': onOff,
  'general.enableQuickMoving': onOff,
  'general.disableQuickMoveConfirmation': onOff,
  'general.timeZone': name.refine((zone) => IANAZone.isValidZone(zone), 'administration:unknown_time_zone'),
  'general.overdueDays': wholeNumber(0, 365),
  'general.refuseDueInspections': onOff,
  'general.loanDays': wholeNumber(1, 3_650),
  'general.publicUrl': webAddress.transform((url) => new URL(url).origin),

  'security.requireTwoStep': onOff,

  'layout.brand.name': name,
  'layout.brand.logo': name,
  'layout.login.name': name,

  'contact.email': email,
  'contact.security': email,
  'company.name': name,
  'company.address': text(1_000),
  'company.representative': name,
  'company.phone': name,
  'company.website': webAddress,
  'company.register': name,
  'company.vatId': name,
  'company.street': name,
  'company.postalCode': text(20),
  'company.city': name,
  'company.country': country,
  'legal.imprint': text(20_000),
  'legal.hireTerms': text(),
  'legal.privacy': text(50_000),
  'legal.disclosure': text(20_000),
  'faq.entries': text(100_000).refine((value) => parseFaq(value) !== null, 'administration:not_a_faq'),

  'documents.language': z.enum(LANGUAGES),
  ...Object.fromEntries(DOCUMENT_KINDS.map((kind) => [`documents.format.${kind}`, numberFormat])),

  'billing.enabled': onOff,
  'billing.since': day,
  'billing.iban': text(60)
    .transform((typed) => electronicFormatIBAN(typed) ?? '')
    .refine((iban) => isValidIBAN(iban), 'billing:not_an_iban'),
  'billing.bic': text(20)
    .toUpperCase()
    .refine((bic) => isValidBIC(bic), 'billing:not_a_bic'),
  'billing.taxNumber': text(40),
  'billing.currency': z.enum(CURRENCIES),
  'billing.smallBusiness': onOff,
  'billing.taxRates': decimals(10, 100),
  'billing.factors': decimals(LIMITS.factorDays, LIMITS.factor),
  'billing.furtherDay': decimals(1, LIMITS.factor),
  'billing.paymentDays': wholeNumber(0, 365),
  'billing.quoteDays': wholeNumber(1, 365),
  'billing.showPrices': onOff,

  'mail.host': text(253).regex(/^[\w.:-]+$/),
  'mail.port': wholeNumber(1, 65_535),
  'mail.security': z.enum(['starttls', 'tls', 'none']),
  'mail.fingerprint': text(200)
    .transform((value) => value.replace(/[\s:]/g, '').toUpperCase())
    .refine((digits) => /^[0-9A-F]{64}$/.test(digits), 'administration:not_a_fingerprint')
    .transform((digits) => digits.replace(/..(?!$)/g, '$&:')),
  'mail.user': name,
  'mail.password': z
    .string()
    .max(1_000)
    .refine((value) => !value.includes('\0'), 'fields:control_character'),
  'mail.from': email,
}
