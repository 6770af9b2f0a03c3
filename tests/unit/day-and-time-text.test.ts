import { expect, test } from 'vitest'
import { readDay, readTime } from '@renderer/text/day-and-time-text'

test('a day is read however it is typed, always with the day before the month', () => {
  const spellings = ['01.07.2027', '1.7.27', '01/07/2027', '1,7,27', '01072027', '010727', ' 2027-07-01 ']
  expect(spellings.map(readDay)).toEqual(spellings.map(() => '2027-07-01'))
})

test('what is half typed or no day at all is not guessed at', () => {
  const texts = ['', '1.7.', '1.7.202', '1727', '29.02.2027', '12/24/2027', '01.07.0027', '4006381333931']
  expect(texts.filter(readDay)).toEqual([])
})

test('a time needs neither its colon nor its minutes', () => {
  expect(['9', '930', '9.30', '0930', '23:59', '0'].map(readTime).join()).toBe(
    '09:00,09:30,09:30,09:30,23:59,00:00',
  )
  expect(['', '24', '9:', '9:3', '12:60', '9 pm'].filter(readTime)).toEqual([])
})
