// Amounts are whole cents. Factors and percentages are whole hundredths: 1.5 is 150, and 19 % is 1900.
import { DateTime } from 'luxon'
import { DAY_MS } from '../durations'

export const FACTOR_ONE = 100
const ALL = 10_000

/** Each has a hundred cents. */
export const CURRENCIES = ['EUR', 'CHF', 'GBP', 'DKK', 'NOK', 'SEK', 'PLN', 'CZK', 'USD'] as const

export const TAX_CASES = ['domestic', 'reverse_charge', 'not_taxable'] as const
export type TaxCase = (typeof TAX_CASES)[number]

/** Only hire has a factor and the customer's discount, and only a sale keeps its tax under reverse charge. */
export const CHARGES = ['hire', 'sale', 'service'] as const
export type Charge = (typeof CHARGES)[number]

export interface Priced {
  amount: number
  unit_cents: number
  factor: number
  discount: number
}

export interface FactorTable {
  /** For one day, two days and so on. */
  factors: number[]
  furtherDay: number
}

/** From a number with two decimals, as the API has them. */
export const toHundredths = (value: number): number => Math.round(value * 100)

/** Half away from zero. */
function divide(dividend: bigint, divisor: number): number {
  const [sign, by] = [dividend < 0n ? -1n : 1n, BigInt(divisor)]
  return Number((sign * (sign * dividend * 2n + by)) / (by * 2n))
}

function scaledPrice({ unit_cents, factor, discount }: Omit<Priced, 'amount'>): bigint {
  return BigInt(unit_cents) * BigInt(factor) * BigInt(ALL - discount)
}

export function netOf(line: Priced): number {
  return divide(BigInt(line.amount) * scaledPrice(line), FACTOR_ONE * ALL)
}

export function percentOf(cents: number, percent: number): number {
  return divide(BigInt(cents) * BigInt(percent), ALL)
}

/** Such as `614.25`, from a whole number of that many decimals. */
export function decimalText(scaled: number | bigint, decimals = 2): string {
  const digits = String(scaled < 0 ? -scaled : scaled).padStart(decimals + 1, '0')
  return `${scaled < 0 ? '-' : ''}${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`
}

/** What one piece costs after factor and discount, unrounded. */
export function exactPriceText(line: Omit<Priced, 'amount'>): string {
  return decimalText(scaledPrice(line), 8).replace(/0{1,6}$/, '')
}

/** Started 24 hours on the wall clock, so that the night in which the clocks go back costs no further day. */
export function daysOf(start: number, end: number, zone: string): number {
  const onWall = (at: number): number =>
    +DateTime.fromMillis(at, { zone }).setZone('utc', { keepLocalTime: true })
  return Math.max(1, Math.ceil((onWall(end) - onWall(start)) / DAY_MS))
}

export function factorFor(days: number, { factors, furtherDay }: FactorTable): number {
  return factors[days - 1] ?? (factors.at(-1) ?? FACTOR_ONE) + (days - factors.length) * furtherDay
}
