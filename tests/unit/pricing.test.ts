import { expect, test } from 'vitest'
import { daysOf, exactPriceText, factorFor, netOf, percentOf } from '@shared/money/pricing'
import { readDecimal } from '@shared/money/read-decimal'

test('a net is rounded once, half away from zero, however large it is', () => {
  const line = { amount: 1, unit_cents: 45_500, factor: 150, discount: 1000 }
  expect(netOf(line)).toBe(61_425)
  expect(percentOf(72_405, 1900)).toBe(13_757)
  expect([3, -3].map((amount) => netOf({ ...line, amount, unit_cents: 1, discount: 0 }))).toEqual([5, -5])
  expect(netOf({ amount: 99_999, unit_cents: 99_999_999, factor: 101, discount: 1 })).toBe(10_098_888_909_111)
  expect(exactPriceText({ unit_cents: 333, factor: 133, discount: 333 })).toBe('4.28141763')
})

test.each([
  ['2027-06-01T10:00+02:00', '2027-06-01T11:00+02:00', 1],
  ['2027-06-01T10:00+02:00', '2027-06-02T10:00+02:00', 1],
  ['2027-06-01T10:00+02:00', '2027-06-02T10:01+02:00', 2],
  ['2027-10-30T10:00+02:00', '2027-10-31T10:00+01:00', 1],
  ['2027-03-27T10:00+01:00', '2027-03-28T10:30+02:00', 2],
])('from %s to %s are %i days by the wall clock', (start, end, days) => {
  expect(daysOf(Date.parse(start), Date.parse(end), 'Europe/Berlin')).toBe(days)
})

test('days past the table each add their share', () => {
  expect([1, 2, 3, 5].map((days) => factorFor(days, { factors: [100, 180], furtherDay: 50 }))).toEqual([
    100, 180, 230, 330,
  ])
})

test.each([
  ['1.234,50', 123_450],
  ['1234,5 €', 123_450],
  ['1 234,50', 123_450],
  ['1,234.50', 123_450],
  ['12.5', 1250],
  ['1.234', 123_400],
  ['45,-', 4500],
  ['-3', -300],
  ['1,234', undefined],
  ['12,345', undefined],
  ['1.23.4', undefined],
  ['auf Anfrage', undefined],
  ['', undefined],
])('a German who types "%s" means %s hundredths', (typed, hundredths) => {
  expect(readDecimal(typed, 'de')).toBe(hundredths)
})
